package puzzle

import (
	"slices"

	"game2048/core"
)

const (
	side = 4
	area = side * side
)

// CornerCell is the bottom left one, where the home row begins.
const CornerCell = area - side

// A grid is a 4x4 board with one exponent in every four bits, row by row from
// the low end. The coach's packed board fills its tables at start-up, which the
// page cannot afford; this one learns a row when it first meets it.
type grid uint64

func pack(b core.Board) (g grid) {
	for cell, tile := range b.Tiles() {
		g = g.with(core.Spawn{Cell: uint8(cell), Tile: tile})
	}
	return g
}

func (g grid) at(cell int) core.Tile { return core.Tile(g >> (4 * cell) & 15) }

func (g grid) with(s core.Spawn) grid { return g | grid(s.Tile)<<(4*s.Cell) }

func (g grid) top() (top core.Tile) {
	for ; g != 0; g >>= 4 {
		top = max(top, g.at(0))
	}
	return top
}

func (g grid) cornered() bool { return g.at(CornerCell) == g.top() }

// census counts the cells that hold each tile; index 0 counts the empty ones.
func (g grid) census() (count [16]uint8) {
	for cell := range area {
		count[g.at(cell)]++
	}
	return count
}

// spawns yields every tile that can appear, the 2s first.
func (g grid) spawns(yield func(core.Spawn) bool) {
	for tile := core.Tile(1); tile <= 2; tile++ {
		for cell := range area {
			if g.at(cell) == 0 && !yield(core.Spawn{Cell: uint8(cell), Tile: tile}) {
				return
			}
		}
	}
}

// slidRows remembers what each row becomes: toward its low end, then toward its
// high end. Zero stands for a row not met yet.
var slidRows [1 << 16][2]uint16

// slide returns g after a move, without a spawn. It equals g if the move is not legal.
func (g grid) slide(d core.Direction) (slid grid) {
	vertical, end := d == core.Up || d == core.Down, 0
	if d == core.Right || d == core.Down {
		end = 1
	}
	if vertical {
		g = g.transposed()
	}
	for shift := 0; shift < 64; shift += 16 {
		row := uint16(g >> shift)
		if slidRows[row][end] == 0 && row != 0 {
			slidRows[row][end] = slideRow(row, end == 1)
		}
		slid |= grid(slidRows[row][end]) << shift
	}
	if vertical {
		return slid.transposed()
	}
	return slid
}

func slideRow(row uint16, reversed bool) (slid uint16) {
	var line [side]core.Tile
	for i := range line {
		line[i] = grid(row).at(i)
	}
	if reversed {
		slices.Reverse(line[:])
	}
	core.SlideLine(line[:], nil)
	if reversed {
		slices.Reverse(line[:])
	}
	for i, tile := range line {
		slid |= uint16(tile) << (4 * i)
	}
	return slid
}

func (g grid) transposed() grid {
	differ := (g ^ g>>12) & 0x0000f0f00000f0f0
	g ^= differ ^ differ<<12
	differ = (g ^ g>>24) & 0x00000000ff00ff00
	return g ^ differ ^ differ<<24
}
