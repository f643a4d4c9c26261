package reason

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/core"
)

// This file checks facts with its own rules, on rows of plain numbers. It shares
// no code with the finders, nor with core's slide.

type grid [][]int

func gridOf(b core.Board) (g grid) {
	for row := range slices.Chunk(b.Tiles(), b.Cols) {
		var values []int
		for _, tile := range row {
			values = append(values, int(tile.Value()))
		}
		g = append(g, values)
	}
	return g
}

type spot struct{ row, col int }

var steps = [4]spot{core.Up: {-1, 0}, core.Right: {0, 1}, core.Down: {1, 0}, core.Left: {0, -1}}

func (s spot) plus(step spot) spot { return spot{s.row + step.row, s.col + step.col} }

// at is -1 off the board.
func (g grid) at(s spot) int {
	if s.row < 0 || s.col < 0 || s.row >= len(g) || s.col >= len(g[0]) {
		return -1
	}
	return g[s.row][s.col]
}

func (g grid) where(keep func(spot) bool) (spots []spot) {
	for row := range g {
		for col := range g[row] {
			if keep(spot{row, col}) {
				spots = append(spots, spot{row, col})
			}
		}
	}
	return spots
}

func (g grid) all(value int) []spot { return g.where(func(s spot) bool { return g.at(s) == value }) }

func (g grid) with(s spot, value int) grid {
	g = slices.Clone(g)
	g[s.row] = slices.Clone(g[s.row])
	g[s.row][s.col] = value
	return g
}

func (g grid) equals(other grid) bool { return slices.EqualFunc(g, other, slices.Equal) }

func (g grid) top() int { return slices.Max(slices.Concat(g...)) }

// move returns the grid after a slide, and the tiles that it made.
func (g grid) move(d core.Direction) (after grid, made []int) {
	for _, row := range g {
		after = append(after, make([]int, len(row)))
	}
	back := steps[(d+2)%4]
	for _, first := range g.where(func(s spot) bool { return g.at(s.plus(steps[d])) < 0 }) {
		var tiles []int
		for s := first; g.at(s) >= 0; s = s.plus(back) {
			if g.at(s) > 0 {
				tiles = append(tiles, g.at(s))
			}
		}
		for s := first; len(tiles) > 0; s, tiles = s.plus(back), tiles[1:] {
			if len(tiles) > 1 && tiles[0] == tiles[1] {
				tiles = tiles[1:]
				tiles[0] *= 2
				made = append(made, tiles[0])
			}
			after[s.row][s.col] = tiles[0]
		}
	}
	return after, made
}

func (g grid) legal() map[core.Direction]grid {
	moves := map[core.Direction]grid{}
	for _, d := range core.Directions {
		if after, _ := g.move(d); !after.equals(g) {
			moves[d] = after
		}
	}
	return moves
}

func (g grid) neighbours(s spot) (values []int) {
	for _, step := range steps {
		if value := g.at(s.plus(step)); value >= 0 {
			values = append(values, value)
		}
	}
	return values
}

// topWith lists the largest tiles that have at most this many neighbours: 2 in a corner, 3 on an edge.
func (g grid) topWith(neighbours int) []spot {
	return slices.DeleteFunc(g.all(g.top()), func(s spot) bool { return len(g.neighbours(s)) > neighbours })
}

func (g grid) cornered() bool { return len(g.topWith(2)) > 0 }

func (g grid) expect(four float64, value func(grid) float64) (mean float64) {
	empty := g.all(0)
	for _, s := range empty {
		mean += ((1-four)*value(g.with(s, 2)) + four*value(g.with(s, 4))) / float64(len(empty))
	}
	return mean
}

func (g grid) loss(four float64, moves int) float64 {
	if len(g.all(0)) > moves {
		return 0
	}
	return g.expect(four, func(spawned grid) float64 {
		least := 1.0
		for _, after := range spawned.legal() {
			if least > 0 {
				least = min(least, after.loss(four, moves-1))
			}
		}
		return least
	})
}

func (g grid) forces(four float64, d core.Direction) float64 {
	return g.expect(four, func(spawned grid) float64 {
		if moves := spawned.legal(); len(moves) == 1 && moves[d] != nil && !moves[d].cornered() {
			return 1
		}
		return 0
	})
}

// chains reports whether a tile of this value at s can merge on, through at least this many tiles, into goal.
func (g grid) chains(s spot, value, goal, merges int) bool {
	if value >= goal {
		return merges <= 0
	}
	for _, step := range steps {
		next := s.plus(step)
		for g.at(next) == 0 {
			next = next.plus(step)
		}
		if g.at(next) == value && g.chains(next, 2*value, goal, merges-1) {
			return true
		}
	}
	return false
}

func (g grid) any(test func(spot) bool) bool {
	return len(g.where(func(s spot) bool { return g.at(s) > 0 && test(s) })) > 0
}

func (g grid) masked(mask uint64) []spot {
	return g.where(func(s spot) bool { return mask>>(s.row*len(g[0])+s.col)&1 == 1 })
}

