// Package neural is the network that values 4x4 boards, and its file.
//
// It looks at a board just after a slide. Each row, column and 2x2 square picks
// a vector, and the sum of the tiles picks two. The vectors add up to one hidden
// layer, whose positive values are squared: the first half of them raise the
// log-odds of the board's risk, and the second half lower them. So every part of
// the board is judged in the light of every other, which a sum of n-tuples cannot do.
package neural

import (
	"math/bits"

	"game2048/core"
	"game2048/core/coach/packed"
)

// Frame is the only one that the network knows.
var Frame, _ = packed.FrameOf(core.Size{Rows: 4, Cols: 4})

const (
	// Discount is how much less a loss counts for being a move further away.
	Discount = 0.998

	// Parts is the number of vectors that a board picks, each from a table of its own.
	Parts = 19

	// PartKeys is the length of each table, and Keys that of all in a row.
	PartKeys = 1 << 16
	Keys     = Parts * PartKeys

	// Width is the length of a vector.
	Width = 64

	// Sums is the number of biases: one for each even sum of tiles.
	Sums = 1 << packed.MaxTile

	// Gain is what a hidden value's square is multiplied by.
	Gain = 1.0 / 4

	lowestGap = 8 // that downgrading closes
)

// Features are the vectors and the bias that apply to a board.
type Features struct {
	Keys [Parts]uint32
	Sum  uint32
}

// Find puts the features of b into f. It is written out, since a loop costs
// more in wasm than the work in it.
func Find(b packed.Board, f *Features) {
	sum := uint32(b.Sum()) / 2 % Sums
	b, columns := upright(b.Downgraded(lowestGap))
	line := func(b packed.Board, part, row uint32) uint32 { return part<<16 | uint32(uint16(b>>(16*row))) }
	square := func(part, corner uint32) uint32 {
		cells := uint32(b >> (4 * corner))
		return part<<16 | cells&0xff | cells>>8&0xff00
	}
	// The last parts tell how many big tiles there are and how far the next has
	// come, and the stage of the game, which downgrading hides.
	progress := uint32(bits.OnesCount32(sum>>8))<<8 | sum&0xff
	f.Keys = [Parts]uint32{
		line(b, 0, 0), line(b, 1, 1), line(b, 2, 2), line(b, 3, 3),
		line(columns, 4, 0), line(columns, 5, 1), line(columns, 6, 2), line(columns, 7, 3),
		square(8, 0), square(9, 1), square(10, 2),
		square(11, 4), square(12, 5), square(13, 6),
		square(14, 8), square(15, 9), square(16, 10),
		17<<16 | progress, 18<<16 | sum>>7,
	}
	f.Sum = sum
}

// upright turns a board so that its big tiles lean most to the top, and next to
// the left. All symmetries of a board come out the same. It returns the transpose too.
func upright(b packed.Board) (rows, columns packed.Board) {
	columns = b.Transposed()
	up, left := lean(b), lean(columns)
	if up == 0 || left == 0 || up*up == left*left {
		b = Frame.Canonical(b)
		columns = b.Transposed()
		up, left = lean(b), lean(columns)
	}
	if left*left > up*up {
		b, up, left = columns, left, up
	}
	if up < 0 {
		b = b.Flipped()
	}
	if left < 0 {
		b = b.Mirrored()
	}
	return b, b.Transposed()
}

// lean is how much more the top of a board weighs than the bottom.
func lean(b packed.Board) int {
	outer := int(rowMass[uint16(b)]) - int(rowMass[b>>48])
	inner := int(rowMass[uint16(b>>16)]) - int(rowMass[uint16(b>>32)])
	return 3*outer + inner
}

// rowMass leaves out tiles up to 32, so that their coming and going never turns the board.
var rowMass = func() (masses [1 << 16]uint16) {
	for row := range masses {
		for cells := row; cells != 0; cells >>= 4 {
			excess := max(cells&packed.MaxTile-5, 0)
			masses[row] += uint16(excess * excess)
		}
	}
	return masses
}()
