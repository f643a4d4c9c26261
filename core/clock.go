package core

import (
	"math/bits"

	"game2048/core/internal/wire"
)

// Millis is a span of time in milliseconds.
type Millis int64

// Bounds of a move's time.
const (
	Untimed Millis = -1            // stands for a time that is not known, as does any negative one
	MaxTook Millis = 4_000_000_000 // 46 days; a longer time counts as this
)

// A game keeps its times as hundredths of a second, in wire.Bits.
//
// A time is the number hundredths+1, or 0 if unknown, in the exponential Golomb
// code of order 6: 7 bits up to 0.62 s, 9 up to 1.9 s, 11 up to 4.46 s. The first
// time, and one after an unknown, is led by a bit that tells whether it is known
// and stands alone if not. So unknown times are all zeros, which storage trims.
const (
	hundredth   = Millis(10)
	golombOrder = 6
	maxCodeBits = 29 // enough for MaxTook
)

// A clock is a place in the log of times, and the sum of those before it.
type clock struct {
	bit     int
	running bool // the last time was known
	gap     bool // some time was not
	elapsed Millis
}

// write appends a time that is a whole number of hundredths, or Untimed. The
// clock must be at the end of the log, and stays where it is.
func (c *clock) write(log *wire.Bits, took Millis) {
	code := uint64(1 << golombOrder)
	if took >= 0 {
		code += uint64(took/hundredth) + 1
	}
	if !c.running {
		if took < 0 {
			log.Add(0, 1)
			return
		}
		log.Add(1, 1)
	}
	width := bits.Len64(code) - 1
	ones := width - golombOrder
	log.Add(1<<ones-1, ones+1)
	log.Add(code, width)
}

// read passes one time and returns it.
func (c *clock) read(log *wire.Bits) Millis {
	if !c.running {
		c.running = log.At(c.bit, 1) == 1
		c.bit++
	}
	took := Untimed
	if c.running {
		ones := bits.TrailingZeros64(^log.At(c.bit, maxCodeBits-golombOrder))
		width := golombOrder + ones
		code := 1<<width | log.At(c.bit+ones+1, width)
		took = Millis(code-1<<golombOrder)*hundredth - hundredth
		c.bit += ones + 1 + width
	}
	if took < 0 {
		c.running, c.gap = false, true
		return Untimed
	}
	c.elapsed += took
	return took
}

// round makes a time whole hundredths. What it drops goes to the next move, so
// that sums do not drift.
func (g *Game) round(took Millis) Millis {
	if took < 0 {
		return Untimed
	}
	exact := min(took, MaxTook) + g.carry
	rounded := (exact + hundredth/2) / hundredth * hundredth
	g.carry = exact - rounded
	return rounded
}

// Took is how long the move from position n took, for n below Len, and whether
// that is known.
func (g *Game) Took(n int) (Millis, bool) {
	c := g.clockAt(n)
	took := c.read(&g.times)
	return max(took, 0), took >= 0
}

// Elapsed is the sum of the known times of the first n moves, for n up to Len,
// and whether all are known. It is within 5 ms of the sum of the times given.
func (g *Game) Elapsed(n int) (Millis, bool) {
	c := g.clockAt(n)
	return c.elapsed, !c.gap
}

func (g *Game) clockAt(n int) clock {
	from := g.nearest(n)
	c := from.clock
	for range n - from.moves {
		c.read(&g.times)
	}
	return c
}
