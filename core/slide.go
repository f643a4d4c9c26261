package core

// SlideLine is the merge rule. It slides line toward index 0 in place, merging
// equal neighbours from that end and each tile at most once, and returns the
// sum of the merged tiles' values. If to is not nil, to[i] receives the index
// at which the tile that stood at i ends.
func SlideLine(line []Tile, to []uint8) (points uint64) {
	filled := 0
	var open Tile // the last tile placed, while it may still merge
	for i, tile := range line {
		if tile == 0 {
			continue
		}
		line[i] = 0
		if tile == open {
			line[filled-1] = tile + 1
			points += (tile + 1).Value()
			open = 0
		} else {
			line[filled] = tile
			filled++
			open = tile
		}
		if to != nil {
			to[i] = uint8(filled - 1)
		}
	}
	return points
}

// Slide moves every tile toward d in place, without spawning.
func (b *Board) Slide(d Direction) (points uint64, moved bool) { return b.slide(d, nil) }

// slide is Slide that can also tell, in to, the cell where each tile ends.
func (b *Board) slide(d Direction, to *[MaxCells]uint8) (points uint64, moved bool) {
	var tiles [MaxSide]Tile
	var ends [MaxSide]uint8
	first, along, across, length, count := b.lines(d)
	for ; count > 0; count, first = count-1, first+across {
		line := tiles[:length]
		for i := range line {
			line[i] = b.Cells[first+i*along]
		}
		points += SlideLine(line, ends[:])
		for i, tile := range line {
			cell := first + i*along
			if to != nil && b.Cells[cell] != 0 {
				to[cell] = uint8(first + int(ends[i])*along)
			}
			if b.Cells[cell] != tile {
				b.Cells[cell], moved = tile, true
			}
		}
	}
	return points, moved
}

// lines cuts the board into count lines of length cells that begin at side d.
// The first begins at cell first; along steps within a line, across to the next.
func (s Size) lines(d Direction) (first, along, across, length, count int) {
	switch d {
	case Up:
		return 0, s.Cols, 1, s.Rows, s.Cols
	case Down:
		return s.Area() - s.Cols, -s.Cols, 1, s.Rows, s.Cols
	case Left:
		return 0, 1, s.Cols, s.Cols, s.Rows
	default:
		return s.Cols - 1, -1, s.Cols, s.Cols, s.Rows
	}
}

// Step tells what sliding toward d does, before any new tile. Its points are the sum of the merged tiles.
func (b Board) Step(d Direction) (step Step, moved bool) {
	step = Step{Direction: d, Before: b, After: b}
	step.Points, moved = step.After.slide(d, &step.To)
	return step, moved
}
