// Package packed is the 4x4 board in one machine word, for search and training.
package packed

import (
	"math/bits"

	"game2048/core"
)

// Side is the number of rows and of columns.
const Side = 4

// MaxTile is the largest tile that a cell can hold.
const MaxTile = 15

// A Board holds one exponent in every four bits, row by row from the low end.
type Board uint64

// ones has the lowest bit of every cell set.
const ones = 0x1111111111111111

// Slides returns the board after a move in each direction, without a spawn.
// A move that is not legal leaves the board equal to b.
func (b Board) Slides() [4]Board {
	columns := b.Transposed()
	return [4]Board{
		core.Up:    columns.slide(&slidLeft).Transposed(),
		core.Right: b.slide(&slidRight),
		core.Down:  columns.slide(&slidRight).Transposed(),
		core.Left:  b.slide(&slidLeft),
	}
}

func (b Board) slide(slid *[rowCount]uint16) Board {
	return Board(slid[uint16(b)]) | Board(slid[uint16(b>>16)])<<16 | Board(slid[uint16(b>>32)])<<32 | Board(slid[b>>48])<<48
}

// Empty returns a board with a 2 on every cell that is empty in b.
func (b Board) Empty() Board {
	b |= b >> 2
	return ^(b | b>>1) & ones
}

// Spawn adds a tile by the classic rules, chosen by 64 random bits. The board
// must have an empty cell.
func (b Board) Spawn(random uint64) Board {
	empty := b.Empty()
	for skip := (random >> 32) * uint64(bits.OnesCount64(uint64(empty))) >> 32; skip > 0; skip-- {
		empty &= empty - 1
	}
	tile := empty & -empty
	if uint32(random) < 1<<32/10 {
		tile *= 2
	}
	return b | tile
}

// Transposed swaps rows and columns.
func (b Board) Transposed() Board { return b.swap(0x0000f0f00000f0f0, 12).swap(0x00000000ff00ff00, 24) }

// Mirrored swaps left and right.
func (b Board) Mirrored() Board { return b.swap(0x0f0f0f0f0f0f0f0f, 4).swap(0x00ff00ff00ff00ff, 8) }

// Flipped swaps top and bottom.
func (b Board) Flipped() Board { return (b>>32 | b<<32).swap(0x0000ffff0000ffff, 16) }

// swap exchanges the bits of mask with those that lie distance above them.
func (b Board) swap(mask Board, distance uint) Board {
	differ := (b ^ b>>distance) & mask
	return b ^ differ ^ differ<<distance
}
