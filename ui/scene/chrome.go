package scene

import (
	"math"
	"slices"
	"strconv"

	"game2048/core"
	"game2048/ui/theme"
)

// Measures of the parts round the board, in units.
const (
	cardRadius = 10
	textScale  = 1.5
	iconSize   = 16
	iconLead   = 22 // from an icon's left edge to its text
)

func (s *Screen) paintHeader(p Painter, elapsed float64) {
	s.paintTitle(p)
	u := s.Layout.Unit
	for _, stat := range s.Stats {
		box := stat.Rect
		x, _ := box.Centre()
		p.Box(box, cardRadius*u, solid(s.Theme.Card.Fill))
		line(stat.Label, false, u*1.1, box.W-4*u).paint(p, x, box.Y+box.H*0.27, solid(s.Theme.Muted))
		line(stat.Text, true, box.H/27, box.W-8*u).paint(p, x, box.Y+box.H*0.66, solid(s.Theme.Card.Ink))
	}
	if m := &s.Motion; m.Kind == Slide && m.Step.Points > 0 && elapsed < floatTime {
		box, t := s.Stats[0].Rect, elapsed/floatTime
		points := line("+"+strconv.FormatUint(m.Step.Points, 10), true, u*1.6, box.W-12*u)
		x, y := box.X+box.W/2, box.Y+box.H*(0.3-0.4*easeOut(t))
		pill, alpha := centred(Rect{X: x, Y: y}, points.width()+12*u, points.height()+8*u), min(1, 3*(1-t))
		p.Box(pill, pill.H/2, Ink{s.Theme.Accent.Fill, alpha})
		points.paint(p, x, y, Ink{s.Theme.Accent.Ink, alpha})
	}
}

// paintTitle sets each character of the title on a small tile.
func (s *Screen) paintTitle(p Painter) {
	box, u := s.Layout.Title, s.Layout.Unit
	tiles := [...]core.Tile{3, 6, 7, 11}
	pitch := math.Floor(min(box.H*0.72, box.W/float64(len(tiles))))
	if s.Layout.TallHeader {
		pitch = math.Floor(min(pitch, box.W*0.14))
	}
	_, y := box.Centre()
	for i, r := range s.Title {
		tile, paint := Rect{box.X + float64(i)*pitch, y - pitch*0.45, pitch * 0.91, pitch * 0.91}.snapped(), s.Theme.Tile(tiles[i%len(tiles)])
		p.Box(tile, tile.W*0.2, solid(paint.Fill))
		line(string(r), true, tile.W/15, tile.W).paint(p, tile.X+tile.W/2, tile.Y+tile.H/2, solid(paint.Ink))
	}
	if s.Layout.TallHeader {
		subtitle, _ := paragraph(s.Subtitle, u*textScale, Rect{W: box.W - pitch*float64(len(tiles)) - 12*u, H: box.H})
		subtitle.paint(p, box.X+box.W-2*u-subtitle.width()/2, y, solid(s.Theme.Muted))
	}
}

// bannerPaint is gold for a win.
func (s *Screen) bannerPaint() theme.Paint {
	const gold = 7
	if s.Banner.Won {
		return s.Theme.Tile(gold)
	}
	return theme.Paint{Fill: s.Theme.Page.Ink, Ink: s.Theme.Page.Fill}
}

// paintMessage draws what stands under the board; a banner is faded in this far.
func (s *Screen) paintMessage(p Painter, fade float64) {
	box, u := s.Layout.Message, s.Layout.Unit
	x, y := box.Centre()
	switch {
	case s.Banner.Text != "":
		paint := s.bannerPaint()
		p.Box(box, cardRadius*u, Ink{paint.Fill, fade})
		line(s.Banner.Text, false, min(box.H/19, 3*u), box.W-16*u).paint(p, x, y, Ink{paint.Ink, fade})
	case s.Gauges != nil:
		for i, place := range split(centred(box, box.W, 32*u), 2*u, slices.Repeat([]float64{1}, len(s.Gauges))) {
			gauge, ink := s.Gauges[i], s.Theme.Muted
			if gauge.Best {
				ink = s.Theme.Accent.Ink
				p.Box(place, place.H/2, solid(s.Theme.Accent.Fill))
			}
			scale := line("100%", false, u*textScale, place.W-(iconLead+8)*u).scale
			s.paintLabel(p, place, ArrowIcon(gauge.Direction), line(gauge.Text, false, float64(scale), place.W), ink)
		}
	default:
		caption, _ := paragraph(s.Caption, u*textScale, box)
		caption.paint(p, x, y, solid(s.Theme.Muted))
	}
}

// paintRow sets all the labels of a row at one size, with icons if all have room for them.
func (s *Screen) paintRow(p Painter, row []Control) {
	u := s.Layout.Unit
	scale, icons := u*textScale, true
	labelled := func(c *Control) bool { return !c.IconOnly && c.Slider == nil }
	for i := range row {
		if c := &row[i]; labelled(c) {
			scale = float64(line(c.Label, false, scale, c.Rect.W-6*u).scale)
		}
	}
	for i := range row {
		c := &row[i]
		icons = icons && (!labelled(c) || line(c.Label, false, scale, c.Rect.W).width()+(iconLead+10)*u <= c.Rect.W)
	}
	for i := range row {
		c, paint := &row[i], s.Theme.Card
		if c.Slider != nil {
			s.paintSlider(p, c.Slider, c.Rect)
			continue
		}
		if c.Disabled {
			paint.Ink = s.Theme.Faint
		} else if c.Primary {
			paint = s.Theme.Accent
		}
		p.Box(c.Rect, cardRadius*u, solid(paint.Fill))
		switch x, y := c.Rect.Centre(); {
		case c.IconOnly:
			c.Icon.paint(p, x, y, iconSize*u*1.25, solid(paint.Ink))
		case icons:
			s.paintLabel(p, c.Rect, c.Icon, line(c.Label, false, scale, c.Rect.W), paint.Ink)
		default:
			line(c.Label, false, scale, c.Rect.W).paint(p, x, y, solid(paint.Ink))
		}
	}
}

// paintLabel centres an icon and the text after it in a box.
func (s *Screen) paintLabel(p Painter, box Rect, icon Icon, label block, color theme.Color) {
	u := s.Layout.Unit
	x, y := box.Centre()
	icon.paint(p, x-(label.width()+(iconLead-iconSize)*u)/2, y, iconSize*u, solid(color))
	label.paint(p, x+iconLead*u/2, y, solid(color))
}

// paintSlider matches the travel of the range input that lies over it.
func (s *Screen) paintSlider(p Painter, slider *Slider, box Rect) {
	u := s.Layout.Unit
	_, y := box.Centre()
	thumb := 22 * s.Viewport.Ratio
	at := func(move int) float64 {
		return box.X + thumb/2 + (box.W-thumb)*float64(move)/float64(max(slider.Max, 1))
	}
	p.Stroke(at(0), y, box.X+box.W-thumb/2, y, 8*u, solid(s.Theme.Cell))
	p.Stroke(at(0), y, at(slider.At), y, 8*u, solid(s.Theme.Muted))
	for _, mark := range slider.Marks {
		p.Stroke(at(mark.At), y-8*u, at(mark.At), y+8*u, 4*u, solid(s.Theme.Tile(mark.Tile).Fill))
	}
	p.Stroke(at(slider.At), y, at(slider.At), y, thumb, solid(s.Theme.Accent.Fill))
}
