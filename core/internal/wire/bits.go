package wire

import "slices"

// Bits is a row of numbers of any width, each with its lowest bit first.
// That is also their stored form, so saving a long game is a copy.
type Bits struct {
	Packed []byte
	Len    int // in bits
}

// Widest is the most bits that At reads.
const Widest = 56

// Add appends the low bits of value.
func (b *Bits) Add(value uint64, width int) {
	for width > 0 {
		used := b.Len % 8
		if used == 0 {
			b.Packed = append(b.Packed, 0)
		}
		n := min(width, 8-used)
		b.Packed[b.Len/8] |= byte(value&(1<<n-1)) << used
		value, width, b.Len = value>>n, width-n, b.Len+n
	}
}

// At reads a number that begins at a bit. Bits past the end are zero.
func (b *Bits) At(bit, width int) uint64 {
	p := b.Packed[min(bit/8, len(b.Packed)):]
	if len(p) < 8 {
		var last [8]byte
		copy(last[:], p)
		p = last[:]
	}
	// encoding/binary would do this, but it brings reflect into the page.
	word := uint64(p[0]) | uint64(p[1])<<8 | uint64(p[2])<<16 | uint64(p[3])<<24 |
		uint64(p[4])<<32 | uint64(p[5])<<40 | uint64(p[6])<<48 | uint64(p[7])<<56
	return word >> (bit % 8) & (1<<width - 1)
}

// Cut keeps at most the first n bits.
func (b *Bits) Cut(n int) {
	n = min(n, b.Len)
	b.Packed, b.Len = b.Packed[:(n+7)/8], n
	if n%8 != 0 {
		b.Packed[n/8] &= 1<<(n%8) - 1
	}
}

// Clone returns a copy that shares no memory.
func (b *Bits) Clone() Bits { return Bits{slices.Clone(b.Packed), b.Len} }
