package screen

import (
	"cmp"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/coach"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/scene"
	"game2048/ui/session"
	"game2048/ui/settings"
	"game2048/ui/words"
)

func (s *Screen) picture() *scene.Picture {
	picture := &scene.Picture{
		Board: s.shown.Position.Board, Labels: s.f.Labels, Theme: s.f.Theme,
		Hint: s.shown.Hint, Marked: s.shown.Marked, Lost: s.shown.State == session.Over && !s.shown.Won,
	}
	if opinion := s.Advisor.Opinion(); opinion != nil {
		picture.Hint, picture.Marked = new(opinion.Best()), opinion.Reason.Cells
	}
	if comment := s.Review.Comment(); comment.Text != "" { // the marks go with the words that show
		picture.Hint, picture.Marked = cmp.Or(picture.Hint, comment.Better), comment.Marked
	}
	return picture
}

func (s *Screen) grid(picture *scene.Picture) *m.Node {
	label := s.f.Say("Board. Arrow keys move; B reads it, 1 to 8 a row, with Shift a column.")
	if s.Device().Touch && !s.Settings.On(settings.Arrows) {
		label = s.f.Say("Board. To move with a screen reader, turn on On-screen arrows in Menu, Settings.")
	}
	table := picture.Table().Set("tabindex", "0").Set("aria-label", label).SetIf(s.shown.Puzzle != "", "data-puzzle", s.shown.Puzzle)
	if opinion := s.Advisor.Opinion(); opinion != nil && opinion.Target != 0 {
		table.Set("data-target", opinion.Target.String()).Set("data-chances", chancesData(opinion.Advice))
	}
	// The role makes a screen reader pass the arrow keys on.
	return m.El("div", m.El("div", table).Set("role", "application").Set("aria-labelledby", "game-name"), s.emptyCells())
}

// chancesData writes chances to four places. Only a sure loss reads 0, and only a sure win 1.
func chancesData(advice coach.Advice) string {
	fields := []string{"-", "-", "-", "-"}
	for _, d := range core.Directions {
		chance := float64(advice.Chances[d])
		if chance > 0 && chance < 1 {
			chance = min(max(chance, 0.0001), 0.9999)
		}
		if advice.Legal(d) {
			fields[d] = words.Decimal(chance, 4)
		}
	}
	return strings.Join(fields, " ")
}

// emptyCells are buttons over the board while a move waits for a tile from the player's hand, and else nil.
func (s *Screen) emptyCells() *m.Node {
	tile, waiting := s.Session.Hand()
	if !waiting {
		return nil
	}
	cells, board := m.El("div.cells"), s.shown.Position.Board
	for cell, present := range board.Tiles() {
		if present != 0 {
			continue
		}
		row, column := cell/board.Cols, cell%board.Cols
		cells.Add(form.Pressable(m.El("button"), "place-"+strconv.Itoa(cell), func() { s.Session.Place(cell) }).
			Set("style", "--row:"+strconv.Itoa(row)+";--column:"+strconv.Itoa(column)).
			Set("aria-label", s.f.Say("{} at row {}, column {}", tile, row+1, column+1)))
	}
	return cells
}
