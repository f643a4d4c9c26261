package review

import (
	"math"

	"game2048/core/reason"
	"game2048/ui/words"
)

// Why words a reason in one sentence that names the moves.
func Why(w words.Words, why reason.Reason) string {
	switch {
	case why.GivesUp == 0:
		return w.Say("{}.", fact(w, why))
	case why.NoChoice && why.Kind != reason.OnlyMove:
		return words.Sentences(w.Say("Every move takes the {} from its corner.", why.GivesUp), Aside(w, why))
	case why.Kind == reason.Subtle:
		return w.Say("Moving {} gives up the corner and is still better than moving {}, but the reason is subtle.", w.Direction(why.Better), w.Direction(why.Worse))
	}
	return w.Say("{}, so the {} has to leave its corner.", fact(w, why), why.GivesUp)
}

// Correction is Why for a move that has been played, after the name of the better one.
func Correction(w words.Words, why reason.Reason) string {
	if why.Kind == reason.Subtle {
		return Why(w, why) // which names it
	}
	return words.Sentences(w.Say("Better was {}.", w.Direction(why.Better)), Why(w, why))
}

// Aside is the bare fact, for moves that are about equal: empty where the reason is subtle.
func Aside(w words.Words, why reason.Reason) string {
	if why.Kind == reason.Subtle {
		return ""
	}
	return w.Say("{}.", fact(w, why))
}

// fact is a sentence without its full stop.
func fact(w words.Words, r reason.Reason) string {
	move, better := w.Direction(r.Subject()), w.Direction(r.Better)
	switch r.Kind {
	case reason.OnlyMove:
		return w.Say("The only move is {}", move)
	case reason.LosesAtOnce, reason.LosesSoon:
		loss := w.Say("Moving {} loses at once {}", move, howOften(w, r.Chance))
		if r.Kind == reason.LosesSoon {
			loss = w.Say("Moving {} loses within {} moves, {}", move, r.Count, howOften(w, r.Chance))
		}
		if r.OtherChance == 0 {
			return loss
		}
		return w.Say("{}, and moving {} only {}", loss, better, howOften(w, r.OtherChance))
	case reason.OpensCorner:
		return w.Say("Moving {} takes the {} from its corner, where a new tile then lands {}", move, r.Tile, howOften(w, r.Chance))
	case reason.RegainsCorner:
		return w.Say("Moving {} puts the {} in a corner", move, r.Tile)
	case reason.LeavesOnly:
		return w.Say("After moving {}, {} the only move is {}, which takes the {} from its corner", move, howOften(w, r.Chance), w.Direction(r.Forced), r.Tile)
	case reason.UnlocksRow:
		return w.Say("Moving {} unlocks the home row", move)
	case reason.LocksRow:
		return w.Say("Moving {} locks the home row", move)
	case reason.Buries:
		return w.Say("Moving {} leaves the {} buried behind the {}", move, r.Tile, r.OtherTile)
	case reason.Traps:
		return w.Say("Moving {} leaves the {} walled in by tiles of at least {}", move, r.Tile, r.OtherTile)
	case reason.Wedges:
		return w.Say("Moving {} leaves the {} wedged between two tiles of at least {}", move, r.Tile, r.OtherTile)
	case reason.StartsChain:
		return w.Say("Moving {} lines up a chain to {}", move, r.Tile)
	case reason.Pairs:
		return w.Say("Moving {} lines up two {}s", move, r.Tile-1)
	case reason.Merges:
		return w.Say("Moving {} merges two {}s", move, r.Tile-1)
	case reason.Separates:
		return w.Say("Moving {} leaves the {} cut off from the {}", move, r.Tile, r.OtherTile)
	case reason.LeavesEdge:
		return w.Say("Moving {} leaves the {} in the middle of the board", move, r.Tile)
	case reason.Crowds:
		return w.Say("Moving {} leaves {} empty cells, and moving {} only {}", better, r.OtherCount, move, r.Count)
	case reason.KeepsMerges:
		if r.OtherCount > 0 {
			return w.Say("Moving {} lines up {} merges, and moving {} only {}", move, r.Count, w.Direction(r.Worse), r.OtherCount)
		}
		return w.Say("Moving {} leaves tiles lined up to merge, and moving {} leaves none", move, w.Direction(r.Worse))
	}
	return w.Say("Moving {} is better than moving {}, but the reason is subtle", better, move)
}

// howOften says "1 time in 4" only where that is exact.
func howOften(w words.Words, chance float64) string {
	switch times := math.Round(1 / chance); {
	case math.Abs(times*chance-1) > 1e-9:
		return w.Say("{} of the time", words.Percent(chance))
	case times == 1:
		return w.Say("every time")
	default:
		return w.Say("1 time in {}", int(times))
	}
}
