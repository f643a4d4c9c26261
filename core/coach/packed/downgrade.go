package packed

import (
	"math/bits"

	"game2048/core"
)

// A census is the sum of some tiles' values, and the set of those values.
type census struct{ sum, present uint64 }

func takeCensus(tiles []core.Tile) (c census) {
	for _, tile := range tiles {
		c.sum += tile.Value()
		c.present |= tile.Value()
	}
	return c
}

func (b Board) census() census {
	r0, r1, r2, r3 := rowCensus[uint16(b)], rowCensus[uint16(b>>16)], rowCensus[uint16(b>>32)], rowCensus[b>>48]
	return census{uint64(r0.sum + r1.sum + r2.sum + r3.sum), uint64(r0.present | r1.present | r2.present | r3.present)}
}

// spareGaps is the set of values that can be taken out of the scale of tiles.
// A gap is a value from lowest up to the top tile that is neither on the board
// nor what smaller tiles add up to. Merges stop at the first gap, so for now the
// others make no difference.
func (c census) spareGaps(lowest core.Tile) uint64 {
	belowTop := uint64(1)<<bits.Len64(c.present) - 1
	gaps := ^(c.sum | c.present) & belowTop &^ (1<<(lowest%64) - 1)
	return gaps & (gaps - 1)
}

// Downgraded closes every gap from lowest up, but the first, by halving the tiles above it.
// Boards from all stages of a game that play alike thus become the same board.
func (b Board) Downgraded(lowest core.Tile) Board {
	const lowCells, bytes = 0x0f0f0f0f0f0f0f0f, 0x0101010101010101
	even, odd := b&lowCells, b>>4&lowCells
	for gaps := b.census().spareGaps(lowest); gaps != 0; gaps &= gaps - 1 {
		// Adding this carries into the fifth bit of the cells above the gap.
		lift := Board(MaxTile-bits.TrailingZeros64(gaps)) * bytes
		b -= (even+lift)>>4&bytes | (odd+lift)&(bytes<<4)
	}
	return b
}

// maxSum leaves room for the spawns of any search below a tile that no cell can hold.
const maxSum = 2<<MaxTile - 64

// Full reports whether the tiles add up to nearly more than one cell can hold.
// Beyond that, slides may be wrong.
func (b Board) Full() bool { return b.census().sum > maxSum }

// makeRoom closes the highest gaps among tiles until they would not be Full, and
// reports whether there were enough.
func makeRoom(tiles []core.Tile) bool {
	const lowest = 5 // smaller gaps come and go within a few moves
	for c := takeCensus(tiles); c.sum > maxSum; c = takeCensus(tiles) {
		gaps := c.spareGaps(lowest)
		if gaps == 0 {
			return false
		}
		for i, tile := range tiles {
			if tile.Value() > gaps {
				tiles[i]--
			}
		}
	}
	return true
}
