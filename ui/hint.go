package ui

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/ui/scene"
)

// A hint belongs to one board, and goes when that board does.
type hint struct {
	board  core.Board
	advice *coach.Advice // nil until the coach answers
}

func (a *App) askHint() {
	if a.mode != manual || a.state() != Playing || a.coachBarred(&a.game.Entry) {
		return
	}
	a.withConsent(a.game.Unassisted(), "A hint takes this game out of your records. It can still raise your best score.", func() {
		a.hint = &hint{board: a.game.Game.Now().Board}
	})
}

func (a *App) showHint(advice coach.Advice) {
	a.hint.advice = &advice
	a.game.Marks.Hint, a.changed = true, true
	var standings []string
	for _, d := range core.Directions {
		standing := a.say("blocked")
		if advice.Legal(d) {
			standing = percent(advice.Standing(d))
		}
		standings = append(standings, a.direction(d)+" "+standing)
	}
	a.announce(a.say("Hint: move %s. Compared with the best: %s.", a.direction(advice.Best()), a.list(standings)))
}

// shownAdvice is the hint on the board, or nil.
func (a *App) shownAdvice() *coach.Advice {
	if a.hint == nil {
		return nil
	}
	return a.hint.advice
}

func gauges(advice *coach.Advice) (gauges []scene.Gauge) {
	for _, d := range rowOfDirections {
		gauge := scene.Gauge{Direction: d, Text: "-", Best: d == advice.Best()}
		if advice.Legal(d) {
			gauge.Text = percent(advice.Standing(d))
		}
		gauges = append(gauges, gauge)
	}
	return gauges
}
