package neural

import (
	"encoding/binary"
	"math/bits"
)

// Numbers are written lowest bit first. A Rice code keeps the low bits of a
// number as they are, and before them the rest as that many zeros and a one.

type bitWriter struct {
	data  []byte
	count int
}

func (w *bitWriter) write(n uint, width int) {
	for bit := range width {
		if w.count%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.count/8] |= byte(n>>bit&1) << (w.count % 8)
		w.count++
	}
}

func (w *bitWriter) writeRice(n uint, low int) {
	w.write(0, int(n>>low))
	w.write(n<<1|1, low+1)
}

// A bitReader reads zeros past the end.
type bitReader struct {
	data  []byte
	count int
}

// windowBits is how many bits of a window are sure to be of use.
const windowBits = 56

func (r *bitReader) window() uint64 {
	rest := r.data[min(r.count/8, len(r.data)):]
	if len(rest) < 8 {
		var last [8]byte
		copy(last[:], rest)
		rest = last[:]
	}
	return binary.LittleEndian.Uint64(rest) >> (r.count % 8)
}

func (r *bitReader) read(width int) uint {
	n := uint(r.window()) & (1<<width - 1)
	r.count += width
	return n
}

// readRice reads a code of at most windowBits.
func (r *bitReader) readRice(low int) uint {
	window := r.window()
	high := bits.TrailingZeros64(window)
	r.count += high + 1 + low
	return uint(high)<<low | uint(window>>(high+1))&(1<<low-1)
}

// bytesLeft is negative after a read past the end.
func (r *bitReader) bytesLeft() int { return len(r.data) - (r.count+7)/8 }

// zigzag makes numbers near zero small, whatever their sign.
func zigzag(n int) uint   { return uint(n<<1 ^ n>>(bits.UintSize-1)) }
func unzigzag(n uint) int { return int(n>>1) ^ -int(n&1) }
