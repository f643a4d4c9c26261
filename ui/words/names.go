package words

import (
	"strings"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/labels"
	"game2048/ui/phrase"
)

// Size is a board's size, as 3×4.
func Size(size core.Size) string { return strings.Replace(size.String(), "x", "×", 1) }

// Direction names a move.
func (w Words) Direction(d core.Direction) string {
	return w.Say([4]phrase.Phrase{"up", "right", "down", "left"}[d])
}

// TileName is a tile's number, after its label if it has one.
func (w Words) TileName(tile core.Tile) string {
	return Sentences(labels.Of(tile, w.Labels), tile.String())
}

// Rules is the size, and each rule that differs from the classic ones.
func (w Words) Rules(rules core.Rules) string {
	name, usual := Size(rules.Size), core.Classic(rules.Size)
	if rules == core.Default() {
		return w.Say("Classic {}", name)
	}
	add := func(differs bool, p phrase.Phrase, args ...any) {
		if differs {
			name += Dot + w.Say(p, args...)
		}
	}
	add(rules.FourPercent != usual.FourPercent, "{}% fours", rules.FourPercent)
	add(rules.StopAtGoal, "stop at {}", rules.Goal)
	add(!rules.StopAtGoal && rules.Goal != usual.Goal, "goal {}", rules.Goal)
	add(rules.Tenfold, "points ×10")
	add(rules.NoUndo, "no undo")
	return name
}

// Origin names a kind of game.
func (w Words) Origin(origin save.Origin) string {
	switch origin {
	case save.Daily:
		return w.Say("Daily game")
	case save.Practice:
		return w.Say("Practice")
	case save.Received:
		return w.Say("Shared game")
	}
	return w.Say("My game")
}

// Slot names a rule set, and its kind of game unless that is the player's own.
func (w Words) Slot(slot save.Slot) string {
	switch slot.Origin {
	case save.Own:
		return w.Rules(slot.Rules)
	case save.Daily:
		return w.Origin(slot.Origin)
	}
	return w.Origin(slot.Origin) + Dot + w.Rules(slot.Rules)
}

// Game is Slot, with the date of a daily game.
func (w Words) Game(ref save.Ref) string {
	if ref.Origin == save.Daily {
		return w.Slot(ref.Slot) + " " + ref.Day().String()
	}
	return w.Slot(ref.Slot)
}

// Marks lists the help that a game had, or is empty.
func (w Words) Marks(marks save.Marks) string {
	var names []string
	if marks.Undo {
		names = append(names, w.Say("undo"))
	}
	if marks.Hint {
		names = append(names, w.Say("hints"))
	}
	if marks.Autoplay {
		names = append(names, w.Say("autoplay"))
	}
	return w.List(names)
}
