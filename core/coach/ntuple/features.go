// Package ntuple is the n-tuple network that values 4x4 boards, and its file.
//
// The network looks at a board just after a slide and gives its risk: how often
// a training game ended soon after such a board. The weights of the board's
// features add up to the log-odds of that risk.
package ntuple

import "game2048/core/coach/packed"

// Four shapes of six cells judge the small tiles, and see all tiles from 1024 up
// as one symbol. Two shapes of four cells see every tile, and so judge the order
// of the big ones. Each shape is laid on the board in all eight symmetries.
const (
	symbols   = 11
	pairs     = symbols * symbols
	sixTable  = pairs * pairs * pairs
	fourTable = 1 << 16

	// Size is the number of weights.
	Size = 4*sixTable + 2*fourTable
)

// Features are the indices of the weights that apply to a board.
type Features [6 * 8]uint32

// pairOf numbers the symbols of the two cells in a byte.
var pairOf = func() (table [256]uint32) {
	for cells := range uint32(len(table)) {
		table[cells] = min(cells>>4, symbols-1)*symbols + min(cells&15, symbols-1)
	}
	return table
}()

// Set finds the features of b.
func (f *Features) Set(b packed.Board) {
	b = b.Downgraded()
	t := b.Transposed()
	bm, tm := b.Mirrored(), t.Mirrored()
	for i, v := range &[8]packed.Board{b, bm, b.Flipped(), bm.Flipped(), t, tm, t.Flipped(), tm.Flipped()} {
		// Cells are named in hexadecimal, row by row.
		c01, c23, c45, c67, c89 := pairOf[uint8(v)], pairOf[uint8(v>>8)], pairOf[uint8(v>>16)], pairOf[uint8(v>>24)], pairOf[uint8(v>>32)]
		c12, c56, c9a := pairOf[uint8(v>>4)], pairOf[uint8(v>>20)], pairOf[uint8(v>>36)]
		f[i] = six(0, c01, c23, c45)
		f[i+8] = six(1, c89, c45, c67)
		f[i+16] = six(2, c01, c45, c89)
		f[i+24] = six(3, c12, c56, c9a)
		f[i+32] = 4*sixTable + uint32(uint16(v))
		f[i+40] = 4*sixTable + fourTable + uint32(uint16(v>>16))
	}
}

func six(table, a, b, c uint32) uint32 { return table*sixTable + a*(pairs*pairs) + b*pairs + c }
