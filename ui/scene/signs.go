package scene

import (
	"math"

	"game2048/ui/shape"
)

// Signs lie in the gaps between the cells and under the tiles, so they hide none.

func (s *Scene) paintMarks() {
	g := &s.grid
	for cell := range s.picture.Board.Area() {
		if s.picture.marked(cell) {
			thickness := math.Ceil(g.Gap * 0.42)
			s.frame.outline(g.centre(cell), g.Side, thickness, thickness, s.picture.Theme.Signal, 1)
		}
	}
}

// paintHint lights the side that the move goes to, and puts an arrow in each
// crossing of the gaps.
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
