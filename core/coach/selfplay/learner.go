// Package selfplay trains the network from nothing, by temporal-difference
// learning on games that it plays against chance.
package selfplay

import (
	"math"

	"game2048/core/coach/ntuple"
)

const (
	// horizon is the mean number of moves that "soon" stands for: an end of the
	// game counts for less by 1/horizon for every move that it is away.
	horizon  = 1000
	discount = 1 - 1.0/horizon

	// lambda is how far an error reaches back along the moves that led to it.
	lambda = 0.4
)

// A Learner is a network whose weights are not rounded. Its zero value knows nothing.
type Learner [ntuple.Size]float32

// Network rounds the weights.
func (l *Learner) Network() *ntuple.Network {
	network := new(ntuple.Network)
	for i, weight := range l {
		network[i] = int16(min(max(math.Round(float64(weight)), math.MinInt16), math.MaxInt16))
	}
	return network
}

// sum adds up the weights of some features, in four chains that run side by side.
func (l *Learner) sum(f *ntuple.Features) float32 {
	var a, b, c, d float32
	for i := 0; i < len(f)-3; i += 4 {
		a, b, c, d = a+l[f[i]], b+l[f[i+1]], c+l[f[i+2]], d+l[f[i+3]]
	}
	return a + b + c + d
}

// learn corrects the risks along a run of moves, from the last to the first,
// given the risk that followed them.
func (l *Learner) learn(run []ntuple.Features, target, rate float32) {
	step := rate * ntuple.Unit / float32(len(ntuple.Features{}))
	for move := len(run) - 1; move >= 0; move-- {
		features := &run[move]
		risk := ntuple.Logistic(int(l.sum(features)))
		miss := target - risk
		change := step * miss
		for _, i := range features {
			l[i] += change
		}
		target = discount * (risk + lambda*miss)
	}
}
