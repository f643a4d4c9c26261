package reason

import (
	"math/bits"
	"slices"

	"game2048/core"
)

// A board can hold a pattern many times. What both moves leave says nothing, so
// only the rest is compared, by the size of its tiles.

// size is the tile by which a pattern is ranked.
func (r Reason) size() core.Tile { return max(r.Tile, r.OtherTile) }

// largestOwn is the largest of these patterns that none of the others matches or outdoes.
func largestOwn(these, others []Reason) (largest Reason) {
	for _, r := range these {
		matches := func(other Reason) bool { return other.Tile == r.Tile && other.OtherTile >= r.OtherTile }
		if r.size() > largest.size() && !slices.ContainsFunc(others, matches) {
			largest = r
		}
	}
	return largest
}

// telling is the largest pattern that is these patterns' own, unless the others have one as large.
func telling(these, others []Reason) Reason {
	if r := largestOwn(these, others); r.size() >= big && r.size() > largestOwn(others, these).size() {
		return r
	}
	return Reason{}
}

// flaw finds a bad pattern that tells against the worse move.
func (c *comparison) flaw(find func(*core.Board) []Reason) Reason {
	return telling(find(&c.worse), find(&c.better))
}

// buried lists the tiles that lie under one at least eight times their value, seen from the home row.
func (c *comparison) buried(b *core.Board) (found []Reason) {
	for cell, cover := range b.Tiles() {
		under := beside(b.Size, cell, c.home.toRow)
		if c.home.held && under != outside && b.Cells[under] != 0 && cover >= b.Cells[under]+3 {
			found = append(found, Reason{Kind: Buries, Tile: b.Cells[under], OtherTile: cover, After: bit(cell) | bit(under)})
		}
	}
	return found
}

// trapped lists the tiles whose neighbours are all at least four times their value.
func trapped(b *core.Board) (found []Reason) {
	for cell, tile := range b.Tiles() {
		walls := around(b, bit(cell))
		lowest := ^core.Tile(0)
		for rest := walls; rest != 0; rest &= rest - 1 {
			lowest = min(lowest, b.Cells[bits.TrailingZeros64(rest)])
		}
		if tile != 0 && lowest >= tile+2 {
			found = append(found, Reason{Kind: Traps, Tile: tile, OtherTile: lowest, After: walls | bit(cell)})
		}
	}
	return found
}

// wedged lists the tiles that stand between two larger ones, in a row or a column.
func wedged(b *core.Board) (found []Reason) {
	for cell, tile := range b.Tiles() {
		for _, d := range [...]core.Direction{core.Up, core.Left} {
			one, other := beside(b.Size, cell, d), beside(b.Size, cell, opposite(d))
			if tile == 0 || one == outside || other == outside {
				continue
			}
			if lower := min(b.Cells[one], b.Cells[other]); lower > tile {
				found = append(found, Reason{Kind: Wedges, Tile: tile, OtherTile: lower, After: bit(one) | bit(cell) | bit(other)})
			}
		}
	}
	return found
}

// prospect finds a tile that only the better move makes or lines up: by a chain, or else by a single merge.
func (c *comparison) prospect() (chain, pair Reason) {
	r := telling(prospects(&c.before, &c.better), prospects(&c.before, &c.worse))
	if r.Kind == StartsChain {
		return r, Reason{}
	}
	return Reason{}, r
}

// prospects lists the tiles that a slide made, and those that tiles are lined up to make after it.
func prospects(before, after *core.Board) (found []Reason) {
	merged := 0 // pairs that made the tile above, each of which took two of this one
	for tile := after.Top(); tile > 1; tile-- {
		now := holding(after, tile)
		merged = bits.OnesCount64(now) - bits.OnesCount64(holding(before, tile)) + 2*merged
		if merged > 0 {
			found = append(found, Reason{Kind: Merges, Tile: tile, After: now})
		}
	}
	for cell, tile := range after.Tiles() {
		found = climb(found, after, cell, Reason{Kind: Pairs, Tile: tile, After: bit(cell)})
	}
	return found
}

// climb adds what sofar.Tile can become from this cell, merging into one equal tile after another.
func climb(found []Reason, b *core.Board, cell int, sofar Reason) []Reason {
	for _, d := range core.Directions {
		next := facing(b, cell, d)
		if next == outside || b.Cells[next] != sofar.Tile {
			continue
		}
		r := Reason{Kind: sofar.Kind, Tile: sofar.Tile + 1, After: sofar.After | bit(next)}
		found = append(found, r)
		r.Kind = StartsChain
		found = climb(found, b, next, r)
	}
	return found
}
