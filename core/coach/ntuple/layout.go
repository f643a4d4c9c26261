// Package ntuple is the n-tuple networks that value boards up to 3x4, and their file.
//
// A network looks at a board just after a slide. Each of its shapes, laid on the
// board in every symmetry, picks one weight, and the weights add up to the
// log-odds of the board's risk.
package ntuple

import (
	"game2048/core"
	"game2048/core/coach/packed"
)

// A shape is two or three pairs of cells that lie side by side, each named by
// its left cell: 0 to 3 in the top row, 4 to 7 in the next, and so on.
type shape []uint8

// A Layout says which weights a network has, and which of them apply to a board.
type Layout struct {
	packed.Frame

	// Target, unless 0, makes the risk that of missing this tile. Otherwise it is
	// the risk of losing soon: a loss counts for Discount times less with each
	// move that it is away.
	Target core.Tile

	// Size is the number of weights.
	Size int

	// Sums is the number of a Network's floors: one for each even sum of tiles, or none.
	Sums int

	lowestGap         core.Tile
	turned            packed.Frame   // the frame of a transposed board
	sixes             [2][]placement // on the board, and on its transpose
	fours             [2][]placement
	high, middle, low [256]uint32 // what the three pairs of a six add to its index
	wholeFirst        uint32      // the first weight for whole boards
	wholeBits         uint8       // of their hash, or 0 if there are none
}

// Discount is how much less a loss counts for being a move further away.
const Discount = 0.999

// A placement is a shape, as the bits where its pairs begin, and its first weight.
type placement struct {
	a, b, c uint8
	first   uint32
}

// A design is the shapes of one size of board. Those of four cells see every
// tile. Those of six see all from the last symbol up as one, to stay small.
type design struct {
	symbols      core.Tile
	lowestGap    core.Tile // that downgrading closes, or 0 for none
	across, down []shape   // a square board takes its across shapes both ways

	// A solved size has an exact teacher, and so networks for targets too. These
	// also hash the whole board, to remember what the shapes get wrong.
	solved bool
}

var designs = map[core.Size]design{
	{Rows: 3, Cols: 4}: {symbols: 11, lowestGap: 7, across: []shape{{0, 2, 4}, {0, 4, 6}, {0, 4, 8}, {1, 5, 9}, {0, 2}, {4, 6}, {0, 4}}, down: []shape{{0, 4, 8}, {0, 4, 9}, {0, 5, 9}, {0, 2}}},
	{Rows: 3, Cols: 3}: {symbols: 11, solved: true, across: []shape{{0, 4, 8}, {0, 4, 9}, {0, 5, 8}, {0, 4}}},
	{Rows: 2, Cols: 4}: {symbols: 10, solved: true, across: []shape{{0, 2, 4}, {0, 2, 5}, {0, 2}, {0, 4}}, down: []shape{{0, 4, 8}, {0, 4, 12}}},
}

// Layouts lists the networks for a frame, in the order of their file: the one
// for lasting, then any for targets from core.MinGoal up. Some frames have none.
func Layouts(frame packed.Frame) []*Layout {
	d, found := designs[frame.Size]
	if !found {
		return nil
	}
	layouts := []*Layout{d.layout(frame, 0, d.symbols)}
	for target := core.MinGoal; d.solved && target < d.symbols; target++ {
		layouts = append(layouts, d.layout(frame, target, target))
	}
	return layouts
}

func (d design) layout(frame packed.Frame, target, lastTile core.Tile) *Layout {
	l := &Layout{Frame: frame, Target: target, lowestGap: d.lowestGap, turned: frame.Transposed()}
	symbols := uint32(lastTile)
	pairs := symbols * symbols
	for cells := range uint32(len(l.low)) {
		pair := min(cells>>4, symbols-1)*symbols + min(cells&15, symbols-1)
		l.high[cells], l.middle[cells], l.low[cells] = pair*pairs*pairs, pair*pairs, pair
	}
	for way, shapes := range [][]shape{d.across, d.down} {
		for _, s := range shapes {
			p := placement{a: 4 * s[0], b: 4 * s[1], first: uint32(l.Size)}
			if len(s) == 2 {
				l.fours[way] = append(l.fours[way], p)
				l.Size += 1 << 16
			} else {
				p.c = 4 * s[2]
				l.sixes[way] = append(l.sixes[way], p)
				l.Size += int(pairs * pairs * pairs)
			}
		}
	}
	if d.solved {
		const mostBits = 19
		l.wholeFirst, l.wholeBits = uint32(l.Size), min(2*uint8(lastTile)+1, mostBits)
		l.Size += 1 << l.wholeBits
		l.Sums = 1 << lastTile
	}
	if frame.Square() {
		l.sixes[1], l.fours[1] = l.sixes[0], l.fours[0]
	}
	return l
}

// Features are the indices of the weights that apply to a board, in fours: one
// for each reflection.
type Features struct {
	count  int
	groups [16][4]uint32
}

// Groups returns the indices.
func (f *Features) Groups() [][4]uint32 { return f.groups[:f.count] }

// Find puts the features of b into f. Reflections are written out, since a loop
// costs more in wasm than the work in it.
func (l *Layout) Find(b packed.Board, f *Features) {
	if l.lowestGap != 0 {
		b = b.Downgraded(l.lowestGap)
	}
	n, frame := 0, &l.Frame
	if l.wholeBits != 0 {
		f.groups[n] = l.whole(b)
		n++
	}
	for way := range 2 {
		v0, v1, v2, v3 := frame.Reflections(b)
		for _, p := range l.sixes[way] {
			g := &f.groups[n]
			g[0], g[1], g[2], g[3] = l.six(v0, p), l.six(v1, p), l.six(v2, p), l.six(v3, p)
			n++
		}
		for _, p := range l.fours[way] {
			g := &f.groups[n]
			g[0], g[1], g[2], g[3] = four(v0, p), four(v1, p), four(v2, p), four(v3, p)
			n++
		}
		b, frame = b.Transposed(), &l.turned
	}
	f.count = n
}

func (l *Layout) six(b packed.Board, p placement) uint32 {
	return p.first + l.high[uint8(b>>(p.a%64))] + l.middle[uint8(b>>(p.b%64))] + l.low[uint8(b>>(p.c%64))]
}

func four(b packed.Board, p placement) uint32 {
	return p.first + uint32(uint8(b>>(p.a%64))) + uint32(uint8(b>>(p.b%64)))<<8
}

// whole picks two weights, since other boards will share each, and counts them twice.
func (l *Layout) whole(b packed.Board) [4]uint32 {
	const golden = 0x9e3779b97f4a7c15
	hash := l.Canonical(b)
	hash = (hash ^ hash>>29) * golden
	hash = (hash ^ hash>>32) * golden
	x, y := l.wholeFirst+uint32(hash>>(64-l.wholeBits)), l.wholeFirst+uint32(hash<<l.wholeBits>>(64-l.wholeBits))
	return [4]uint32{x, y, x, y}
}
