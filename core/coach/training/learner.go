// Package training makes networks from nothing: by self-play, or from an exact
// teacher where a board is small enough to solve.
package training

import (
	"math"

	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
)

// A Learner is a network whose weights are not rounded. It sees a board as features F.
type Learner[F any] interface {
	// Tables are all that it has learned.
	Tables() [][]float32

	// game is the boards that it values, and how much less a loss counts for being a move further away.
	game() (frame *packed.Frame, discount float32)
	find(b packed.Board, f *F)
	logOdds(f *F) float32
	// correct moves the risk of some features toward a target, and returns what it was before.
	correct(f *F, target, rate float32) (risk float32)
}

func logistic(logOdds float32) float32 {
	const bits = 8
	return weights.FineLogistic(int(logOdds*(weights.Unit<<bits)), bits)
}

// slowing is Adagrad: it adds a miss to a weight's squares, and returns what to
// multiply its step by. So rare patterns are learned at once, and common ones
// settle. first keeps the first steps in proportion to their misses.
func slowing(squares *float32, miss, first float32) float32 {
	*squares += miss * miss
	return 1 / float32(math.Sqrt(float64(*squares+first)))
}
