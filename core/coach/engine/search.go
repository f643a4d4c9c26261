package engine

import (
	"math/bits"
	"slices"

	"game2048/core"
	"game2048/core/coach"
)

// A model is a kind of board, and a way to value it.
type model[Board comparable] interface {
	// slides puts b after each move into slid, unchanged where the move is not legal.
	slides(b Board, slid *[4]Board)
	// empty has a bit set for each empty cell; the bit's number is a place for with.
	empty(b Board) uint64
	with(b Board, place int, tile core.Tile) Board
	// key tells b from the other boards of one search.
	key(b Board) uint64
	// risk values a board just after a slide, up to 1 (lost). 0 is for a game that is won.
	risk(b Board) float32
}

// An effort limits a search by nodes, the boards that its model values. The
// search goes one spawn deeper while the nodes expected for that are within it.
type effort struct {
	everyMove  float32 // for deepening all legal moves, whatever the board
	contenders float32 // for deepening those close to the best, where the risk is even
}

// Efforts by level. The solved sizes need every move's value to be near exact.
var (
	efforts = [...]effort{
		coach.Quick:  {everyMove: 200, contenders: 10_000},
		coach.Strong: {everyMove: 1_000, contenders: 100_000},
	}
	smallEfforts = [...]effort{
		coach.Quick:  {everyMove: 1_500, contenders: 3_000},
		coach.Strong: {everyMove: 15_000, contenders: 30_000},
	}
	heuristicEfforts = [...]effort{
		coach.Quick:  {everyMove: 100, contenders: 3_500},
		coach.Strong: {everyMove: 1_000, contenders: 50_000},
	}
)

const (
	// maxDepth ends the deepening where nearly every line is lost, and nodes stay few.
	maxDepth = 12

	// A move is close to the best if its odds of losing are at most this many times as high.
	margin = 1.25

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
}

// rank returns the risk of each move, or coach.Illegal. It deepens the search one
// spawn at a time while its effort allows.
func (s *search[Board]) rank(b Board, effort effort, fourPercent int) [4]float32 {
	s.chances = [3]float32{1: float32(100-fourPercent) / 100, 2: float32(fourPercent) / 100}
	s.nodes = 0
	s.known.forget()
	var slides [4]Board
	s.model.slides(b, &slides)
	risks, _ := s.glance(b, &slides)
	growth := bits.OnesCount64(s.model.empty(b)) + 3 // about how the nodes multiply with each spawn
	for depth := 1; depth <= maxDepth; depth++ {
		worst := float32(1) // the highest risk that gets a deeper look
		if expected := float32(s.nodes * growth); expected > effort.everyMove {
			ranked := risks
			slices.Sort(ranked[:])
			worst = widen(ranked[0])
			if ranked[1] > worst || expected > effort.contenders*danger(ranked[0]) {
				break
			}
		}
		for d, risk := range risks {
			if risk > 0 && risk <= worst {
				risks[d] = min(s.afterSlide(slides[d], depth), 1)
			}
		}
	}
	return risks
}

// afterSlide is the risk of a board that awaits a spawn, looking depth spawns ahead, at least one.
func (s *search[Board]) afterSlide(b Board, depth int) (risk float32) {
	key := s.model.key(b)
	if risk, found := s.known.get(key, depth); found {
		return risk
	}
	empty := s.model.empty(b)
	for tile, chance := range s.chances {
		left := depth - 1
		if chance < rareChance {
			left = depth - rareDepth
		}
		for places := empty; places != 0 && chance > 0; places &= places - 1 {
			spawned := s.model.with(b, bits.TrailingZeros64(places), core.Tile(tile))
			risk += float32(chance * s.afterSpawn(spawned, left))
		}
	}
	risk /= float32(bits.OnesCount64(empty))
	s.known.put(key, depth, risk)
	return risk
}

// afterSpawn is the risk of the best move from b, or 1 if there is none. Only
// the moves that look close to the best at a glance are followed.
func (s *search[Board]) afterSpawn(b Board, depth int) float32 {
	var slides [4]Board
	s.model.slides(b, &slides)
	risks, least := s.glance(b, &slides)
	if depth <= 0 || least == 0 {
		return s.discounted(least)
	}
	worst, best := widen(least), float32(1)
	for d, risk := range risks {
		if risk <= worst {
			best = min(best, s.afterSlide(slides[d], depth))
		}
	}
	return s.discounted(best)
}

func (s *search[Board]) discounted(risk float32) float32 {
	if risk == 1 {
		return 1
	}
	return risk * s.discount
}

// glance values the slides of b without looking ahead. The least risk is 1 if none is legal.
func (s *search[Board]) glance(b Board, slides *[4]Board) (risks [4]float32, least float32) {
	least = 1
	for d := range slides {
		if slides[d] == b {
			risks[d] = coach.Illegal
			continue
		}
		key := s.model.key(slides[d])
		risk, found := s.known.get(key, 0)
		if !found {
			s.nodes++
			risk = s.model.risk(slides[d])
			s.known.put(key, 0, risk)
		}
		if risks[d] = risk; risk < least { // min is a slow call in wasm
			least = risk
		}
	}
	return risks, least
}

// widen is the highest risk that is close to this one.
func widen(risk float32) float32 {
	scaled := float32(risk * margin)
	return max(risk, scaled/(1-risk+scaled))
}

// danger is how much a choice can matter: 1 at an even risk, and 0 in a game that is safe or lost.
func danger(risk float32) float32 { return 4 * risk * (1 - risk) }
