package scene

import (
	"math"

	"game2048/ui/shape"
	"game2048/ui/theme"
)

// paintEmptyMarks paints the marks that have no tile to carry them.
func (s *Scene) paintEmptyMarks() {
	for cell, tile := range s.picture.Board.Tiles() {
		if tile == 0 && s.picture.marked(cell) {
			s.paintMark(s.grid.centre(cell), s.grid.Side, s.picture.Theme.Signal)
		}
	}
}

// paintMark lines the inside of a cell's edge, and leaves the gaps to the hint.
func (s *Scene) paintMark(at point, side float64, color theme.Color) {
	s.frame.outline(at, side, -side*0.025, max(side*0.04, 1.5*s.grid.Ratio), color, 1)
}

// paintHint lights the side that the move goes to, and puts an arrow in each
// crossing of the gaps, where it hides no tile.
func (s *Scene) paintHint() {
	if s.picture.Hint == nil {
		return
	}
	g, size, color := &s.grid, s.picture.Board.Size, s.picture.Theme.Signal
	ahead := heading(*s.picture.Hint)
	aside := point{-ahead.y, ahead.x}
	length, lanes := float64(size.Cols), float64(size.Rows)
	if ahead.x == 0 {
		length, lanes = lanes, length
	}
	middle := g.centre(0).mix(g.centre(size.Area()-1), 0.5)
	// place counts cells from the middle of the board.
	place := func(forward, sideways float64) point {
		return middle.plus(ahead.times(forward * g.pitch())).plus(aside.times(sideways * g.pitch()))
	}
	line := func(from, to point, width float64) *shape.Shape {
		dx, dy := to.x-from.x, to.y-from.y
		stroke := s.frame.box(from.mix(to, 0.5), width, math.Hypot(dx, dy)+width, width/2, color, 1)
		stroke.Angle = float32(math.Atan2(dx, -dy))
		return stroke
	}
	edge := length/2 + g.Gap*0.1/g.pitch()
	line(place(edge, 0.25-lanes/2), place(edge, lanes/2-0.25), g.Gap*0.5)
	arm, width := g.Gap*0.68, g.Gap*0.5
	for lane := 1 - lanes/2; lane < lanes/2; lane++ {
		for crossing := 1 - length/2; crossing < length/2; crossing++ {
			tip := place(crossing, lane).plus(ahead.times(arm * 0.86))
			back := tip.plus(ahead.times(-arm))
			line(place(crossing-0.7, lane), tip, width).Bottom = uint32(s.picture.Theme.Board)
			line(back.plus(aside.times(arm)), tip, width)
			line(back.plus(aside.times(-arm)), tip, width)
		}
	}
}
