package review

import (
	"math"

	"game2048/core"
)

// The scale of accuracy, fitted to scripted players: see docs/review.md.
const (
	harmShare = 0.03 // of a move's harm that is added to its loss
	halfway   = 0.0009
	steepness = 0.85
)

// A Stage is the run of moves that were played for one target.
type Stage struct {
	Target   core.Tile // 0 for a stage that is not rated
	Moves    int
	Accuracy int // from 0 to 100
}

// stages cuts the game where the target changes, and rates each part and the whole.
// A later stage whose target was always out of reach had nothing to lose, and is not rated.
func (r *Review) stages() (stages []Stage, whole int) {
	const withinReach = 0.05
	var rated, first int
	var given, total, peak float64
	for move, advice := range r.advice {
		played := r.game.Direction(move)
		if !nearlyBest(advice, played) {
			given += loss(advice, played) + harmShare*harm(advice, played)
		}
		peak = max(peak, float64(advice.Chances[advice.Best()]))
		if move+1 < len(r.advice) && r.advice[move+1].Target == advice.Target {
			continue
		}
		stage := Stage{Moves: move + 1 - first}
		if advice.Target != 0 && (rated == 0 || peak >= withinReach) {
			cost := r.cost(given, move)
			stage.Target, stage.Accuracy = advice.Target, accuracy(cost, stage.Moves)
			rated, total = rated+stage.Moves, total+cost
		}
		stages = append(stages, stage)
		first, given, peak = move+1, 0, 0
	}
	return stages, accuracy(total, rated)
}

// cost is what a stage that ends with this move is charged for all that its moves gave
// away. A stage has only one chance to lose, so a sum far above 1 is damped. Each
// doubling past the usual goal halves the charge: such a stage is harder, for the coach too.
func (r *Review) cost(given float64, lastMove int) float64 {
	board := r.board(lastMove)
	doublings := max(int(board.Top())+1-int(core.Classic(board.Size).Goal), 0)
	return math.Ldexp(math.Log1p(given), -doublings)
}

func accuracy(cost float64, moves int) int {
	mean := cost / float64(max(moves, 1))
	return int(math.Round(100 / (1 + math.Pow(mean/halfway, steepness))))
}
