package scene

import "game2048/ui/theme"

// bannerPaint is gold for a win.
func (s *Screen) bannerPaint() theme.Paint {
	const gold = 7
	if s.Banner.Won {
		return s.Theme.Tile(gold)
	}
	return s.Theme.Loss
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
		if choice := s.Banner.Choice; choice != nil {
			s.paintRow(p, []Control{*choice}, u*textScale)
		}
	case s.Gauges != nil:
		weights, scale := make([]float64, len(s.Gauges)), line("100%", false, u*textScale, box.W/4-iconLead*u).scale
		for i, gauge := range s.Gauges {
			if weights[i] = 1; gauge.Best {
				weights[i] = 1.3
			}
		}
		for i, place := range split(centred(box, box.W, 32*u), 0, weights) {
			gauge, ink := s.Gauges[i], s.Theme.Muted
			if gauge.Best {
				ink = s.Theme.Accent.Ink
				p.Box(place, place.H/2, solid(s.Theme.Accent.Fill))
			}
			s.paintLabel(p, place, ArrowIcon(gauge.Direction), line(gauge.Text, false, float64(scale), place.W), ink)
		}
	default:
		caption, _ := paragraph(s.Caption, u*textScale, box)
		caption.paint(p, x, y, solid(s.Theme.Muted))
	}
}
