package scene

import "game2048/ui/theme"

// Measures of the parts round the board, in units.
const (
	cardRadius = 10
	textScale  = 1.5
	iconSize   = 16
	iconLead   = 22 // from an icon's left edge to its text
)

// labelled reports whether the control shows its text.
func (c *Control) labelled() bool { return !c.IconOnly && c.Slider == nil }

// paintControls sets every label at one size.
func (s *Screen) paintControls(p Painter) {
	scale := s.Layout.Unit * textScale
	for _, row := range s.Rows {
		for i := range row {
			if c := &row[i]; c.labelled() {
				scale = float64(line(c.Label, false, scale, c.Rect.W-6*s.Layout.Unit).scale)
			}
		}
	}
	for _, row := range s.Rows {
		s.paintRow(p, row, scale)
	}
}

// paintRow draws icons beside the labels if the whole row has room for them.
func (s *Screen) paintRow(p Painter, row []Control, scale float64) {
	u, icons := s.Layout.Unit, true
	for i := range row {
		c := &row[i]
		icons = icons && (!c.labelled() || line(c.Label, false, scale, c.Rect.W).width()+(iconLead+10)*u <= c.Rect.W)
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
