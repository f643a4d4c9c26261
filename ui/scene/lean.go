package scene

import (
	"math"

	"game2048/core"
)

// A pull is what a finger does to a board.
type pull struct {
	board     core.Board
	direction core.Direction
	distance  float64 // in CSS pixels
	cells     uint64  // those whose tiles would move
}

// newPull counts only how far one axis leads the other, so that the tiles pass
// through rest when the finger changes its mind.
func newPull(board core.Board, lean Lean) pull {
	p := pull{board: board, distance: math.Abs(math.Abs(lean.X) - math.Abs(lean.Y))}
	switch {
	case p.distance == 0:
		return pull{}
	case lean.X > math.Abs(lean.Y):
		p.direction = core.Right
	case -lean.X > math.Abs(lean.Y):
		p.direction = core.Left
	case lean.Y > 0:
		p.direction = core.Down
	}
	p.cells = movers(board, p.direction)
	return p
}

// movers finds the tiles that a slide moves: those with a changed cell ahead of them.
func movers(board core.Board, d core.Direction) (cells uint64) {
	after := board
	after.Slide(d)
	dx, dy := int(heading(d).x), int(heading(d).y)
	for cell, tile := range board.Tiles() {
		x, y := cell%board.Cols+dx, cell/board.Cols+dy
		for ; tile != 0 && 0 <= x && x < board.Cols && 0 <= y && y < board.Rows; x, y = x+dx, y+dy {
			if ahead := y*board.Cols + x; board.Cells[ahead] != after.Cells[ahead] {
				cells |= 1 << cell
			}
		}
	}
	return cells
}

// offset is how far a cell's tile follows the finger: closely at first, and then
// less and less, as on a rubber band.
func (p *pull) offset(cell int, grid *Grid) point {
	if p.cells>>cell&1 == 0 {
		return point{}
	}
	limit, drag := grid.pitch()*0.3, p.distance*grid.Ratio*0.7
	return heading(p.direction).times(limit * drag / (drag + limit))
}
