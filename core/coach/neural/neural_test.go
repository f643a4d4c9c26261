package neural

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
)

func featuresOf(b packed.Board) (f Features) {
	Find(b, &f)
	return f
}

func TestSymmetricBoardsHaveTheSameFeatures(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 6000 {
		// Few and small tiles make boards that lean no way, or two ways alike.
		b := packed.Board(random.Uint64() & []uint64{math.MaxUint64, 0x7777_7777_7777_7777, 0x7003_0330_0330_3007}[i%3])
		want := featuresOf(b)
		for _, image := range []packed.Board{b.Mirrored(), b.Flipped(), b.Transposed(), b.Transposed().Mirrored()} {
			if featuresOf(image) != want {
				t.Fatalf("%016x differs from its image %016x", b, image)
			}
		}
		for part, key := range want.Keys {
			if int(key/PartKeys) != part {
				t.Fatalf("%016x has key %x for part %d", b, key, part)
			}
		}
	}
}

func TestStagesOfAGameShareTheVectorsOfTheirCells(t *testing.T) {
	cells := func(b packed.Board) []uint32 {
		f := featuresOf(b)
		return f.Keys[:Parts-2]
	}
	early, late, other := cells(0x0001_0032_ba91), cells(0x0001_0032_fca1), cells(0x0001_0032_cfa1)
	if !slices.Equal(early, late) || slices.Equal(late, other) {
		t.Error("the vectors should follow the order of the big tiles and not their size")
	}
}

// A sample is a file with random vectors for one board, and that board's risk by plain arithmetic.
func sample(random *rand.Rand, b packed.Board) (file []byte, risk float64) {
	var columns [Width]Grain
	for i := range columns {
		columns[i] = Grain{random.IntN(6), random.IntN(12)}
	}
	var hidden [Width]float64
	f, vectors, biases := featuresOf(b), new([Parts][PartKeys]*Rounded), new([Sums]int16)
	for part, key := range f.Keys {
		if random.IntN(10) == 0 {
			continue
		}
		v := &Rounded{Grain: Grain{random.IntN(8), random.IntN(20)}}
		for i := range v.Levels {
			grain := v.Less(columns[i])
			level, _ := grain.Level(random.IntN(121) - 60)
			v.Levels[i] = int16(level)
			hidden[i] += float64(level*grain.Step()) / Scale
		}
		vectors[part][key%PartKeys] = v
	}
	biases[f.Sum] = int16(random.IntN(4*Scale) - 3*Scale)
	logOdds := float64(biases[f.Sum]) / Scale
	for i, h := range hidden {
		logOdds += math.Copysign(Gain*max(h, 0)*max(h, 0), float64(Width/2-1-i))
	}
	return Encode(&columns, vectors, biases), 1 / (1 + math.Exp(-logOdds))
}

func TestAFileGivesTheRiskThatItsWeightsMean(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		b := packed.Board(random.Uint64())
		file, want := sample(random, b)
		network, err := Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		if got := float64(network.Risk(b)); math.Abs(got/want-1) > 1e-4 {
			t.Errorf("%016x has a risk of %v, want %v", b, got, want)
		}
	}
}

func sampleBody() []byte {
	file, _ := sample(rand.New(rand.NewPCG(1, 2)), 0x0001_0032_ba91)
	body, _ := weights.Neural.Open(file)
	return body
}

func TestBadBodies(t *testing.T) {
	good := sampleBody()
	miscounted := slices.Clone(good)
	miscounted[Width*2*grainBits/8] ^= 1
	for name, body := range map[string][]byte{
		"empty": nil, "cut short": good[:len(good)-1], "too long": append(slices.Clone(good), 0), "miscounted": miscounted,
	} {
		if _, err := Decode(weights.Neural.Seal(body)); !errors.Is(err, weights.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	good := sampleBody()
	f.Add([]byte{}, uint16(0))
	f.Add([]byte{0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0, 0, 0, 0, 0, 0}, uint16(80))
	f.Fuzz(func(t *testing.T, patch []byte, at uint16) {
		body := slices.Clone(good)
		copy(body[at:], patch)
		if network, err := Decode(weights.Neural.Seal(body)); err == nil {
			if risk := network.Risk(0x0001_0032_ba91); !(risk > 0 && risk < 1) {
				t.Errorf("a risk of %v", risk)
			}
		}
	})
}
