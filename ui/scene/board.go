package scene

import "game2048/core"

// cornerShare is a tile's corner radius, as a share of its side.
const cornerShare = 0.11

func (s *Screen) paintBoard(p Painter, elapsed, fade float64) {
	grid, m := s.Layout.Grid, &s.Motion
	radius := grid.Side*cornerShare + grid.Gap*0.7
	p.Box(grid.Board, radius, solid(s.Theme.Board))
	for cell := range s.Board.Area() {
		p.Box(grid.Cell(cell), grid.Side*cornerShare, solid(s.Theme.Cell))
	}
	if fade > 0 {
		p.Box(grid.Board, radius, Ink{s.bannerPaint().Fill, 0.8 * fade})
	}
	switch {
	case m.Kind == Slide && elapsed < slideTime:
		s.paintSliding(p, easeOut(elapsed/slideTime))
	case m.Kind == Rewind && elapsed < slideTime:
		s.paintSliding(p, 1-easeOut(elapsed/slideTime))
	default:
		s.paintSettled(p, elapsed)
	}
	if s.Arrow != nil {
		s.paintArrow(p, *s.Arrow)
	}
}

// paintSliding draws the tiles of the step a share t of the way to their ends.
func (s *Screen) paintSliding(p Painter, t float64) {
	step := &s.Motion.Step
	for cell, tile := range step.Before.Tiles() {
		if tile != 0 {
			from, to := s.Layout.Cell(cell), s.Layout.Cell(int(step.To[cell]))
			s.paintTile(p, tile, from.moved((to.X-from.X)*t, (to.Y-from.Y)*t), 1)
		}
	}
}

// paintSettled draws the tiles in their cells, popping, growing or nudged.
func (s *Screen) paintSettled(p Painter, elapsed float64) {
	m := &s.Motion
	pop := progress(elapsed-slideTime, popTime)
	for cell, tile := range s.Board.Tiles() {
		if tile == 0 {
			continue
		}
		place, grown := s.Layout.Cell(cell), 1.0
		switch {
		case m.Kind == Deal:
			grown = easeOut(progress(elapsed, popTime))
		case m.Kind == Nudge:
			x, y := heading(m.Step.Direction)
			push := bump(progress(elapsed, nudgeTime)) * s.Layout.Gap * 0.7
			place = place.moved(x*push, y*push)
		case m.Kind != Slide || pop == 1:
		case cell == int(m.Step.Spawn.Cell):
			grown = 0.25 + 0.75*easeOut(pop)
		case m.Step.Merged(cell):
			grown = 1 + 0.16*bump(pop)
		}
		s.paintTile(p, tile, place, grown)
	}
}

func (s *Screen) paintTile(p Painter, tile core.Tile, cell Rect, grown float64) {
	paint, box := s.Theme.Tile(tile), cell.Inset(cell.W*(1-grown)/2)
	shadow := Rect{box.X, box.Y + box.H*0.78, box.W, box.H * 0.25} // only as tall as its corners need
	p.Box(shadow, box.W*cornerShare, Ink{Alpha: 0.13})
	p.Box(box, box.W*cornerShare, solid(paint.Fill))
	s.face(tile).paint(p, cell, grown, solid(paint.Ink))
}

// paintArrow sets a badge on a crossing of the grid near side d, where it hides no number.
func (s *Screen) paintArrow(p Painter, d core.Direction) {
	grid := s.Layout.Grid
	pitch := grid.Side + grid.Gap
	crossing := func(toward float64, cells int) float64 {
		line := cells / 2
		if toward != 0 {
			line = max(1, int(toward)*(cells-1))
		}
		return grid.Gap/2 + float64(line)*pitch
	}
	dx, dy := heading(d)
	x, y := grid.Board.X+crossing(dx, s.Board.Cols), grid.Board.Y+crossing(dy, s.Board.Rows)
	radius := max(grid.Side*0.36, 14*s.Layout.Unit)
	badge := Rect{x - radius, y - radius, 2 * radius, 2 * radius}
	p.Box(badge, radius, solid(s.Theme.Page.Fill))
	p.Box(badge.Inset(radius*0.1), radius*0.9, solid(s.Theme.Accent.Fill))
	ArrowIcon(d).paint(p, x, y, radius*1.15, solid(s.Theme.Accent.Ink))
}
