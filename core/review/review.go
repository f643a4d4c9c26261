// Package review turns the coach's advice into teaching: grades, the report on
// a game, the habits behind its mistakes, and the days on which they come back.
package review

import (
	"slices"

	"game2048/core"
	"game2048/core/coach"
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
	return &Review{game: whole.Played()}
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
		r.doubts = r.worst(24 + r.game.Len()/200)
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

// weight ranks the faults. A move that halves the chance weighs as much as one that multiplies a small risk by twenty.
func (r *Review) weight(move int) float64 {
	advice, played := r.advice[move], r.game.Direction(move)
	return harm(advice, played) + 6*loss(advice, played)
}

// worst lists up to n of the slips and worse, the weightiest first.
func (r *Review) worst(n int) (moves []int) {
	for move, advice := range r.advice {
		if Judge(advice, r.game.Direction(move)) < Slip {
			continue
		}
		place, weight := len(moves), r.weight(move)
		for place > 0 && r.weight(moves[place-1]) < weight {
			place--
		}
		moves = slices.Insert(moves, place, move)
		moves = moves[:min(n, len(moves))]
	}
	return moves
}
