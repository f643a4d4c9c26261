package packed

import (
	"slices"

	"game2048/core"
)

const rowCount = 1 << (4 * Side)

// What every possible row slides to, and its census.
var (
	slidLeft, slidRight [rowCount]uint16
	rowCensus           [rowCount]struct{ sum, present uint32 }
)

func init() {
	for row := range rowCount {
		var left [Side]core.Tile
		for i := range left {
			left[i] = core.Tile(row >> (4 * i) & MaxTile)
		}
		c := takeCensus(left[:])
		rowCensus[row].sum, rowCensus[row].present = uint32(c.sum), uint32(c.present)

		right := left
		core.SlideLine(left[:], nil)
		slices.Reverse(right[:])
		core.SlideLine(right[:], nil)
		slices.Reverse(right[:])
		slidLeft[row], slidRight[row] = uint16(pack(left[:])), uint16(pack(right[:]))
	}
}

// pack puts tiles into cells from the low end. Those above MaxTile become MaxTile.
func pack(tiles []core.Tile) (b Board) {
	for i, tile := range tiles {
		b |= Board(min(tile, MaxTile)) << (4 * i)
	}
	return b
}
