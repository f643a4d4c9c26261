package puzzle

import "game2048/core"

// A prover is an and-or search: the player needs one move that works, and it
// must work against every spawn.
type prover struct {
	Puzzle
	known map[claim]bool
}

// A claim is that the goal is sure from a board that awaits its spawn.
type claim struct {
	slid grid
	left int
}

func newProver(p Puzzle) *prover {
	return &prover{Puzzle: p, known: map[claim]bool{}}
}

// solutions lists the moves that work with this many left, themselves included.
func (p *prover) solutions(g grid, left int) (moves []core.Direction) {
	for _, d := range core.Directions {
		if left > 0 && p.works(g, d, left) {
			moves = append(moves, d)
		}
	}
	return moves
}

// solvable reports whether the goal is sure with the player to move.
func (p *prover) solvable(g grid, left int) bool {
	for _, d := range core.Directions {
		if left == 0 && p.Kind == Survive && g.slide(d) != g || left > 0 && p.works(g, d, left) {
			return true
		}
	}
	return false
}

func (p *prover) works(g grid, d core.Direction, left int) bool {
	slid := g.slide(d)
	if slid == g || p.adrift(slid) {
		return false
	}
	return p.reached(slid) || p.sure(slid, left-1)
}

// sure reports whether the goal can be reached after every spawn.
func (p *prover) sure(slid grid, left int) bool {
	switch {
	case p.Kind != Survive && left == 0, p.Kind == Make && p.outOfReach(slid, left):
		return false
	case p.Kind == Survive && !p.Anchored && int(slid.census()[0]) > left+1:
		return true // the board cannot fill up in time
	}
	sure, seen := p.known[claim{slid, left}]
	if seen {
		return sure
	}
	sure = true
	for spawn := range slid.spawns {
		if !p.solvable(slid.with(spawn), left) {
			sure = false
			break
		}
	}
	p.known[claim{slid, left}] = sure
	return sure
}

// adrift reports whether a slide has broken the rule of an Anchored puzzle.
func (p *prover) adrift(slid grid) bool { return p.Anchored && !slid.cornered() }

// reached reports whether a slide has met the goal. Survive is met only by lasting.
func (p *prover) reached(slid grid) bool {
	switch p.Kind {
	case Make:
		return slid.top() >= p.Tile
	case Corner:
		return slid.cornered()
	case Clear:
		return slid.slide(core.Down).cornered() || slid.slide(core.Left).cornered()
	case Lock:
		home := slid >> (4 * CornerCell)
		return home != 0 && home.slide(core.Left) == home && home.slide(core.Right) == home
	}
	return false
}

// outOfReach reports whether the tile would come too late even if all equal
// tiles met on every move, while only 2s appeared.
func (p *prover) outOfReach(slid grid, left int) bool {
	count := slid.census()
	for range left {
		count[1]++
		for tile := p.Tile - 1; tile > 0; tile-- {
			count[tile+1] += count[tile] / 2
			count[tile] %= 2
		}
	}
	return count[p.Tile] == 0
}

// hardest picks the spawn that tests the player most, where the goal is sure:
// one that allows no shortcut, and then leaves the fewest moves that work.
func (p *prover) hardest(slid grid, left int) (hardest core.Spawn) {
	least := 0
	for spawn := range slid.spawns {
		g := slid.with(spawn)
		ease := len(p.solutions(g, left))
		if p.Kind != Survive && p.solvable(g, left-1) {
			ease += len(core.Directions)
		}
		if hardest.Tile == 0 || ease < least {
			hardest, least = spawn, ease
		}
	}
	return hardest
}

// refutation picks a spawn after which the goal is not sure; for Survive, the
// one that ends the game soonest. It also tells whether another would have let
// the player off. The goal must not be sure from slid.
func (p *prover) refutation(slid grid, left int) (refutation core.Spawn, decisive bool) {
	soonest := left + 1
	for spawn := range slid.spawns {
		g := slid.with(spawn)
		if p.solvable(g, left) {
			decisive = true
			continue
		}
		lasts := left
		for p.Kind == Survive && lasts > 0 && !p.solvable(g, lasts-1) {
			lasts--
		}
		if lasts < soonest {
			refutation, soonest = spawn, lasts
		}
	}
	return refutation, decisive
}
