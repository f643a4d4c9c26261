package neural

import (
	"math/bits"

	"game2048/core/internal/wire"
)

// A Rice code keeps the low bits of a number as they are, and before them the
// rest as that many zeros and a one.

type bitWriter struct{ wire.Bits }

func (w *bitWriter) writeRice(n uint64, low int) {
	w.Add(0, int(n>>low))
	w.Add(n<<1|1, low+1)
}

// A bitReader reads zeros past the end.
type bitReader struct {
	wire.Bits
	next   int
	window uint64 // the bits from next up to end, which serve many short codes
	end    int
}

func (r *bitReader) read(width int) uint64 {
	r.next, r.end = r.next+width, 0
	return r.At(r.next-width, width)
}

// readRice reads a code of at most wire.Widest bits.
func (r *bitReader) readRice(low int) uint64 {
	high := bits.TrailingZeros64(r.window)
	if r.next+high+1+low > r.end {
		r.window, r.end = r.At(r.next, wire.Widest), r.next+wire.Widest
		high = bits.TrailingZeros64(r.window)
	}
	rest := r.window >> uint(high+1)
	r.next, r.window = r.next+high+1+low, rest>>uint(low)
	return uint64(high)<<uint(low) | rest&(1<<uint(low)-1)
}

// bytesLeft is negative after a read past the end.
func (r *bitReader) bytesLeft() int { return len(r.Packed) - (r.next+7)/8 }

// zigzag makes numbers near zero small, whatever their sign.
func zigzag(n int) uint64   { return uint64(n<<1 ^ n>>(bits.UintSize-1)) }
func unzigzag(n uint64) int { return int(n>>1) ^ -int(n&1) }
