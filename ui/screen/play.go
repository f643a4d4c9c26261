package screen

import (
	"strconv"

	"game2048/core/coach"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	"game2048/ui/input"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/session"
	"game2048/ui/settings"
	"game2048/ui/words"
)

// playDesk stands under the player's game. Its middle row shows the most pressing thing.
func (s *Screen) playDesk() []*m.Node {
	opinion, timing := s.Advisor.Opinion(), s.Settings.On(settings.Timer) && s.shown.Moves > 0
	var desk []*m.Node
	switch {
	case s.Advisor.Warning() != nil && s.shown.State != session.Won:
		desk = append(desk, form.Caption(s.Caption, s.warningText(), ""), form.Buttons(
			s.f.Button("guide-dismiss", "Let it stand", s.Advisor.Dismiss),
			s.f.Primary("guide-undo", "Take it back", s.Advisor.TakeBack)))
	case s.shown.State != session.Playing && timing:
		desk = append(desk, s.result(), s.splits())
	case s.shown.State != session.Playing:
		desk = append(desk, s.result())
	case s.game.Origin == save.Practice:
		desk = append(desk, s.caption(), s.chances(), s.practiceButtons())
	case opinion != nil && opinion.Target != 0:
		desk = append(desk, s.caption(), s.chances())
	case timing:
		desk = append(desk, s.caption(), s.splits())
	case s.game.Origin == save.Daily && s.game.Day() == s.Today():
		desk = append(desk, s.caption())
	default:
		desk = append(desk, s.caption(), s.aside(), m.El("div.cards", s.dailyCard(), s.Learn.Entry(s.f)).Named("today"))
	}
	return append(desk, s.ladder(), s.toolbar())
}

func (s *Screen) caption() *m.Node { return form.Caption(s.Caption, s.adviceText(), s.remark()) }

// remark is what stands under the board while nothing is being said.
func (s *Screen) remark() string {
	tile, placing := s.Session.Hand()
	switch fresh := s.game.Game.Len() == 0; {
	case placing:
		return s.f.Say("Choose a cell for the new {}", tile)
	case s.Idle != "":
		return s.Idle
	case s.mode == session.Autoplay:
		return s.f.Say("Autoplay: any key or tap stops it")
	case s.game.Origin == save.Practice:
		return s.f.Say("Practice game: it sets no records.")
	case s.game.Origin == save.Daily && !fresh:
		return s.f.Say("The daily game is played without help.")
	case s.Advisor.Guided():
		return s.f.Say("Guided play: the coach speaks up only when a move is costly.")
	case s.Games.CanGoBack():
		return s.f.Say("Undo brings back your last game")
	case s.game.Marks.Autoplay:
		return s.f.Say("Autoplayed: it sets no more records.")
	case fresh && s.Device().Touch:
		return s.f.Say("Swipe to join the tiles and make {}", s.game.Rules.Goal)
	case fresh:
		return s.f.Say("Use the arrow keys to join the tiles and make {}", s.game.Rules.Goal)
	}
	return ""
}

func (s *Screen) dailyCard() *m.Node {
	detail := s.f.Say("Play today’s")
	switch attempt := s.Library.Attempt(s.Today()); {
	case attempt == nil:
	case !attempt.CanContinue():
		detail = s.f.Say("Done: {}", words.Grouped(attempt.Score))
	default:
		detail = s.f.Say("Continue at {}", words.Grouped(attempt.Score))
	}
	return form.Card("today-daily", form.Calendar, s.f.Say("Daily game"), detail, s.visiting(door.Daily))
}

// ladder shows a desktop the last steps up to the next target, and which of them have been made.
func (s *Screen) ladder() *m.Node {
	const steps = 7
	board := s.shown.Position.Board
	target, row := coach.Target(board, s.shown.Rules.Goal), m.El("div.ladder")
	for tile := max(target, steps) - steps + 1; tile <= target; tile++ {
		if tile <= board.Top() {
			row.Add(s.f.Tile("span", tile))
		} else {
			row.Add(m.Text("span.tile", tile.String()).Set("style", "--digits:"+strconv.Itoa(len(tile.String()))).Class("ahead"))
		}
	}
	return m.El("div.aside", row).Named("ladder").Set("aria-hidden", "true")
}

// aside fills a desktop's side column, and is not shown elsewhere.
func (s *Screen) aside() *m.Node {
	return m.El("div.cards",
		form.Card("side-records", form.Trophy, s.f.Say("Records"), s.f.Say("Bests and charts"), s.visiting(door.Records)),
		form.Card("side-history", form.Clock, s.f.Say("History"), s.f.Say("Replay, review"), s.visiting(door.History)),
	).Class("aside")
}

func (s *Screen) practiceButtons() *m.Node {
	tile, _ := s.Session.Hand()
	hand := [...]phrase.Phrase{"Place tiles", "Placing 2s", "Placing 4s"}[tile]
	return form.Buttons(s.analyseButton(), s.f.Button("edit-position", "Edit", s.visiting(door.Practice)),
		form.Pressed(s.f.Button("hand", hand, s.Session.NextHand), tile != 0)).Named("practice-tools")
}

func (s *Screen) analyseButton() *m.Node {
	return form.Pressed(s.f.Button("analyse", "Analyse", s.doing(input.Analyse)), s.Advisor.Analysing())
}

func (s *Screen) toolbar() *m.Node {
	bar := form.Toolbar(
		form.Enabled(s.f.Tool("undo", form.Undo, "Undo", s.doing(input.Undo)), s.Session.CanUndo() || s.Games.CanGoBack()),
		form.Enabled(s.f.Tool("redo", form.Redo, "Redo", s.doing(input.Redo)), s.Session.CanRedo()))
	daily := s.game.Origin == save.Daily
	if s.shown.State == session.Over {
		return bar.Add(s.f.Tool("replay", form.Play, "Replay", func() { s.Session.WatchFromStart(s.game) }),
			m.If(daily, s.f.Tool("daily", form.Calendar, "Calendar", s.visiting(door.Day))),
			s.f.Tool("over-records", form.Trophy, "Records", s.visiting(door.Records)))
	}
	if s.mode == session.Autoplay {
		bar.Add(s.paceTool(), form.Pressed(s.f.Tool("auto", form.Pause, "Stop", s.doing(input.PlayOrPause)), true))
	} else {
		bar.Add(form.Enabled(s.f.Tool("hint", form.Bulb, "Hint", s.doing(input.Hint)), !daily && s.shown.State == session.Playing),
			form.Enabled(s.f.Tool("auto", form.Play, "Auto", s.doing(input.PlayOrPause)), !daily))
	}
	return bar.Add(s.newGameTool())
}

func (s *Screen) newGameTool() *m.Node {
	if s.Games.LeadsBack() {
		return s.f.Tool("new", form.Cells, "My game", s.doing(input.NewGame)).Set("data-control", "my-game")
	}
	return s.f.Tool("new", form.Plus, "New", s.doing(input.NewGame))
}

func (s *Screen) paceTool() *m.Node {
	timed := s.Session.Timed()
	name := s.Settings.Pace(timed).Name
	return s.f.Tool("pace", form.Fast, name, func() { s.Settings.NextPace(timed) }).Set("aria-label", s.f.Say("Speed: {}", name))
}
