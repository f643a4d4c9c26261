// Package training makes networks from nothing: by self-play, or from an exact
// teacher where a board is small enough to solve.
package training

import (
	"math"

	"game2048/core/coach/ntuple"
)

// firstSquares keeps a weight's first steps in proportion to their errors.
const firstSquares = 0.01

// A Learner is a network whose weights are not rounded. It learns by Adagrad:
// each weight slows down as its corrections add up, so that rare patterns are
// learned at once and common ones settle.
type Learner struct {
	layout  *ntuple.Layout
	Weights []float32 // in ntuple.Units
	Squares []float32 // of each weight's corrections so far
	floors  []int16
}

// NewLearner returns a learner that knows nothing.
func NewLearner(layout *ntuple.Layout) *Learner {
	return &Learner{layout, make([]float32, layout.Size), make([]float32, layout.Size), make([]int16, layout.Sums)}
}

// Network rounds the weights. The coarser, the smaller its file.
func (l *Learner) Network(coarseness int) *ntuple.Network {
	network := &ntuple.Network{Layout: l.layout, Weights: make([]int16, len(l.Weights)), Floors: l.floors}
	for i, weight := range l.Weights {
		step := float64(coarseness)
		if len(l.floors) == 0 {
			// The bits go to the weights that have settled, which are those that play depends on.
			weight *= ntuple.Fineness
			step = math.Exp2(max(math.Floor(math.Log2(step/math.Sqrt(float64(l.Squares[i]+firstSquares)))), 0))
		}
		rounded := math.Round(float64(weight)/step) * step
		network.Weights[i] = int16(min(max(rounded, math.MinInt16), math.MaxInt16))
	}
	return network
}

// sum adds up the weights of some features, in four chains that run side by side.
func (l *Learner) sum(f *ntuple.Features) float32 {
	var a, b, c, d float32
	weights, groups := l.Weights, f.Groups()
	for i := range groups {
		g := &groups[i]
		a, b, c, d = a+weights[g[0]], b+weights[g[1]], c+weights[g[2]], d+weights[g[3]]
	}
	return a + b + c + d
}

// correct moves the risk of some features toward a target, and returns what it was before.
func (l *Learner) correct(f *ntuple.Features, target, rate float32) (risk float32) {
	risk = ntuple.Logistic(int(l.sum(f)))
	miss := target - risk
	weights, squares, groups := l.Weights, l.Squares, f.Groups()
	step := rate * miss * ntuple.Unit / float32(4*len(groups))
	for g := range groups {
		for _, i := range &groups[g] {
			sum := squares[i] + miss*miss
			squares[i] = sum
			weights[i] += step / float32(math.Sqrt(float64(sum+firstSquares)))
		}
	}
	return risk
}
