package reason

import (
	"math/bits"

	"game2048/core"
)

// big is the smallest tile whose place is worth a word: 16.
const big core.Tile = 4

// Gaps between two moves' chances of losing.
const (
	graveGap  = 0.1  // outweighs every other fact
	slightGap = 0.01 // is worth telling
)

// A comparison holds a board and what two moves make of it, before a tile appears.
type comparison struct {
	before, better, worse core.Board
	fourPercent           int
	top                   core.Tile
	home                  home
}

func compare(board core.Board, fourPercent int, better, worse core.Direction) *comparison {
	return &comparison{board, slid(board, better), slid(board, worse), fourPercent, board.Top(), homeOf(&board)}
}

// weightiest returns the first fact that holds. Each finder gives a Subtle reason when its own does not.
func (c *comparison) weightiest() Reason {
	loss, gap := c.loss()
	if gap >= graveGap {
		return loss
	}
	chain, pair := c.prospect()
	for _, r := range [...]Reason{
		c.corner(), c.eviction(), loss, chain, c.flaw(c.buried), c.lock(), c.edge(),
		c.flaw(trapped), c.separation(), c.flaw(wedged), c.merges(), pair, c.room(),
	} {
		if r.Kind != Subtle {
			return r
		}
	}
	return Reason{}
}

// loss tells of the nearest loss that makes up at least half of the gap at the horizon.
func (c *comparison) loss() (r Reason, gap float64) {
	within := func(moves int) Reason {
		worse, better := lossWithin(c.worse, c.fourPercent, moves), lossWithin(c.better, c.fourPercent, moves)
		return Reason{Kind: LosesSoon, Count: moves, Chance: worse, OtherChance: better}
	}
	r = within(horizon)
	gap = r.Chance - r.OtherChance
	if gap < slightGap {
		return Reason{}, gap
	}
	for moves := 1; moves < horizon; moves++ {
		if sooner := within(moves); sooner.Chance-sooner.OtherChance >= max(gap/2, slightGap) {
			r = sooner
			break
		}
	}
	if r.Count == 1 {
		r.Kind = LosesAtOnce
	}
	r.After = holding(&c.worse, 0) | around(&c.worse, holding(&c.worse, 0))
	return r, gap
}

// around is the mask of the cells next to these.
func around(b *core.Board, cells uint64) (mask uint64) {
	for ; cells != 0; cells &= cells - 1 {
		for _, d := range core.Directions {
			if next := beside(b.Size, bits.TrailingZeros64(cells), d); next != outside {
				mask |= bit(next)
			}
		}
	}
	return mask
}

func (c *comparison) corner() Reason {
	kept := cornerOfTop(&c.better)
	if c.top < big || kept == 0 || cornerOfTop(&c.worse) != 0 || c.worse.Top() != c.top {
		return Reason{}
	}
	if !c.home.held {
		return Reason{Kind: RegainsCorner, Tile: c.better.Top(), After: kept}
	}
	// A tile that slides out of a corner was the last of its line, so the corner is empty.
	return Reason{Kind: OpensCorner, Tile: c.top, Chance: 1 / float64(emptyCount(&c.worse)), After: holding(&c.worse, c.top) | bit(c.home.corner)}
}

func (c *comparison) eviction() Reason {
	if c.top < big || cornerOfTop(&c.better) == 0 {
		return Reason{}
	}
	chances := evictions(c.worse, c.fourPercent)
	var r Reason
	for d, chance := range chances {
		if chance > r.Chance {
			r = Reason{Kind: LeavesOnly, Tile: c.worse.Top(), Chance: chance, Forced: core.Direction(d), After: cornerOfTop(&c.worse)}
		}
	}
	if r.Kind == Subtle || evictions(c.better, c.fourPercent) != [4]float64{} {
		return Reason{}
	}
	return r
}

func (c *comparison) lock() Reason {
	if !c.home.held || !c.locked(&c.better) || c.locked(&c.worse) {
		return Reason{}
	}
	r := Reason{Kind: LocksRow}
	if c.locked(&c.before) {
		r.Kind = UnlocksRow
	}
	for _, cell := range c.home.row {
		r.After |= bit(cell)
	}
	return r
}

// locked reports whether the home row is full and has nothing to merge, so that no move along it shifts it.
func (c *comparison) locked(b *core.Board) bool {
	var previous core.Tile
	for _, cell := range c.home.row {
		if b.Cells[cell] == 0 || b.Cells[cell] == previous {
			return false
		}
		previous = b.Cells[cell]
	}
	return true
}

// separation goes down the big tiles to the first that touches the next larger after only one of the moves.
func (c *comparison) separation() Reason {
	touch := func(b *core.Board, one, other core.Tile) bool {
		return around(b, holding(b, one))&holding(b, other) != 0
	}
	larger := c.worse.Top()
	for tile := larger - 1; tile >= big; tile-- {
		if holding(&c.worse, tile) == 0 {
			continue
		}
		switch kept := touch(&c.better, tile, larger); {
		case kept == touch(&c.worse, tile, larger):
			larger = tile
		case kept:
			return Reason{Kind: Separates, Tile: tile, OtherTile: larger, After: holding(&c.worse, tile) | holding(&c.worse, larger)}
		default:
			return Reason{}
		}
	}
	return Reason{}
}

func (c *comparison) edge() Reason {
	inside := func(b *core.Board) bool {
		for cells := holding(b, b.Top()); cells != 0; cells &= cells - 1 {
			if bits.OnesCount64(around(b, cells&-cells)) < 4 {
				return false
			}
		}
		return true
	}
	if c.top < big || !inside(&c.worse) || inside(&c.better) {
		return Reason{}
	}
	return Reason{Kind: LeavesEdge, Tile: c.worse.Top(), After: holding(&c.worse, c.worse.Top())}
}

// room counts empty cells where they are scarce: the better move must leave at least half as many again.
func (c *comparison) room() Reason {
	few, more := emptyCount(&c.worse), emptyCount(&c.better)
	if 2*more < 3*few || few > 4 {
		return Reason{}
	}
	empty := holding(&c.worse, 0)
	return Reason{Kind: Crowds, Count: few, OtherCount: more, After: empty | around(&c.worse, empty)}
}

// merges counts the merges that are ready, where the better move has no less room besides.
func (c *comparison) merges() Reason {
	more, cells := ready(&c.better)
	fewer, _ := ready(&c.worse)
	if more <= fewer || more+emptyCount(&c.better) <= fewer+emptyCount(&c.worse) {
		return Reason{}
	}
	return Reason{Kind: KeepsMerges, Count: more, OtherCount: fewer, After: cells}
}

// ready is the most merges that one move can make, and the mask of their tiles.
func ready(b *core.Board) (most int, cells uint64) {
	for _, d := range [...]core.Direction{core.Right, core.Down} {
		var paired uint64
		for cell, tile := range b.Tiles() {
			if next := facing(b, cell, d); next != outside && b.Cells[next] == tile && paired&bit(cell) == 0 {
				paired |= bit(cell) | bit(next)
			}
		}
		if merges := bits.OnesCount64(paired) / 2; merges > most {
			most, cells = merges, paired
		}
	}
	return most, cells
}
