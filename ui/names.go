package ui

import (
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/save"
)

// dot parts the items of a one-line summary.
const dot = " · "

func sizeName(size core.Size) string { return strings.Replace(size.String(), "x", "×", 1) }

// rulesName is the size, and each rule that differs from the classic ones.
func (a *App) rulesName(rules core.Rules) string {
	name, usual := sizeName(rules.Size), core.Classic(rules.Size)
	add := func(differs bool, text string) {
		if differs {
			name += dot + text
		}
	}
	add(rules.FourPercent != usual.FourPercent, a.say("%d%% fours", rules.FourPercent))
	add(rules.StopAtGoal, a.say("stop at %v", rules.Goal))
	add(!rules.StopAtGoal && rules.Goal != usual.Goal, a.say("goal %v", rules.Goal))
	add(rules.Tenfold, a.say("points ×10"))
	add(rules.NoUndo, a.say("no undo"))
	return name
}

func (a *App) slotName(slot save.Slot) string {
	switch slot.Origin {
	case save.Daily:
		return a.say("Daily game")
	case save.Practice:
		return a.say("Practice") + dot + a.rulesName(slot.Rules)
	case save.Received:
		return a.say("Imported") + dot + a.rulesName(slot.Rules)
	}
	return a.rulesName(slot.Rules)
}

func (a *App) gameName(ref save.Ref) string {
	if ref.Origin == save.Daily {
		return a.slotName(ref.Slot) + " " + ref.Day().String()
	}
	return a.slotName(ref.Slot)
}

// markNames lists the help that a game had.
func (a *App) markNames(marks save.Marks) (names []string) {
	if marks.Undo {
		names = append(names, a.say("undo"))
	}
	if marks.Hint {
		names = append(names, a.say("hints"))
	}
	if marks.Autoplay {
		names = append(names, a.say("autoplay"))
	}
	return names
}

// grouped writes a number with a comma between thousands.
func grouped[N int | uint64](n N) string {
	text := strconv.FormatUint(uint64(n), 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

func percent[F float32 | float64](share F) string { return strconv.Itoa(int(share*100+0.5)) + "%" }
