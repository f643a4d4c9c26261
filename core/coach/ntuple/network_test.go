package ntuple

import (
	"bytes"
	"compress/flate"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
)

var narrow, _ = packed.FrameOf(core.Size{Rows: 2, Cols: 4})

func sortedFeatures(l *Layout, b packed.Board) (indices []uint32) {
	var f Features
	l.Find(b, &f)
	for _, group := range f.Groups() {
		indices = append(indices, group[:]...)
	}
	slices.Sort(indices)
	return indices
}

func TestSymmetricBoardsHaveTheSameFeatures(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := range designs {
		frame, _ := packed.FrameOf(size)
		for _, l := range Layouts(frame) {
			for range 300 {
				b := packed.Board(random.Uint64()) & (frame.Empty(0) * packed.MaxTile)
				want := sortedFeatures(l, b)
				if !slices.Equal(sortedFeatures(l, frame.Canonical(b)), want) || int(slices.Max(want)) >= l.Size {
					t.Fatalf("%v: %016x differs from an image of itself, or has a feature past %d", size, b, l.Size)
				}
			}
		}
	}
}

func TestStagesOfAGameShareTheirFeatures(t *testing.T) {
	frame, _ := packed.FrameOf(core.Size{Rows: 3, Cols: 4})
	l := Layouts(frame)[0]
	early, late, other := sortedFeatures(l, 0x0001_0032_ba91), sortedFeatures(l, 0x0001_0032_fca1), sortedFeatures(l, 0x0001_0032_cfa1)
	if !slices.Equal(early, late) || slices.Equal(late, other) {
		t.Error("features should follow the order of the big tiles and not their size")
	}
}

func TestFileRoundTrip(t *testing.T) {
	var networks []*Network
	random := rand.New(rand.NewPCG(1, 2))
	for _, l := range Layouts(narrow) {
		n := NewNetwork(l)
		for i := range min(l.Size, 100_000) {
			n.Weights[i] = int16(random.Uint32())
		}
		n.Weights[0], n.Floors[l.Sums-1] = math.MinInt16, math.MaxInt16
		networks = append(networks, n)
	}
	got, err := Decode(narrow, Encode(networks))
	if err != nil || !slices.EqualFunc(got, networks, func(a, b *Network) bool {
		return slices.Equal(a.Weights, b.Weights) && slices.Equal(a.Floors, b.Floors)
	}) {
		t.Fatalf("the networks changed; error %v", err)
	}
}

func weightsInFile() (count int) {
	for _, l := range Layouts(narrow) {
		count += l.Size + l.Sums
	}
	return count
}

// sealed is a file with a right checksum around any varints.
func sealed(varints []byte) []byte {
	var body bytes.Buffer
	deflater, _ := flate.NewWriter(&body, flate.BestSpeed)
	deflater.Write(varints)
	deflater.Close()
	return weights.NTuple.Seal(body.Bytes())
}

func TestBadFiles(t *testing.T) {
	zeros := make([]byte, weightsInFile()-1)
	good := sealed(append(zeros, 0))
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"good":             {good, nil},
		"another format":   {weights.Neural.Seal(nil), weights.ErrVersion},
		"no stream":        {weights.NTuple.Seal(nil), weights.ErrDamaged},
		"too few weights":  {sealed(zeros), weights.ErrDamaged},
		"too many weights": {sealed(append(zeros, 0, 0)), weights.ErrDamaged},
		"too big a weight": {sealed(append(zeros, 0xff, 0xff, 0x7f)), weights.ErrDamaged},
	} {
		if _, err := Decode(narrow, c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte{})
	f.Add([]byte{0x80, 0x80, 0x80, 0x01})
	f.Fuzz(func(t *testing.T, data []byte) {
		Decode(narrow, data)
		Decode(narrow, weights.NTuple.Seal(data))
		// As the last weights of a whole file.
		if n, err := Decode(narrow, sealed(append(make([]byte, weightsInFile()-2), data...))); (n == nil) == (err == nil) {
			t.Errorf("a network and an error should exclude each other; the error is %v", err)
		}
	})
}
