package odds

import (
	"math/bits"

	"game2048/core"
	"game2048/core/coach/packed"
)

// A Prover works out what is sure about making a target, by the rules alone. Its
// methods take a board just after a slide, and assume that 2s and 4s both spawn.
type Prover struct {
	Frame  *packed.Frame
	Target core.Tile
	budget int                   // boards left to look at
	doomed map[packed.Board]bool // those from which every line of play is known to lose
}

const (
	proofBoards = 8_000
	lossDepth   = 256
	winDepth    = 6
	perilDepth  = 5
)

// Settle turns an estimate into a chance: 0 or 1 where that can be proved, and
// strictly between them elsewhere. A loss that is near enough to prove shows in
// the move's risk too, so the costly search for one is kept for high risks.
func (p *Prover) Settle(slid packed.Board, estimate, risk float32) float32 {
	const margin, high = 1e-6, 0.75
	const slim = 0.03 // as far as an estimate of a sure loss may be off
	p.budget = proofBoards
	switch {
	case slid.Reaches(p.Target), estimate > 0.5 && p.mustMakeSoon(slid):
		return 1
	case p.Hopeless(slid), estimate <= slim && risk >= high && !p.mayMake(slid, lossDepth):
		return 0
	}
	return min(max(estimate, margin), 1-margin)
}

// Hopeless reports whether the target is too large for the frame. On the way to
// it the tiles must add up to 2 or 4 less, which takes a different tile on every cell, or more.
func (p *Prover) Hopeless(b packed.Board) bool {
	return int(p.Target)-2 >= p.Frame.Area() && bits.Len(uint(b.Sum())) <= int(p.Target)
}

// mayMake is false only if every line of play loses first.
func (p *Prover) mayMake(slid packed.Board, depth int) bool {
	if slid.Reaches(p.Target) {
		return true
	}
	if p.doomed[slid] {
		return false
	}
	if p.budget--; depth == 0 || p.budget < 0 {
		return true
	}
	for spawned := range p.Frame.Spawns(slid) {
		for next := range p.Frame.Moves(spawned) {
			if p.mayMake(p.Frame.Canonical(next), depth-1) {
				return true
			}
		}
	}
	if p.doomed == nil {
		p.doomed = map[packed.Board]bool{}
	}
	p.doomed[slid] = true
	return false
}

// mustMakeSoon looks for short proofs first, as a long one can use up the budget.
func (p *Prover) mustMakeSoon(slid packed.Board) bool {
	for depth := range winDepth + 1 {
		if p.mustMake(slid, depth) {
			return true
		}
	}
	return false
}

// mustMake is true only if the target can be made whatever spawns.
func (p *Prover) mustMake(slid packed.Board, depth int) bool {
	if slid.Reaches(p.Target) {
		return true
	}
	p.budget--
	if depth == 0 || p.budget < 0 || uint64(slid.Sum()+2*depth) < p.Target.Value() {
		return false
	}
	for spawned := range p.Frame.Spawns(slid) {
		answered := false
		for next := range p.Frame.Moves(spawned) {
			answered = answered || p.mustMake(next, depth-1)
		}
		if !answered {
			return false
		}
	}
	return true
}

// Peril is the least chance, with the classic spawns, of losing within the next few.
func (p *Prover) Peril(slid packed.Board) float64 { return p.peril(slid, perilDepth) }

func (p *Prover) peril(slid packed.Board, depth int) (peril float64) {
	empty := bits.OnesCount64(uint64(p.Frame.Empty(slid)))
	if empty > depth || slid.Reaches(p.Target) {
		return 0
	}
	for spawned, tile := range p.Frame.Spawns(slid) {
		least := 1.0
		for next := range p.Frame.Moves(spawned) {
			least = min(least, p.peril(next, depth-1))
			if least == 0 {
				break
			}
		}
		peril += least * [...]float64{1: 0.9, 2: 0.1}[tile] / float64(empty)
	}
	return peril
}
