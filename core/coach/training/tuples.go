package training

import (
	"math"

	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
)

const firstTupleSquares = 0.01

// Tuples is an n-tuple network that learns.
type Tuples struct {
	layout  *ntuple.Layout
	weights []float32 // in log-odds
	squares []float32
	floors  []int16
}

// NewTuples returns a learner that knows nothing.
func NewTuples(layout *ntuple.Layout) *Tuples {
	return &Tuples{layout, make([]float32, layout.Size), make([]float32, layout.Size), make([]int16, layout.Sums)}
}

// Tables are all that it has learned.
func (t *Tuples) Tables() [][]float32 { return [][]float32{t.weights, t.squares} }

func (t *Tuples) game() (*packed.Frame, float32)          { return &t.layout.Frame, ntuple.Discount }
func (t *Tuples) find(b packed.Board, f *ntuple.Features) { t.layout.Find(b, f) }

// logOdds adds in four chains that run side by side.
func (t *Tuples) logOdds(f *ntuple.Features) float32 {
	var a, b, c, d float32
	w, groups := t.weights, f.Groups()
	for i := range groups {
		g := &groups[i]
		a, b, c, d = a+w[g[0]], b+w[g[1]], c+w[g[2]], d+w[g[3]]
	}
	return a + b + c + d
}

func (t *Tuples) correct(f *ntuple.Features, target, rate float32) (risk float32) {
	risk = logistic(t.logOdds(f))
	miss := target - risk
	w, squares, groups := t.weights, t.squares, f.Groups()
	step := rate * miss / float32(4*len(groups))
	for g := range groups {
		for _, i := range &groups[g] {
			w[i] += step * slowing(&squares[i], miss, firstTupleSquares)
		}
	}
	return risk
}

// Network rounds the weights. The coarser, the smaller its file.
func (t *Tuples) Network(coarseness int) *ntuple.Network {
	network := &ntuple.Network{Layout: t.layout, Weights: make([]int16, len(t.weights)), Floors: t.floors}
	for i, weight := range t.weights {
		weight *= weights.Unit
		step := float64(coarseness)
		if len(t.floors) == 0 {
			// The bits go to the weights that have settled, which are those that play depends on.
			weight *= 1 << ntuple.FineBits
			step = math.Exp2(max(math.Floor(math.Log2(step/math.Sqrt(float64(t.squares[i]+firstTupleSquares)))), 0))
		}
		network.Weights[i] = toInt16(math.Round(float64(weight)/step) * step)
	}
	return network
}

func toInt16(x float64) int16 { return int16(min(max(math.Round(x), math.MinInt16), math.MaxInt16)) }
