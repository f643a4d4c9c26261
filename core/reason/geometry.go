package reason

import (
	"math/bits"

	"game2048/core"
)

// outside is the cell beyond an edge.
const outside = -1

func bit(cell int) uint64 { return 1 << cell }

func opposite(d core.Direction) core.Direction { return (d + 2) % 4 }

func slid(board core.Board, d core.Direction) core.Board {
	board.Slide(d)
	return board
}

// beside is the cell next to this one in direction d, or outside.
func beside(size core.Size, cell int, d core.Direction) int {
	row, col := cell/size.Cols, cell%size.Cols
	switch {
	case d == core.Up && row > 0:
		return cell - size.Cols
	case d == core.Down && row < size.Rows-1:
		return cell + size.Cols
	case d == core.Left && col > 0:
		return cell - 1
	case d == core.Right && col < size.Cols-1:
		return cell + 1
	}
	return outside
}

// facing is the first cell with a tile in direction d, or outside.
func facing(b *core.Board, cell int, d core.Direction) int {
	cell = beside(b.Size, cell, d)
	for cell != outside && b.Cells[cell] == 0 {
		cell = beside(b.Size, cell, d)
	}
	return cell
}

// ray lists the cells from this one to the edge in direction d.
func ray(size core.Size, cell int, d core.Direction) []int {
	cells := make([]int, 0, core.MaxSide)
	for ; cell != outside; cell = beside(size, cell, d) {
		cells = append(cells, cell)
	}
	return cells
}

// holding is the mask of the cells that hold this tile.
func holding(b *core.Board, tile core.Tile) (mask uint64) {
	for cell, t := range b.Tiles() {
		if t == tile {
			mask |= bit(cell)
		}
	}
	return mask
}

func emptyCount(b *core.Board) int { return bits.OnesCount64(holding(b, 0)) }

// cornerOfTop is the mask of the corners that hold the largest tile.
func cornerOfTop(b *core.Board) uint64 {
	corners := bit(0) | bit(b.Cols-1) | bit(b.Area()-b.Cols) | bit(b.Area()-1)
	return holding(b, b.Top()) & corners
}

// origins is the mask of the tiles that a slide brings to these cells.
func origins(b core.Board, d core.Direction, cells uint64) (mask uint64) {
	for first := range b.Tiles() {
		if beside(b.Size, first, d) != outside {
			continue
		}
		line := ray(b.Size, first, opposite(d))
		var tiles [core.MaxSide]core.Tile
		var ends [core.MaxSide]uint8
		for i, cell := range line {
			tiles[i] = b.Cells[cell]
		}
		core.SlideLine(tiles[:len(line)], ends[:])
		for i, cell := range line {
			if b.Cells[cell] != 0 && cells&bit(line[ends[i]]) != 0 {
				mask |= bit(cell)
			}
		}
	}
	return mask
}

// A home is the corner that a player builds in, and the row that they fill first.
type home struct {
	corner          int
	row             []int // from the corner; it may be a column
	toRow, toCorner core.Direction
	held            bool // the corner holds the largest tile, and that is big
}

// homeOf picks the edge whose tiles add up to most, among those that start from
// the largest tile if that is in a corner, and the end of it with the larger tile.
func homeOf(b *core.Board) (best home) {
	held := cornerOfTop(b)
	var most uint64
	for _, toRow := range [...]core.Direction{core.Down, core.Up, core.Left, core.Right} {
		for _, toCorner := range [...]core.Direction{(toRow + 1) % 4, (toRow + 3) % 4} {
			corner := end(b.Size, end(b.Size, 0, toRow), toCorner)
			row := ray(b.Size, corner, opposite(toCorner))
			var sum uint64
			for _, cell := range row {
				sum += b.Cells[cell].Value()
			}
			heavier := best.row == nil || sum > most || sum == most && b.Cells[corner] > b.Cells[best.corner]
			if heavier && (held == 0 || held&bit(corner) != 0) {
				best, most = home{corner, row, toRow, toCorner, held != 0 && b.Top() >= big}, sum
			}
		}
	}
	return best
}

// end is the last cell from this one in direction d.
func end(size core.Size, cell int, d core.Direction) int {
	cells := ray(size, cell, d)
	return cells[len(cells)-1]
}
