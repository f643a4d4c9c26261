package coach

import (
	"slices"
	"sort"

	"game2048/core"
)

// batch is the number of boards in a question of each level: about a tenth of
// a second of work, so that a hint or a cancel never waits long.
var batch = [...]int{Quick: 128, Strong: 8}

// Unknown marks a point of an Outlook that has no value yet.
const Unknown = -1

// A Review grades every move of a game, from the last to the first. Its owner
// passes each Next question to the engine and each answer to Record.
type Review struct {
	game    *core.Game
	moves   []reviewed
	unasked int       // the moves before this one have had no answer
	doubts  []int     // moves that look like mistakes at Quick, waiting for Strong
	costly  []Verdict // inaccuracies and worse, the costliest first
	judged  int
	losses  float64 // summed over the judged moves
}

type reviewed struct {
	advice           Advice
	answered, judged bool
}

// NewReview starts a review of a game's whole log, undone moves included.
// Later changes to the game do not affect it.
func NewReview(game *core.Game) *Review {
	whole := *game
	whole.Seek(whole.Len())
	return &Review{game: whole.Played(), moves: make([]reviewed, game.Len()), unasked: game.Len()}
}

// Next is the question to ask now, the same until Record. It reports false
// when the review is complete.
func (r *Review) Next() (Question, bool) {
	level, moves := r.pending()
	q := Question{Level: level, FourPercent: r.game.Rules().FourPercent}
	for _, move := range moves {
		r.game.Seek(move)
		q.Boards = append(q.Boards, r.game.Now().Board)
	}
	return q, len(moves) > 0
}

// pending lists the moves that Next asks about.
func (r *Review) pending() (level Level, moves []int) {
	if len(r.doubts) > 0 {
		return Strong, r.doubts[:min(len(r.doubts), batch[Strong])]
	}
	for move := max(r.unasked-batch[Quick], 0); move < r.unasked; move++ {
		moves = append(moves, move)
	}
	return Quick, moves
}

// Record takes the answer to Next. One of the wrong length is ignored.
func (r *Review) Record(answer []Advice) {
	level, moves := r.pending()
	if len(answer) != len(moves) {
		return
	}
	if level == Strong {
		r.doubts = r.doubts[len(moves):]
	} else {
		r.unasked -= len(moves)
	}
	for i, move := range slices.Backward(moves) {
		r.moves[move] = reviewed{advice: answer[i], answered: true}
		if verdict, _ := r.Verdict(move); level == Quick && verdict.Grade >= Mistake {
			r.doubts = append(r.doubts, move)
		} else {
			r.settle(verdict)
		}
	}
}

func (r *Review) settle(v Verdict) {
	r.moves[v.Move].judged = true
	r.judged++
	r.losses += float64(v.Loss)
	if v.Grade >= Inaccuracy {
		place := sort.Search(len(r.costly), func(i int) bool { return r.costly[i].Loss < v.Loss })
		r.costly = slices.Insert(r.costly, place, v)
	}
}

// Progress is the share of moves that have their verdict, from 0 to 1.
func (r *Review) Progress() float64 {
	if len(r.moves) == 0 {
		return 1
	}
	return float64(r.judged) / float64(len(r.moves))
}

// Accuracy is the mean Standing of the moves judged so far, from 0 to 1.
func (r *Review) Accuracy() float64 { return 1 - r.losses/float64(max(r.judged, 1)) }

// Verdict grades the move played from position move, for move from 0 to Len-1.
// It reports false while that grade is not final, and for any other number.
func (r *Review) Verdict(move int) (Verdict, bool) {
	if move < 0 || move >= len(r.moves) {
		return Verdict{}, false
	}
	return Judge(move, r.game.Direction(move), r.moves[move].advice), r.moves[move].judged
}

// KeyMoves returns up to n of the inaccuracies and worse, the costliest first.
func (r *Review) KeyMoves(n int) []Verdict { return slices.Clone(r.costly[:min(n, len(r.costly))]) }

// Outlook samples the game at evenly spaced moves from the first to the last.
// Each point tells how safe the move played left the game, from 0 (lost) to 1,
// or is Unknown.
func (r *Review) Outlook(points int) []float32 {
	outlook := make([]float32, points)
	for i := range outlook {
		outlook[i] = Unknown
		if move := i * (len(r.moves) - 1) / max(points-1, 1); len(r.moves) > 0 && r.moves[move].answered {
			outlook[i] = 1 - min(r.moves[move].advice.Values[r.game.Direction(move)], 1)
		}
	}
	return outlook
}
