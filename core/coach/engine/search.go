package engine

import (
	"math/bits"
	"slices"

	"game2048/core"
	"game2048/core/coach"
)

// A model is a kind of board, and a way to value it.
type model[Board comparable] interface {
	// slide fills in the slides of b and their keys.
	slide(b Board, m *moves[Board])
	// empty has a bit set for each empty cell; the bit's number is a place for with.
	empty(b Board) uint64
	with(b Board, place int, tile core.Tile) Board
	// risk values a board just after a slide, up to 1 (lost). 0 is for a game that is won.
	risk(b Board) float32
}

// moves is what one board leads to, by direction.
type moves[Board comparable] struct {
	slides  [4]Board  // unchanged where the move is not legal
	keys    [4]uint64 // which tell the boards of one search apart
	entries [4]*entry
}

// An effort limits a search by nodes, the boards that it looks for a move from.
// The search goes deeper while the nodes expected for that are within it.
type effort struct {
	everyMove  float32 // for deepening all legal moves, whatever the board
	contenders float32 // for deepening those close to the best, where the risk is even
}

// Efforts by level. The solved sizes need every move's value to be near exact.
var (
	efforts = [...]effort{
		coach.Quick:  {everyMove: 150, contenders: 25_000},
		coach.Strong: {everyMove: 1_000, contenders: 120_000},
		coach.Glance: {everyMove: 150},
	}
	smallEfforts = [...]effort{
		coach.Quick:  {everyMove: 400, contenders: 800},
		coach.Strong: {everyMove: 4_000, contenders: 8_000},
		coach.Glance: {},
	}
	heuristicEfforts = [...]effort{
		coach.Quick:  {everyMove: 100, contenders: 3_000},
		coach.Strong: {everyMove: 1_000, contenders: 35_000},
		coach.Glance: {},
	}
)

const (
	// maxDepth ends the deepening where nearly every line is lost, and nodes stay few.
	maxDepth = 40

	// A move is close to the best if its odds of losing are at most this many times as high.
	margin = 1.15

	// A spawn less likely than rareChance matters less, so it uses up more depth.
	rareChance = 0.25
	rareDepth  = 3
)

type search[Board comparable] struct {
	model    model[Board]
	chances  [3]float32 // of a spawn, by its tile
	discount float32    // of a risk, for each move that it is away
	nodes    int
	known    *table
	line     [maxDepth + 2]moves[Board] // by the depth left, so that no node allocates
}

// rank returns the risk of each move, or coach.Illegal. It deepens the search while its effort allows.
func (s *search[Board]) rank(b Board, effort effort, fourPercent int) (risks [4]float32) {
	s.chances = [3]float32{1: float32(100-fourPercent) / 100, 2: float32(fourPercent) / 100}
	s.nodes = 0
	s.known.forget(int(max(effort.everyMove, effort.contenders)))
	m := &s.line[maxDepth+1]
	s.glance(b, m)
	for d, e := range m.entries {
		risks[d] = e.glance
	}
	// With few levels done, the nodes multiply by about the number of spawns.
	growth := float32(2*bits.OnesCount64(s.model.empty(b)) + 3)
	for depth := 1; depth <= maxDepth; depth += 1 + depth/4 {
		worst, before := float32(1), s.nodes // worst is the highest risk that gets a deeper look
		if expected := float32(float32(s.nodes) * growth); expected > effort.everyMove {
			ranked := risks
			slices.Sort(ranked[:])
			worst = widen(ranked[0])
			if ranked[1] > worst || expected > effort.contenders*danger(ranked[0]) {
				break
			}
		}
		deeper := risks
		for d, risk := range risks {
			if risk > 0 && risk <= worst {
				deeper[d] = min(s.afterSlide(m.slides[d], m.entries[d], depth), 1)
			}
		}
		if s.known.room < 0 {
			break
		}
		risks, growth = deeper, min(growth, max(float32(s.nodes)/float32(before), 2))
	}
	return risks
}

// afterSlide is the risk of a board that awaits a spawn, looking at least depth spawns ahead.
func (s *search[Board]) afterSlide(b Board, e *entry, depth int) (risk float32) {
	if int(e.depth) >= depth {
		return e.risk
	}
	empty := s.model.empty(b)
	for tile := core.Tile(1); tile <= 2; tile++ {
		chance, left := s.chances[tile], depth-1
		if chance < rareChance {
			left = max(depth-rareDepth, 0)
		}
		for places := empty; places != 0 && chance > 0 && s.known.room >= 0; places &= places - 1 {
			risk += float32(chance * s.afterSpawn(s.model.with(b, bits.TrailingZeros64(places), tile), left))
		}
	}
	e.depth, e.risk = int32(depth), risk/float32(bits.OnesCount64(empty))
	return e.risk
}

// afterSpawn is the risk of the best move from b, or 1 if there is none. Only
// the moves that look close to the best at a glance are followed.
func (s *search[Board]) afterSpawn(b Board, depth int) float32 {
	m := &s.line[depth]
	best := s.glance(b, m)
	if depth > 0 && best > 0 {
		worst := widen(best)
		best = 1
		for d, e := range &m.entries {
			if e.glance > worst {
				continue
			}
			if risk := s.afterSlide(m.slides[d], e, depth); risk < best { // min is a slow call in wasm
				best = risk
			}
		}
	}
	if best == 1 {
		return 1
	}
	return best * s.discount
}

// illegal stands for every move that changes nothing. No search looks past it.
var illegal = entry{glance: coach.Illegal}

// glance values the moves from b without looking ahead. The least risk is 1 if none is legal.
func (s *search[Board]) glance(b Board, m *moves[Board]) (least float32) {
	s.nodes++
	s.model.slide(b, m)
	least = 1
	for d := range m.slides {
		if m.slides[d] == b {
			m.entries[d] = &illegal
			continue
		}
		e, isNew := s.known.find(m.keys[d])
		if isNew {
			e.glance = s.model.risk(m.slides[d])
		}
		m.entries[d] = e
		if e.glance < least {
			least = e.glance
		}
	}
	return least
}

// widen is the highest risk that is close to this one.
func widen(risk float32) float32 {
	scaled := float32(risk * margin)
	if wide := scaled / (1 - risk + scaled); wide > risk { // which rounding can undo
		return wide
	}
	return risk
}

// danger is how much a choice can matter: 1 at an even risk, and 0 in a game that is safe or lost.
func danger(risk float32) float32 { return 4 * risk * (1 - risk) }
