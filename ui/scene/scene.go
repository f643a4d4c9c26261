// Package scene lays out the play screen and turns it into shapes. It knows
// nothing of what the words and buttons mean, and nothing of the GPU. All
// measures are device pixels.
package scene

import (
	"math"
	"time"

	"game2048/core"
	"game2048/ui/theme"
)

// A Screen is everything on the canvas. Call Arrange before Paint.
type Screen struct {
	Viewport Viewport
	Theme    *theme.Theme

	Title, Subtitle string
	Stats           []Stat // the first is the score
	Board           core.Board
	Labels          []string // words for the tiles from 2 up
	Motion          Motion
	Rows            [][]Control

	// Under the board stands the first of these that is set.
	Banner  Banner
	Gauges  []Gauge
	Caption string

	Arrow *core.Direction // a move to point out on the board

	Layout Layout
	faces  map[core.Tile]face
}

// A Stat is a number in a box.
type Stat struct {
	ID, Label, Text string
	Rect            Rect
}

// A Control is a button or, with a Slider, a scrubber.
type Control struct {
	ID, Label         string
	Icon              Icon
	IconOnly          bool
	Weight            float64 // of its width within the row; 0 means 1
	Primary, Disabled bool
	Slider            *Slider
	Rect              Rect
}

// A Slider is a place in a game, with a mark at each new top tile.
type Slider struct {
	At, Max int
	Marks   []Mark
}

// A Mark is the move that made a tile.
type Mark struct {
	At   int
	Tile core.Tile
}

// A Banner announces the end of a game, or a win. Its colour washes over the
// board but under the tiles, which stay readable.
type Banner struct {
	Text   string
	Won    bool
	Since  time.Time
	Choice *Control // a button beside the text
}

// A Gauge shows how good one direction is.
type Gauge struct {
	Direction core.Direction
	Text      string
	Best      bool
}

// A Rect is a box.
type Rect struct{ X, Y, W, H float64 }

// Centre is the middle of the box.
func (r Rect) Centre() (x, y float64) { return r.X + r.W/2, r.Y + r.H/2 }

// Inset moves every side in by d.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

func (r Rect) moved(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// snapped puts every edge on a pixel boundary.
func (r Rect) snapped() Rect {
	x, y := math.Floor(r.X+0.5), math.Floor(r.Y+0.5)
	return Rect{x, y, math.Floor(r.X+r.W+0.5) - x, math.Floor(r.Y+r.H+0.5) - y}
}

// An Ink is a colour and its opacity.
type Ink struct {
	Color theme.Color
	Alpha float64
}

func solid(c theme.Color) Ink { return Ink{c, 1} }

// A Painter receives shapes, back to front.
type Painter interface {
	Box(r Rect, radius float64, ink Ink)
	// Stroke draws a line with round ends.
	Stroke(x0, y0, x1, y1, width float64, ink Ink)
	Lettering
}

// Lettering receives text.
type Lettering interface {
	// Glyph draws each font pixel as a square of scale pixels, from x and y at the top left.
	Glyph(r rune, bold bool, x, y, scale int, ink Ink)
}

// Paint draws the screen as it looks at a moment, over a page of the theme's
// colour, and reports whether it will look different later.
func (s *Screen) Paint(p Painter, now time.Time) (moving bool) {
	elapsed := s.Motion.elapsed(now)
	fade := 0.0
	if s.Banner.Text != "" {
		fade = progress(s.Motion.since(s.Banner.Since, now), fadeTime)
	}
	s.paintHeader(p, elapsed)
	s.paintBoard(p, elapsed, fade)
	s.paintMessage(p, fade)
	s.paintControls(p)
	return s.Banner.Text != "" && fade < 1 || elapsed < s.Motion.length()
}
