package review

import (
	"math"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/reason"
)

// NoTurn is the Turn of a game in which no fault stands out.
const NoTurn = -1

// A Story tells where a game turned, and how much of its end was luck.
type Story struct {
	// Turn is the Move of a singled-out fault, or NoTurn. In a lost game it is
	// the move that gave up the corner for good, or else the weightiest of the
	// Fall or, if that has none, of the trouble that led to it. In any other it is the weightiest of all.
	Turn    int
	ForGood bool // Turn gave up the corner for good

	Lost bool // no move is left; only then is there a Fall
	Fall Fall
}

// A Fall is the last descent of the chance, from about its highest in the last stage to nothing.
type Fall struct {
	Target core.Tile
	From   int // the position where it began
	Chance int // there, in percent
	Luck   int // the percent of the fall that new tiles account for, and not moves
}

func (r *Review) story(faults []Fault) Story {
	judged := r.advice[len(r.advice)-1].Target != 0
	story := Story{Turn: NoTurn, Lost: judged && !r.board(r.game.Len()).CanMove()}
	from, lastInCorner := 0, NoTurn
	if story.Lost {
		story.Fall = r.fall()
		from, lastInCorner = story.Fall.From, r.lastInCorner()
		if len(faults) > 0 && faults[len(faults)-1].Move < from {
			from = min(from, r.lastCalm())
		}
	}
	for _, f := range faults {
		if f.Move == lastInCorner && r.liftsBigTile(f.Move) {
			story.Turn, story.ForGood = f.Move, true
			break
		}
		if f.Move >= from && (story.Turn == NoTurn || r.weight(f.Move) > r.weight(story.Turn)) {
			story.Turn = f.Move
		}
	}
	return story
}

// lastCalm is the last position that the engine valued no worse than the game's mean.
func (r *Review) lastCalm() int {
	risk := func(move int) float64 { return float64(r.advice[move].Values[r.advice[move].Best()]) }
	var mean float64
	for move := range r.advice {
		mean += risk(move) / float64(len(r.advice))
	}
	move := len(r.advice) - 1
	for move > 0 && risk(move) > mean {
		move--
	}
	return move
}

// fall relies on each change in the chance being made either by a move or by a new tile.
func (r *Review) fall() Fall {
	const nearPeak = 0.98
	chance := func(move int) float32 { return r.advice[move].Chances[r.advice[move].Best()] }
	from := len(r.advice) - 1
	target := r.advice[from].Target
	var peak float32
	for move := from; move >= 0 && r.advice[move].Target == target; move-- {
		peak = max(peak, chance(move))
	}
	for chance(from) < nearPeak*peak {
		from--
	}
	var byMoves float64
	for move := from; move < len(r.advice); move++ {
		byMoves += loss(r.advice[move], r.game.Direction(move))
	}
	fall := Fall{Target: target, From: from, Chance: coach.Percent(chance(from))}
	if height := float64(chance(from)); byMoves < height {
		fall.Luck = int(math.Round(100 * (1 - byMoves/height)))
	}
	return fall
}

// lastInCorner is the last position with the largest tile in a corner, or -1.
func (r *Review) lastInCorner() int {
	move := r.game.Len()
	for move >= 0 && !reason.Cornered(r.game.At(move).Board) {
		move--
	}
	return move
}
