package neural

import (
	"math/bits"

	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
)

const (
	// Scale is the whole number that stands for a weight of 1.
	Scale = 2048

	// Go's wasm has no vector instructions, so four weights share a word, 16
	// bits each, and one addition serves them all.
	lanes    = 4
	words    = Width / lanes
	laneTops = 0x8000_8000_8000_8000
)

// A vector's words are the sums of their signed weights, each shifted to its lane.
type vector [2][words / 2]uint64

func (v *vector) add(column uint, weight int) {
	word := column / lanes % words
	v[word/(words/2)][word%(words/2)] += uint64(weight) << (16 * (column % lanes))
}

// A part holds the vectors of the keys that play has met.
type part struct {
	places  [PartKeys]uint16 // in vectors, by key
	vectors []vector         // the first is zeros, for the keys that have none
}

func (p *part) at(key uint32) *vector { return &p.vectors[p.places[key%PartKeys]] }

// A Network values boards.
type Network struct {
	parts  [Parts]part
	biases [Sums]int16
}

// Risk values a board just after a slide: the chance that a player who does not
// search loses, where a loss counts for Discount times less with each move that it is away.
func (n *Network) Risk(b packed.Board) float32 {
	var f Features
	Find(b, &f)
	p, k := &n.parts, &f.Keys
	picked := [Parts]*vector{
		p[0].at(k[0]), p[1].at(k[1]), p[2].at(k[2]), p[3].at(k[3]), p[4].at(k[4]), p[5].at(k[5]), p[6].at(k[6]),
		p[7].at(k[7]), p[8].at(k[8]), p[9].at(k[9]), p[10].at(k[10]), p[11].at(k[11]), p[12].at(k[12]),
		p[13].at(k[13]), p[14].at(k[14]), p[15].at(k[15]), p[16].at(k[16]), p[17].at(k[17]), p[18].at(k[18]),
	}
	const fineBits, squared = 8, int(Scale * Scale / Gain) // what the energy is for log-odds of 1
	logOdds := energy(&picked, 0) - energy(&picked, 1) + int(n.biases[f.Sum%Sums])*(squared/Scale)
	return weights.FineLogistic(logOdds/(squared/weights.Unit>>fineBits), fineBits)
}

// energy adds up one half of some vectors, and then the squares of the positive results.
func energy(picked *[Parts]*vector, half int) int {
	// Lanes count from their middle, so that none borrows from the next.
	w := &picked[0][half&1]
	a, b, c, d := laneTops+w[0], laneTops+w[1], laneTops+w[2], laneTops+w[3]
	e, f, g, h := laneTops+w[4], laneTops+w[5], laneTops+w[6], laneTops+w[7]
	for i := 1; i < Parts; i += 3 {
		x, y, z := &picked[i][half&1], &picked[i+1][half&1], &picked[i+2][half&1]
		a, b, c, d = a+x[0]+y[0]+z[0], b+x[1]+y[1]+z[1], c+x[2]+y[2]+z[2], d+x[3]+y[3]+z[3]
		e, f, g, h = e+x[4]+y[4]+z[4], f+x[5]+y[5]+z[5], g+x[6]+y[6]+z[6], h+x[7]+y[7]+z[7]
	}
	return squares(a) + squares(b) + squares(c) + squares(d) + squares(e) + squares(f) + squares(g) + squares(h)
}

// squares adds up the squares of the lanes that lie above their middle.
func squares(word uint64) int {
	const everyOther = 0x0000_ffff_0000_ffff
	above := word & laneTops
	word &= above - above>>15
	even, odd := word&everyOther, word>>16&everyOther
	// Two numbers times the same two swapped have the sum of their squares in the upper half.
	return int((even*bits.RotateLeft64(even, 32) + odd*bits.RotateLeft64(odd, 32)) >> 32)
}