// holds reports whether the reason's fact, with its numbers, is true of move d.
func holds(r Reason, before grid, four float64, d core.Direction) bool {
	g, made := before.move(d)
	tile, other := int(r.Tile.Value()), int(r.OtherTile.Value())
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
	marked := g.masked(r.After)
	switch r.Kind {
	case LosesAtOnce, LosesSoon:
		better, _ := before.move(r.Better)
		return (r.Count == 1) == (r.Kind == LosesAtOnce) && near(g.loss(four, r.Count), r.Chance) &&
			near(better.loss(four, r.Count), r.OtherChance) && r.OtherChance < r.Chance
	case OpensCorner:
		open := slices.ContainsFunc(before.topWith(2), func(s spot) bool { return slices.Contains(marked, s) && g.at(s) == 0 })
		return before.cornered() && !g.cornered() && g.top() == tile && open && near(r.Chance*float64(len(g.all(0))), 1)
	case RegainsCorner:
		return !before.cornered() && g.cornered() && g.top() == tile
	case LeavesOnly:
		return g.cornered() && g.top() == tile && r.Chance > 0 && near(g.forces(four, r.Forced), r.Chance)
	case UnlocksRow, LocksRow:
		locked := func(g grid) bool {
			var line []int
			for _, s := range marked {
				line = append(line, g.at(s))
			}
			after, _ := grid{line}.move(core.Left)
			return !slices.Contains(after[0], 0)
		}
		isHome := slices.ContainsFunc(before.topWith(2), func(s spot) bool { return slices.Contains(marked, s) })
		return isHome && locked(g) != locked(before) && locked(g) == (r.Kind == LocksRow)
	case Buries:
		worse, _ := before.move(r.Worse)
		small, large := marked[0], marked[1]
		if worse.at(small) != tile {
			small, large = large, small
		}
		above := spot{large.row - small.row, large.col - small.col}
		return slices.Contains(steps[:], above) && g.any(func(s spot) bool { return g.at(s) == tile && g.at(s.plus(above)) == other })
	case Traps:
		return g.any(func(s spot) bool { return g.at(s) == tile && slices.Min(g.neighbours(s)) >= other })
	case Wedges:
		return g.any(func(s spot) bool {
			between := func(d core.Direction) bool { return min(g.at(s.plus(steps[d])), g.at(s.plus(steps[d+2]))) >= other }
			return g.at(s) == tile && tile < other && (between(core.Up) || between(core.Right))
		})
	case StartsChain:
		return g.any(func(s spot) bool { return g.chains(s, g.at(s), tile, 2) })
	case Pairs:
		return g.any(func(s spot) bool { return 2*g.at(s) == tile && g.chains(s, g.at(s), tile, 1) })
	case Merges:
		return slices.Contains(made, tile)
	case Separates:
		return len(g.all(tile)) > 0 && len(g.all(other)) > 0 &&
			!g.any(func(s spot) bool { return g.at(s) == tile && slices.Contains(g.neighbours(s), other) })
	case LeavesEdge:
		return g.top() == tile && len(g.topWith(3)) == 0
	case Crowds:
		better, _ := before.move(r.Better)
		return len(g.all(0)) == r.Count && len(better.all(0)) == r.OtherCount && r.Count < r.OtherCount
	case KeepsMerges:
		ready := func(g grid) int {
			_, across := g.move(core.Left)
			_, down := g.move(core.Up)
			return max(len(across), len(down))
		}
		worse, _ := before.move(r.Worse)
		return ready(g) == r.Count && ready(worse) == r.OtherCount && r.OtherCount < r.Count
	}
	return false
}

// boards deals positions of several sizes: from games that mostly follow the corner habit, with their tiles from 8 up doubled a few times.
func boards(n int) (all []core.Board) {
	dice := rand.New(rand.NewPCG(1, 2))
	sizes := []core.Size{{Rows: 4, Cols: 4}, {Rows: 4, Cols: 4}, {Rows: 3, Cols: 3}, {Rows: 3, Cols: 4}, {Rows: 4, Cols: 2}, {Rows: 2, Cols: 2}, {Rows: 5, Cols: 4}}
	for len(all) < n {
		game := core.New(core.Classic(sizes[dice.IntN(len(sizes))]), dice.Uint64())
		for boost := core.Tile(dice.IntN(4)); !game.Over(); {
			board := game.Now().Board
			moves := Likely(board)
			_ = game.Move(moves[min(dice.IntN(len(moves)), dice.IntN(len(moves)))])
			for i, tile := range board.Tiles() {
				if tile >= 3 {
					board.Cells[i] += boost
				}
			}
			if dice.IntN(5) == 0 {
				all = append(all, board)
			}
		}
	}
	return all
}

func TestEveryFactIsTrueOfOneMoveAndNotOfTheOther(t *testing.T) {
	var seen [Kinds]int
	for i, board := range boards(3000) {
		percent, before := core.FourPercents[i%len(core.FourPercents)], gridOf(board)
		for _, better := range Likely(board) {
			for _, worse := range Likely(board) {
				r := Explain(board, percent, better, worse)
				seen[r.Kind]++
				if r.Kind == Subtle || r.Kind == LosesSoon && seen[r.Kind]%20 != 0 { // those are slow to check
					continue
				}
				four := float64(percent) / 100
				if !holds(r, before, four, r.Subject()) || holds(r, before, four, better+worse-r.Subject()) {
					t.Fatalf("on %v with %d%% fours: %v is not true of %v alone: %+v", before, percent, r.Kind, r.Subject(), r)
				}
				checkCells(t, r, before)
			}
		}
	}
	for kind := OnlyMove + 1; kind < Kinds; kind++ {
		if seen[kind] < 20 {
			t.Errorf("%v was found only %d times", kind, seen[kind])
		}
	}
}

// checkCells relies on a slide keeping the sum of the tiles that it brings together.
func checkCells(t *testing.T, r Reason, before grid) {
	t.Helper()
	sum := func(g grid, mask uint64) (total int) {
		for _, s := range g.masked(mask) {
			total += g.at(s)
		}
		return total
	}
	after, _ := before.move(r.Subject())
	if r.Cells == 0 || r.Kind != UnlocksRow && sum(before, r.Cells) != sum(after, r.After) {
		t.Fatalf("on %v, %v marks %b before and %b after", before, r.Kind, r.Cells, r.After)
	}
}
