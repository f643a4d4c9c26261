// Package review turns the coach's advice into teaching: grades, the report on
// a game, the habits behind its mistakes, and the days on which they come back.
package review

import (
	"slices"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/reason"
)

// batch is the number of boards in a question of each level: about a tenth of
// a second of work, so that a hint or a cancel never waits long.
var batch = [...]int{coach.Quick: 64, coach.Strong: 1}

// quickShare is the part of the progress bar that the quick pass fills.
const quickShare = 0.7

// A Review asks about every move of a game at the quick level, and about the
// worst of them again at the strong level. Its owner passes each Next question
// to the engine and each answer to Record, and at the end takes the Report.
type Review struct {
	game      *core.Game
	top       core.Tile      // at the end
	advice    []coach.Advice // for the first moves
	doubts    []int          // the moves for the strong level
	confirmed int            // how many of those it has answered
}

// NewReview starts a review of a game's whole log, undone moves included.
// Later changes to the game do not affect it. It returns nil if there is nothing
// to judge: the game has no moves, or its rules are not coach.Graded.
func NewReview(game *core.Game) *Review {
	if game.Len() == 0 || !coach.Graded(game.Rules()) {
		return nil
	}
	whole := *game
	whole.Seek(whole.Len())
	return &Review{game: whole.Played(), top: whole.Now().Board.Top()}
}

// Next is the question to ask now, the same until Record. It reports false
// when the review is complete.
func (r *Review) Next() (coach.Question, bool) {
	level, moves := r.pending()
	rules := r.game.Rules()
	q := coach.Question{Level: level, FourPercent: rules.FourPercent, Goal: rules.Goal}
	for _, move := range moves {
		q.Boards = append(q.Boards, r.board(move))
	}
	return q, len(moves) > 0
}

func (r *Review) board(move int) core.Board {
	r.game.Seek(move)
	return r.game.Now().Board
}

// pending lists the moves that Next asks about.
func (r *Review) pending() (level coach.Level, moves []int) {
	if len(r.advice) == r.game.Len() {
		rest := r.doubts[r.confirmed:]
		return coach.Strong, rest[:min(len(rest), batch[coach.Strong])]
	}
	for move := len(r.advice); move < r.game.Len() && len(moves) < batch[coach.Quick]; move++ {
		moves = append(moves, move)
	}
	return coach.Quick, moves
}

// Record takes the answer to Next. One of the wrong length is ignored.
func (r *Review) Record(answer []coach.Advice) {
	level, moves := r.pending()
	if len(answer) != len(moves) {
		return
	}
	if level == coach.Strong {
		for i, move := range moves {
			r.advice[move] = answer[i]
		}
		r.confirmed += len(moves)
		return
	}
	r.advice = append(r.advice, answer...)
	if len(r.advice) == r.game.Len() {
		r.doubts = r.worst(min(30+r.game.Len()/200, maxFaults))
		slices.Sort(r.doubts)
	}
}

// Progress runs from 0 to 1, which it is only when the review is complete.
func (r *Review) Progress() float64 {
	switch {
	case len(r.advice) < r.game.Len():
		return quickShare * float64(len(r.advice)) / float64(r.game.Len())
	case r.confirmed < len(r.doubts):
		return quickShare + (1-quickShare)*float64(r.confirmed)/float64(len(r.doubts))
	}
	return 1
}

// grade is Judge with the board in view, which changes only what counts as a slip.
// On a small board the chance itself shows any damage. On a larger one, lifting a
// big tile is a slip at less harm than another move.
func (r *Review) grade(move int) Grade {
	const smallBoard = 9 // cells
	advice, played := r.advice[move], r.game.Direction(move)
	grade, small := Judge(advice, played), r.game.Rules().Size.Area() <= smallBoard
	switch {
	case advice.Target == 0:
		return Best
	case grade > Slip:
		return grade
	case small && loss(advice, played) < slightLoss:
		return min(grade, Good)
	case small, harm(advice, played) >= liftHarm && r.liftsBigTile(move):
		return Slip
	}
	return grade
}

// liftsBigTile reports whether a move took one of the game's last two top tiles
// from its corner, where the best move would have left it, and it stayed out for a while.
func (r *Review) liftsBigTile(move int) bool {
	const while = 3 // moves
	board := r.board(move)
	best := board
	best.Slide(r.advice[move].Best())
	if board.Top()+1 < r.top || !reason.Cornered(board) || !reason.Cornered(best) {
		return false
	}
	for later := move + 1; later <= min(move+while, r.game.Len()); later++ {
		if reason.Cornered(r.game.At(later).Board) {
			return false
		}
	}
	return true
}

// weight ranks the faults. Giving up the corner counts extra, because best play wins it back far more easily than a player does.
func (r *Review) weight(move int) float64 {
	advice, played := r.advice[move], r.game.Direction(move)
	weight := harm(advice, played) + 4*loss(advice, played)
	if r.liftsBigTile(move) {
		weight += 3
	}
	return weight
}

// worst lists up to n of the slips and worse, the weightiest first.
func (r *Review) worst(n int) (moves []int) {
	var weights []float64
	for move := range r.advice {
		if r.grade(move) < Slip {
			continue
		}
		place, weight := len(moves), r.weight(move)
		for place > 0 && weights[place-1] < weight {
			place--
		}
		if place < n {
			moves, weights = slices.Insert(moves, place, move), slices.Insert(weights, place, weight)
			moves, weights = moves[:min(n, len(moves))], weights[:min(n, len(moves))]
		}
	}
	return moves
}
