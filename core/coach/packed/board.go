// Package packed is a board of up to 4x4 in one machine word, for search and training.
package packed

import (
	"math/bits"

	"game2048/core"
)

// Side is the most rows and columns.
const Side = 4

// MaxTile is the largest tile that a cell can hold.
const MaxTile = 15

// A Board holds one exponent in every four bits, in four rows of four from the low end.
type Board uint64

// ones has the lowest bit of every cell set.
const ones = 0x1111111111111111

// empty has the lowest bit of every empty cell set, in the frame or not.
func (b Board) empty() Board {
	b |= b >> 2
	return ^(b | b>>1) & ones
}

// Reaches reports whether some tile is at least this one.
func (b Board) Reaches(tile core.Tile) bool { return b.census().present>>tile != 0 }

// Top is the largest tile.
func (b Board) Top() core.Tile { return core.Tile(bits.Len64(b.census().present >> 1)) }

// Sum adds up the tiles' values. No slide changes it.
func (b Board) Sum() int { return int(b.census().sum) }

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
