package ui

import (
	"strconv"
	"strings"

	"game2048/core/save"
	"game2048/ui/scene"
)

// screen is the play screen, laid out.
func (a *App) screen(controls [][]control) *scene.Screen {
	s := &scene.Screen{
		Viewport: a.device.Viewport, Theme: a.theme(),
		Title: "2048", Subtitle: a.subtitle(), Stats: a.stats(),
		Board: a.onBoard().Now().Board, Labels: a.labels(), Motion: a.motion,
	}
	s.Motion.Pace = a.motionPace()
	for _, row := range controls {
		drawn := make([]scene.Control, len(row))
		for i := range row {
			drawn[i] = row[i].Control
		}
		s.Rows = append(s.Rows, drawn)
	}
	a.fillMessage(s)
	s.Arrange()
	return s
}

func (a *App) subtitle() string {
	if a.replay != nil {
		return a.say("Replay") + dot + a.gameName(a.replay.Ref)
	}
	if a.game.Origin == save.Own && a.game.Rules == classic {
		return a.say("Classic %s", a.rulesName(classic))
	}
	return a.gameName(a.game.Ref)
}

func (a *App) stats() []scene.Stat {
	game, slot := a.onBoard(), a.game.Slot
	if a.replay != nil {
		slot = a.replay.Slot
	}
	if !slot.Ranked() {
		slot.Origin = save.Own
	}
	stats := []scene.Stat{
		{ID: "score", Label: a.say("Score"), Text: strconv.FormatUint(game.Now().Score, 10)},
		{ID: "best", Label: a.say("Best"), Text: strconv.FormatUint(a.library.Best(slot), 10)},
		{ID: "moves", Label: a.say("Moves"), Text: strconv.Itoa(game.Cursor())},
	}
	if a.on(showClock) && a.replay == nil {
		stats = append(stats, scene.Stat{ID: "clock", Label: a.say("Time"), Text: clockText(a.game.Played + a.clock.running(a.host.Now()))})
	}
	return stats
}

// fillMessage chooses what stands under the board.
func (a *App) fillMessage(s *scene.Screen) {
	if advice := a.shownAdvice(); advice != nil {
		s.Arrow = new(advice.Best())
	}
	waiting := a.hint != nil || a.mode == autoplaying
	switch {
	case a.caption != "" && len(a.panels) == 0 && a.state() != Won:
		s.Caption = a.caption
	case a.replay != nil:
		s.Caption, s.Arrow = a.commentary()
	case a.state() != Playing:
		s.Banner = scene.Banner{Text: a.bannerText(), Won: a.won(), Since: a.endShown}
		if a.state() == Won {
			s.Banner.Choice = new(a.keepGoingControl().Control)
		}
	case s.Arrow != nil:
		s.Gauges = gauges(a.hint.advice)
	case waiting && a.coach.phase == coachLoading:
		s.Caption = a.say("Loading the coach…") + " " + percent(a.coach.loaded)
	case a.storage.failing():
		s.Caption = a.say("Not being saved")
	case a.game.Moves < a.storage.tipUntil:
		s.Caption = a.say(installTip)
	case a.mode == autoplaying:
		s.Caption = a.say("Autoplay: any key or tap stops it")
	case a.canGoBack():
		s.Caption = a.say("Undo brings back your last game")
	case a.game.Origin == save.Practice:
		s.Caption = a.say("Practice game: it sets no records.")
	case a.game.Marks.Autoplay:
		s.Caption = a.say("Autoplayed: it sets no records.")
	case a.game.Game.Len() == 0 && a.device.Touch:
		s.Caption = a.say("Swipe to join the tiles and make %v", a.game.Rules.Goal)
	case a.game.Game.Len() == 0:
		s.Caption = a.say("Use the arrow keys to join the tiles and make %v", a.game.Rules.Goal)
	}
}

func (a *App) bannerText() string {
	var parts []string
	if a.won() {
		parts = append(parts, a.say("You win!"))
	}
	if a.state() == Over {
		parts = append(parts, a.say("Game over"))
	}
	return strings.Join(parts, " ")
}
