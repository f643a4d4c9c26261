package scene

import (
	"math"
	"strconv"

	"game2048/core"
)

func (s *Screen) paintHeader(p Painter, elapsed float64) {
	s.paintTitle(p)
	u, scale := s.Layout.Unit, s.Stats[0].Rect.H/27
	for _, stat := range s.Stats {
		scale = float64(line(stat.Text, true, scale, stat.Rect.W-8*u).scale)
	}
	for _, stat := range s.Stats {
		box := stat.Rect
		x, _ := box.Centre()
		p.Box(box, cardRadius*u, solid(s.Theme.Card.Fill))
		line(stat.Label, false, u*1.1, box.W-4*u).paint(p, x, box.Y+box.H*0.27, solid(s.Theme.Muted))
		line(stat.Text, true, scale, box.W-8*u).paint(p, x, box.Y+box.H*0.66, solid(s.Theme.Card.Ink))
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
