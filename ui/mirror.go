package ui

import (
	"strconv"

	m "game2048/ui/markup"
	"game2048/ui/scene"
)

// standingButtons are in the page even while they are not drawn.
var standingButtons = []string{"continue", "hint", "auto"}

// mirror lays real elements over the drawn ones: click targets, focus order and
// text for screen readers at once. Without a canvas they become visible.
func (a *App) mirror(s *scene.Screen, controls [][]control) *m.Node {
	title := m.Text("h1", s.Title)
	page := m.El("main", a.placed(title, s.Layout.Title), m.Text("p.unseen", s.Subtitle).Named("game-name"))
	for _, stat := range s.Stats {
		number := m.Text("b", stat.Text).Named(stat.ID).Set("data-value", stat.Text)
		page.Add(a.placed(m.El("p.stat", m.Text("span", stat.Label), number), stat.Rect))
	}
	message := s.Banner.Text + s.Caption
	for _, gauge := range s.Gauges {
		message += a.direction(gauge.Direction) + " " + gauge.Text + "  "
	}
	page.Add(a.mirrorBoard(s), a.placed(m.Text("p", message).Named("message"), s.Layout.Message).SetIf(s.Banner.Text != "", "class", "banner"))

	buttons := m.El("div")
	if choice := s.Banner.Choice; choice != nil {
		buttons.Add(a.placed(mirrorControl(a.keepGoingControl()), choice.Rect))
	}
	for i, row := range controls {
		for j, c := range row {
			buttons.Add(a.placed(mirrorControl(c), s.Rows[i][j].Rect))
		}
	}
	for _, id := range standingButtons {
		if buttons.Find(id) == nil {
			buttons.Add(m.El("button").Named(id).Set("hidden", ""))
		}
	}
	return page.Add(buttons, m.If(len(a.panels) == 0, a.taskBar()))
}

func (a *App) mirrorBoard(s *scene.Screen) *m.Node {
	rows := m.El("tbody")
	for cell, tile := range s.Board.Tiles() {
		if cell%s.Board.Cols == 0 {
			rows.Add(m.El("tr"))
		}
		td := m.El("td").Set("data-value", tile.String())
		if tile != 0 {
			td.Text = tileName(tile, s.Labels)
		}
		if a.device.NoCanvas {
			a.painted(td, tile).SetIf(len(td.Text) > len(tile.String()), "class", "labelled")
		}
		rows.Children[cell/s.Board.Cols].Add(td)
	}
	label := a.say("Board. Arrow keys move; B reads it, 1 to 8 a row, with Shift a column.")
	if a.device.Touch && !a.on(showArrows) {
		label = a.say("Board. To move with a screen reader, turn on On-screen arrows in Menu, Settings.")
	}
	board := m.El("table", rows).Named("board").Set("tabindex", "0").Set("aria-label", label)
	if advice := a.shownAdvice(); advice != nil {
		board.Set("data-hint", advice.Best().String())
	}
	board.Set("style", a.position(s.Layout.Board)+";--side:"+a.pixels(s.Layout.Side)+";--gap:"+a.pixels(s.Layout.Gap))
	// The role makes a screen reader pass the arrow keys on.
	return m.El("div", board).Set("role", "application").Set("aria-labelledby", "game-name")
}

func mirrorControl(c control) *m.Node {
	if c.Slider != nil {
		return m.El("input").Handle(c.ID, c.on).Set("type", "range").Set("aria-label", c.Label).
			Set("max", strconv.Itoa(c.Slider.Max)).Set(m.Value, strconv.Itoa(c.Slider.At))
	}
	// A button that is really disabled would lose the focus, and swallow a swipe that starts on it.
	return m.Text("button", c.Label).Handle(c.ID, c.on).SetIf(c.spoken != "", "aria-label", c.spoken).
		SetIf(c.Disabled, "aria-disabled", "true").SetIf(c.Primary, "class", "primary")
}

func (a *App) placed(n *m.Node, r scene.Rect) *m.Node { return n.Set("style", a.position(r)) }

func (a *App) position(r scene.Rect) string {
	return "left:" + a.pixels(r.X) + ";top:" + a.pixels(r.Y) + ";width:" + a.pixels(r.W) + ";height:" + a.pixels(r.H)
}

// pixels turns device pixels into a CSS length, to a hundredth.
func (a *App) pixels(length float64) string {
	return strconv.Itoa(int(length/a.device.Viewport.Ratio*100+0.5)) + "e-2px"
}
