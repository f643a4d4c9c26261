package core

import "slices"

// A bitLog is a row of numbers of any width, each with its lowest bit first.
// That is also their stored form, so saving a long game is a copy.
type bitLog struct {
	packed []byte
	len    int // in bits
}

// add appends the low bits of value.
func (l *bitLog) add(value uint64, width int) {
	for width > 0 {
		used := l.len % 8
		if used == 0 {
			l.packed = append(l.packed, 0)
		}
		n := min(width, 8-used)
		l.packed[l.len/8] |= byte(value&(1<<n-1)) << used
		value, width, l.len = value>>n, width-n, l.len+n
	}
}

// at reads a number of at most 56 bits. Bits past the end are zero.
func (l *bitLog) at(bit, width int) (value uint64) {
	for i := min((bit+width+7)/8, len(l.packed)) - 1; i >= bit/8; i-- {
		value = value<<8 | uint64(l.packed[i])
	}
	return value >> (bit % 8) & (1<<width - 1)
}

// cut keeps at most the first n bits.
func (l *bitLog) cut(n int) {
	n = min(n, l.len)
	l.packed, l.len = l.packed[:(n+7)/8], n
	if n%8 != 0 {
		l.packed[n/8] &= 1<<(n%8) - 1
	}
}

func (l *bitLog) clone() bitLog { return bitLog{slices.Clone(l.packed), l.len} }
