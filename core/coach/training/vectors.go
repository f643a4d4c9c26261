package training

import (
	"math/rand/v2"

	"game2048/core/coach/neural"
	"game2048/core/coach/packed"
)

// A vector is the weights of one key.
type vector = [neural.Width]float32

// A vectorTable holds the vector of each key in turn.
type vectorTable [neural.Keys * neural.Width]float32

func (t *vectorTable) at(key uint32) *vector { return (*vector)(t[key*neural.Width:]) }

// Vectors is a neural network that learns.
type Vectors struct {
	weights     vectorTable
	squares     [neural.Keys]float32 // one for each vector
	biases      [neural.Sums]float32
	biasSquares [neural.Sums]float32
}

// NewVectors returns a learner that knows nothing. Zeros would never learn, so a
// vector begins as the sum of four small random ones, picked by the cells of its key.
func NewVectors() *Vectors {
	const spread, firstBias = 0.02, -1.5
	v, random := new(Vectors), rand.New(rand.NewPCG(1, 0))
	for first := uint32(0); first < neural.Keys; first += neural.PartKeys {
		for cell := range 4 {
			var byTile [packed.MaxTile + 1]vector
			for tile := range byTile {
				for i := range byTile[tile] {
					byTile[tile][i] = spread * (2*random.Float32() - 1)
				}
			}
			for cells := range uint32(neural.PartKeys) {
				addScaled(v.weights.at(first+cells), &byTile[cells>>(4*cell)&packed.MaxTile], 1)
			}
		}
	}
	for i := range v.biases {
		v.biases[i] = firstBias
	}
	return v
}

// Tables are all that it has learned.
func (v *Vectors) Tables() [][]float32 {
	return [][]float32{v.weights[:], v.squares[:], v.biases[:], v.biasSquares[:]}
}

func (*Vectors) game() (*packed.Frame, float32)          { return &neural.Frame, neural.Discount }
func (*Vectors) find(b packed.Board, f *neural.Features) { neural.Find(b, f) }

func (v *Vectors) logOdds(f *neural.Features) float32 {
	var active vector
	return v.forward(f, &active)
}

func (v *Vectors) forward(f *neural.Features, active *vector) (logOdds float32) {
	return neural.Gain*activate(&v.weights, &f.Keys, active) + v.biases[f.Sum]
}

func (v *Vectors) correct(f *neural.Features, target, rate float32) (risk float32) {
	const firstSquares, firstBiasSquares, biasShare = 0.3, 0.03, 0.3
	var active vector
	risk = logistic(v.forward(f, &active))
	miss := target - risk
	v.biases[f.Sum] += biasShare * rate * miss * slowing(&v.biasSquares[f.Sum], miss, firstBiasSquares)
	var steps [neural.Parts]float32
	for i, key := range &f.Keys {
		steps[i] = 2 * neural.Gain / neural.Parts * rate * miss * slowing(&v.squares[key], miss, firstSquares)
	}
	nudge(&v.weights, &f.Keys, &active, &steps)
	return risk
}
