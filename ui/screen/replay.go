package screen

import (
	"cmp"
	"strconv"

	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	"game2048/ui/input"
	m "game2048/ui/markup"
	"game2048/ui/review"
	"game2048/ui/session"
	"game2048/ui/words"
)

func (s *Screen) replayDesk() []*m.Node {
	game := s.game.Game
	remark := s.f.Say("Move {} of {}", words.Grouped(game.Cursor()), words.Grouped(game.Len()))
	middle := s.scrubber()
	if s.mode == session.SideLine {
		remark = s.f.Say("Your own moves, with new luck")
		middle = form.Buttons(s.f.Primary("main-line", "Back to the game’s moves", func() { s.Session.Seek(game.Cursor()) }))
	}
	play := s.f.Tool("play", form.Play, "Play", s.doing(input.PlayOrPause))
	if s.mode == session.ReplayRunning {
		play = s.f.Tool("play", form.Pause, "Pause", s.doing(input.PlayOrPause))
	}
	return []*m.Node{
		form.Caption(s.Caption, cmp.Or(s.Review.Comment().Text, s.adviceText()), remark),
		s.chances(), middle, s.replayButtons(),
		form.Toolbar(
			form.Enabled(s.f.Tool("undo", form.Back, "Backward", s.doing(input.Undo)), s.Session.CanUndo()), play,
			form.Enabled(s.f.Tool("redo", form.Forward, "Forward", s.doing(input.Redo)), s.Session.CanRedo()),
			s.paceTool(), s.newGameTool()),
	}
}

// replayButtons offers a friend's seed at the end of their game, and a way on from anywhere before.
func (s *Screen) replayButtons() *m.Node {
	row := form.Buttons(s.analyseButton(), s.f.Button("review", "Review", s.visiting(door.Review))).Named("replay-tools")
	atEnd := s.mode != session.SideLine && !s.Session.CanRedo()
	if s.game.Origin == save.Received && s.game.Game.Seeded() && atEnd {
		return row.Add(s.f.Primary("same-seed", "Play the same seed", s.Games.PlaySameSeed))
	}
	return row.Add(s.f.Button("play-on", "Play on", func() {
		if s.shown.State == session.Over {
			s.Inform(s.Say("Step back to a position that can still move."))
		} else {
			s.Games.PlayOn()
		}
	}))
}

// scrubber carries the new top tiles and, once the game is reviewed, the graph of its chances and its mistakes.
func (s *Screen) scrubber() *m.Node {
	game, report := s.game.Game, s.Review.Report()
	place := func(move int) float64 { return float64(move) / float64(max(game.Len(), 1)) }
	track := m.El("div.track")
	if report != nil {
		track.Add(review.Graph(report, report.Faults).Plot().Set("aria-hidden", "true"))
	}
	for _, mark := range s.Session.Replay().Marks {
		track.Add(m.El("i").Set("style", "--at:"+words.Decimal(place(mark.Move), 4)+";background:"+s.f.Theme.Tile(mark.Tile).Fill.String()))
	}
	track.Add(m.El("input").Handle("scrubber", func(value string) {
		if move, err := strconv.Atoi(value); err == nil {
			s.Session.Seek(move)
		}
	}).Set("type", "range").Set("aria-label", s.f.Say("Move number")).Set("max", strconv.Itoa(game.Len())).Set(m.Value, strconv.Itoa(game.Cursor())))
	if report == nil {
		return m.El("div.scrubber", track.Named("track"))
	}
	before, after := game.Cursor(), game.Cursor()
	for _, fault := range report.Faults {
		if fault.Move < game.Cursor() {
			before = fault.Move
		} else if fault.Move > game.Cursor() && after == game.Cursor() {
			after = fault.Move
		}
	}
	return m.El("div.scrubber",
		form.Enabled(s.f.Round("previous-mistake", form.Back, "Previous mistake", func() { s.Session.Seek(before) }), before != game.Cursor()),
		track.Named("track"),
		form.Enabled(s.f.Round("next-mistake", form.Forward, "Next mistake", func() { s.Session.Seek(after) }), after != game.Cursor())).Class("graphed")
}
