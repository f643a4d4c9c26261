package review

import (
	"game2048/core"
	"game2048/core/reason"
	"game2048/core/review"
	"game2048/ui/words"
)

// story says where a game turned, why, and how much of a loss was luck.
func story(w words.Words, report *review.Report, game *core.Game) string {
	if top := game.At(game.Len()).Board.Top(); top == game.Rules().MaxGoal() && game.Rules().Size.Area() <= 16 {
		return w.Say("This game made {}, the largest tile that its board can hold.", top)
	}
	if !report.Story.Lost {
		return turn(w, report, game)
	}
	return words.Sentences(turn(w, report, game), luck(w, report.Story.Fall))
}

func turn(w words.Words, report *review.Report, game *core.Game) string {
	fault, found := report.FaultAt(report.Story.Turn)
	switch {
	case !found && report.Story.Lost:
		return w.Say("No single move lost this game.")
	case !found:
		return w.Say("The coach found no costly move in this game.")
	}
	why, number := fault.Reason(game), words.Grouped(fault.Move+1)
	switch {
	case report.Story.ForGood:
		return w.Say("The game turned at move {}, when the {} left its corner for good.", number, game.At(fault.Move).Board.Top())
	case why.Kind == reason.Subtle && report.Story.Lost:
		return w.Say("The game turned at move {}, where moving {} was better for a subtle reason.", number, w.Direction(why.Better))
	case report.Story.Lost && why.Kind.Praises():
		return words.Sentences(w.Say("The game turned at move {}, where a better move was missed.", number), Aside(w, why))
	case report.Story.Lost:
		return words.Sentences(w.Say("The game turned at move {}.", number), Aside(w, why))
	}
	return words.Sentences(w.Say("The costliest move was move {}.", number), Correction(w, why))
}

// luck gives its share in tenths, which is as fine as the chances behind it.
func luck(w words.Words, fall review.Fall) string {
	from := words.Grouped(fall.From + 1)
	switch share := (fall.Luck + 5) / 10 * 10; {
	case fall.Chance == 0:
		return ""
	case share == 0:
		return w.Say("At move {} the chance of {} was {}%; moves lost it, not luck.", from, fall.Target, fall.Chance)
	case share == 100:
		return w.Say("At move {} the chance of {} was {}%; bad luck lost it.", from, fall.Target, fall.Chance)
	default:
		return w.Say("At move {} the chance of {} was {}%; about {}% of its fall was bad luck.", from, fall.Target, fall.Chance, share)
	}
}
