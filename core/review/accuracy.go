package review

import (
	"math"

	"game2048/core"
)

// The scale of accuracy, fitted to scripted players: see docs/review.md.
const (
	harmShare = 0.03 // of a move's harm that is added to its loss
	halfway   = 0.00135
	steepness = 0.9
)

// A Stage is the run of moves that were played for one target.
type Stage struct {
	Target   core.Tile // 0 for moves that the coach could not judge
	Moves    int
	Accuracy int // from 0 to 100
}

// stages cuts the game where the target changes, and rates each part and the whole.
func (r *Review) stages() (stages []Stage, whole int) {
	var judged, first int
	var given, total float64
	for move, advice := range r.advice {
		played := r.game.Direction(move)
		given += loss(advice, played) + harmShare*harm(advice, played)
		if move+1 < len(r.advice) && r.advice[move+1].Target == advice.Target {
			continue
		}
		moves, cost := move+1-first, r.cost(given, move)
		stages = append(stages, Stage{advice.Target, moves, accuracy(cost, moves)})
		if advice.Target != 0 {
			judged, total = judged+moves, total+cost
		}
		first, given = move+1, 0
	}
	return stages, accuracy(total, judged)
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
