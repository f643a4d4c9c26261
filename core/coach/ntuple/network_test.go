package ntuple

import (
	"bytes"
	"compress/flate"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/core/coach/packed"
	"game2048/core/internal/wire"
)

func TestSymmetricBoardsHaveTheSameFeatures(t *testing.T) {
	sorted := func(b packed.Board) (f Features) {
		f.Set(b)
		slices.Sort(f[:])
		return f
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		b := packed.Board(random.Uint64())
		want := sorted(b)
		if sorted(b.Mirrored()) != want || sorted(b.Flipped()) != want || sorted(b.Transposed()) != want {
			t.Fatalf("%016x differs from an image of itself", b)
		}
		if last := want[len(want)-1]; last >= Size {
			t.Fatalf("%016x has feature %d of %d", b, last, Size)
		}
	}
}

func TestStagesOfAGameShareTheirFeatures(t *testing.T) {
	var early, late, other Features
	early.Set(0x0000_0001_0032_8761)
	late.Set(0x0000_0001_0032_fca1)
	other.Set(0x0000_0001_0032_cfa1)
	if early != late || late == other {
		t.Error("features should follow the order of the big tiles and not their size")
	}
}

func TestLogistic(t *testing.T) {
	for sum := -reach; sum <= reach; sum += 7 {
		if want := 1 / (1 + math.Exp(-float64(sum)/Unit)); math.Abs(float64(Logistic(sum))/want-1) > 1e-5 {
			t.Fatalf("Logistic(%d) = %v, want %v", sum, Logistic(sum), want)
		}
	}
	if low, high := Logistic(-1<<30), Logistic(1<<30); low <= 0 || high >= 1 {
		t.Errorf("extremes are %v and %v", low, high)
	}
}

func TestFileRoundTrip(t *testing.T) {
	n := new(Network)
	n[0], n[1], n[Size/2], n[Size-1] = math.MinInt16, -1, 300, math.MaxInt16
	if got, err := Decode(n.Encode()); err != nil || *got != *n {
		t.Fatalf("the network changed; error %v", err)
	}
}

// sealed is a file with a right checksum around any varints.
func sealed(varints []byte) []byte {
	file := bytes.NewBufferString(header)
	deflater, _ := flate.NewWriter(file, flate.BestSpeed)
	deflater.Write(varints)
	deflater.Close()
	return wire.Seal(file.Bytes())
}

func TestBadFiles(t *testing.T) {
	zeros := make([]byte, Size-1)
	good := sealed(append(zeros, 0))
	flipped := slices.Clone(good)
	flipped[len(good)/2] ^= 1
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"good":             {good, nil},
		"empty":            {nil, ErrDamaged},
		"cut short":        {good[:len(good)-1], ErrDamaged},
		"one bit wrong":    {flipped, ErrDamaged},
		"next version":     {wire.Seal([]byte("2048net\xff")), ErrVersion},
		"no stream":        {wire.Seal([]byte(header)), ErrDamaged},
		"too few weights":  {sealed(zeros), ErrDamaged},
		"too many weights": {sealed(append(zeros, 0, 0)), ErrDamaged},
		"too big a weight": {sealed(append(zeros, 0xff, 0xff, 0x7f)), ErrDamaged},
	} {
		if _, err := Decode(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte{})
	f.Add([]byte{0x80, 0x80, 0x80, 0x01})
	f.Fuzz(func(t *testing.T, data []byte) {
		Decode(data)
		Decode(wire.Seal(append([]byte(header), data...)))
		// As the last weights of a whole file.
		if n, err := Decode(sealed(append(make([]byte, Size-2), data...))); (n == nil) == (err == nil) {
			t.Errorf("a network and an error should exclude each other; the error is %v", err)
		}
	})
}
