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
	slightLoss := func() Reason { return loss }
	for _, find := range [...]func() Reason{
		c.corner, c.eviction, slightLoss, c.chain, c.burial, c.lock, c.trap, c.separation, c.edge, c.room, c.merges,
	} {
		if r := find(); r.Kind != Subtle {
			return r
		}
	}
	return Reason{}
}

// loss tells of the nearest loss that makes up at least half of the gap at the horizon.
func (c *comparison) loss() (r Reason, gap float64) {
	within := func(moves int) Reason {
		return Reason{
			Kind: LosesSoon, Count: moves, After: holding(&c.worse, 0),
			Chance: lossWithin(c.worse, c.fourPercent, moves), OtherChance: lossWithin(c.better, c.fourPercent, moves),
		}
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
	r.After |= around(&c.worse, r.After)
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

// chain compares the largest tile that each move makes or lines up.
func (c *comparison) chain() Reason {
	r := prospect(&c.before, &c.better)
	if r.Tile <= big || r.Tile <= prospect(&c.before, &c.worse).Tile {
		return Reason{}
	}
	return r
}

// prospect finds the largest tile that a slide made, or that tiles are lined up to make after it.
func prospect(before, after *core.Board) (r Reason) {
	for tile := after.Top(); tile > 0 && r.Tile == 0; tile-- {
		if now := holding(after, tile); bits.OnesCount64(now) > bits.OnesCount64(holding(before, tile)) {
			r = Reason{Kind: Merges, Tile: tile, After: now}
		}
	}
	for cell, tile := range after.Tiles() {
		if tile == 0 {
			continue
		}
		made, cells := climb(after, cell, tile, bit(cell))
		if made > tile && made > r.Tile {
			r = Reason{Kind: StartsChain, Tile: made, After: cells}
			if made == tile+1 {
				r.Kind = Pairs
			}
		}
	}
	return r
}

// climb follows a tile at this cell as it merges into one equal tile after
// another, and returns the largest that it can become and the cells on its way.
func climb(b *core.Board, cell int, tile core.Tile, path uint64) (made core.Tile, cells uint64) {
	made, cells = tile, path
	for _, d := range core.Directions {
		next := facing(b, cell, d)
		if next == outside || b.Cells[next] != tile {
			continue
		}
		if further, longer := climb(b, next, tile+1, path|bit(next)); further > made {
			made, cells = further, longer
		}
	}
	return made, cells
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

func (c *comparison) burial() Reason {
	if r := c.buried(&c.worse); c.home.held && r.OtherTile > c.buried(&c.better).OtherTile {
		return r
	}
	return Reason{}
}

// buried finds the largest big tile that lies on one at most an eighth of its value.
func (c *comparison) buried(b *core.Board) (r Reason) {
	for cell, cover := range b.Tiles() {
		under := beside(b.Size, cell, c.home.toRow)
		if under != outside && b.Cells[under] != 0 && cover >= b.Cells[under]+3 && cover > max(big, r.OtherTile) {
			r = Reason{Kind: Buries, Tile: b.Cells[under], OtherTile: cover, After: bit(cell) | bit(under)}
		}
	}
	return r
}

func (c *comparison) trap() Reason {
	if r := trapped(&c.worse); r.OtherTile > trapped(&c.better).OtherTile {
		return r
	}
	return Reason{}
}

// trapped finds the tile with the highest walls, among those whose neighbours
// are all big and at least four times its value.
func trapped(b *core.Board) (r Reason) {
	for cell, tile := range b.Tiles() {
		walls := around(b, bit(cell))
		lowest := ^core.Tile(0)
		for rest := walls; rest != 0; rest &= rest - 1 {
			lowest = min(lowest, b.Cells[bits.TrailingZeros64(rest)])
		}
		if tile != 0 && lowest >= max(big, tile+2) && lowest > r.OtherTile {
			r = Reason{Kind: Traps, Tile: tile, OtherTile: lowest, After: walls | bit(cell)}
		}
	}
	return r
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

func (c *comparison) merges() Reason {
	if linedUp(&c.worse) != 0 || linedUp(&c.better) == 0 || emptyCount(&c.worse) > min(4, emptyCount(&c.better)) {
		return Reason{}
	}
	return Reason{Kind: KeepsMerges, After: linedUp(&c.better)}
}

// linedUp is the mask of the tiles that face an equal one.
func linedUp(b *core.Board) (mask uint64) {
	for cell, tile := range b.Tiles() {
		for _, d := range core.Directions {
			if next := facing(b, cell, d); next != outside && b.Cells[next] == tile {
				mask |= bit(cell)
			}
		}
	}
	return mask
}
