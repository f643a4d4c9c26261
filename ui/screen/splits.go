package screen

import (
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/settings"
	"game2048/ui/words"
)

// timer is the time to show beside the score, if the player wants one and it is known.
func (s *Screen) timer() (played time.Duration, shown bool) {
	switch {
	case !s.Settings.On(settings.Timer):
		return 0, false
	case s.mode.InGame():
		played, _ = s.Session.Played()
		return played, true
	case s.Session.Timed():
		return s.timeAt(s.game.Game.Cursor())
	}
	return 0, false
}

func (s *Screen) timeAt(move int) (time.Duration, bool) {
	elapsed, known := s.game.Game.Elapsed(move)
	return time.Duration(elapsed) * time.Millisecond, known
}

// splits shows the run against the player's best: the last tile made and the
// next under the board, and all of them in a desktop's column.
func (s *Screen) splits() *m.Node {
	game, best := s.game.Game, s.Keeper.SplitsToBeat()
	top := game.Now().Board.Top()
	rows, last := [][]string{{s.f.Say("Tile"), s.f.Say("Time"), s.f.Say("Against your best")}}, m.El("p")
	const mostRows = 6
	for tile := max(save.FirstSplit, max(top, mostRows)-mostRows+1); tile <= top; tile++ {
		took, known := s.timeAt(game.Reached(tile))
		if !known {
			continue
		}
		record := best.At(tile).Time
		rows = append(rows, []string{tile.String(), words.Stopwatch(took), gap(took, record)})
		last = m.Text("p", words.Sentences(tile.String()+":", words.Stopwatch(took), gap(took, record))).SetIf(took < record, "class", "ahead")
	}
	if next := max(top+1, save.FirstSplit); best.At(next).Time > 0 {
		last.Text = words.Sentences(last.Text, s.f.Say("(best {}: {})", next, words.Stopwatch(best.At(next).Time)))
	}
	return m.El("div.splits", m.If(len(rows) > 1, m.El("div.aside", form.Table(rows...))), last.Named("split"), m.Text("p", s.tempo(game)).Named("tempo"))
}

// gap is how far a split is ahead of or behind a record, or "" without one.
func gap(took, record time.Duration) string {
	if record == 0 {
		return ""
	}
	sign := "+"
	if took < record {
		sign = "−"
	}
	return sign + words.Decimal((took-record).Abs().Seconds(), 2)
}

// tempo leaves out the first move, which starts the clock.
func (s *Screen) tempo(game *core.Game) string {
	text := s.f.Say("{}% fours", words.Decimal(game.Fours()*100, 1))
	if took, known := s.timeAt(game.Cursor()); known && took > 0 {
		text = s.f.Say("{} moves a second", words.Decimal(float64(game.Cursor()-1)/took.Seconds(), 2)) + words.Dot + text
	}
	return text
}
