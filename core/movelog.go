package core

// A moveLog packs four moves into a byte, the first in the low bits. That is
// also their stored form, so saving a long game is one copy.
type moveLog struct {
	packed []byte
	len    int
}

func (l *moveLog) at(i int) Direction { return Direction(l.packed[i/4] >> (i % 4 * 2) & 3) }

func (l *moveLog) add(d Direction) {
	if l.len%4 == 0 {
		l.packed = append(l.packed, 0)
	}
	l.packed[l.len/4] |= byte(d) << (l.len % 4 * 2)
	l.len++
}

// cut keeps the first n moves.
func (l *moveLog) cut(n int) {
	l.packed, l.len = l.packed[:(n+3)/4], n
	if n%4 != 0 {
		l.packed[n/4] &= 1<<(n%4*2) - 1
	}
}
