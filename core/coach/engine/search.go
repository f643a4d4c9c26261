package engine

import (
	"math"
	"math/bits"

	"game2048/core"
	"game2048/core/coach"
)

// A model is a kind of board, and a way to value it.
type model[Board comparable] interface {
	// slides returns b after each move, unchanged where the move is not legal.
	slides(b Board) [4]Board
	// empty has a bit set for each empty cell; the bit's number is a place for with.
	empty(b Board) uint64
	with(b Board, place int, tile core.Tile) Board
	// key tells b from the other boards of one search.
	key(b Board) uint64
	// risk estimates the chance that the game ends soon, for a board just after a slide.
	risk(b Board) float32
}

// An effort is the nodes, boards valued by the model, that a search may expect to use.
type effort struct {
	everyMove  float32 // on all legal moves, whatever the board
	contenders float32 // on the moves close to the best, times the danger of the board
}

var efforts = [...]effort{
	coach.Quick:  {everyMove: 100, contenders: 4_000},
	coach.Strong: {everyMove: 1_000, contenders: 40_000},
}

// maxDepth ends the deepening where nearly every line is lost, and nodes stay few.
const maxDepth = 12

// margin is the factor by which the odds of a move may exceed the best for it to be followed.
const margin = 1.3

type search[Board comparable] struct {
	model   model[Board]
	chances [3]float32 // of a spawn, by its tile
	nodes   int
	known   table
}

// advise deepens the search one spawn at a time while its effort allows.
func (s *search[Board]) advise(b Board, effort effort, fourPercent int) coach.Advice {
	s.chances = [3]float32{1: float32(100-fourPercent) / 100, 2: float32(fourPercent) / 100}
	s.nodes = 0
	s.known.forget()
	slides := s.model.slides(b)
	advice := coach.Advice{Values: s.glance(b, &slides)}
	growth := bits.OnesCount64(s.model.empty(b)) + 3
	for depth := 1; depth <= maxDepth; depth++ {
		least, expected := advice.Values[advice.Best()], float32(s.nodes*growth)
		worst := float32(1)
		if expected > effort.everyMove {
			worst = widen(least)
			if expected > effort.contenders*danger(least) || countUpTo(advice.Values, worst) < 2 {
				break
			}
		}
		for d, risk := range advice.Values {
			if risk <= worst {
				advice.Values[d] = min(s.afterSlide(slides[d], depth), 1)
			}
		}
	}
	return advice
}

// afterSlide is the risk of a board that awaits a spawn, looking depth spawns ahead.
func (s *search[Board]) afterSlide(b Board, depth int) (risk float32) {
	key := s.model.key(b)
	if risk, found := s.known.get(key, depth); found {
		return risk
	}
	if depth == 0 {
		s.nodes++
		risk = s.model.risk(b)
	} else {
		empty := s.model.empty(b)
		for tile, chance := range s.chances {
			// The rare spawn matters less, and gets a shallower look.
			below := depth - 1
			if chance < 0.25 {
				below = max(depth-2, 0)
			}
			for places := empty; places != 0 && chance > 0; places &= places - 1 {
				spawned := s.model.with(b, bits.TrailingZeros64(places), core.Tile(tile))
				risk += float32(chance * s.afterSpawn(spawned, below))
			}
		}
		risk /= float32(bits.OnesCount64(empty))
	}
	s.known.put(key, depth, risk)
	return risk
}

// afterSpawn is the risk of the best move from b. Moves that look much worse
// than another at a glance are not followed.
func (s *search[Board]) afterSpawn(b Board, depth int) float32 {
	slides := s.model.slides(b)
	risks := s.glance(b, &slides)
	least := min(risks[0], risks[1], risks[2], risks[3], 1)
	if depth == 0 {
		return least
	}
	worst, deepest := widen(least), float32(1)
	for d, risk := range risks {
		if risk <= worst {
			deepest = min(deepest, s.afterSlide(slides[d], depth))
		}
	}
	return deepest
}

// glance values the slides of b without looking ahead.
func (s *search[Board]) glance(b Board, slides *[4]Board) (risks [4]float32) {
	for d := range slides {
		risks[d] = coach.Illegal
		if slides[d] != b {
			risks[d] = s.afterSlide(slides[d], 0)
		}
	}
	return risks
}

// widen multiplies the odds of a risk by margin.
func widen(risk float32) float32 {
	scaled := float32(risk * margin)
	return max(risk, scaled/(1-risk+scaled))
}

// danger is how much a choice can matter at this risk, from 0 to 1.
func danger(risk float32) float32 { return 2 * float32(math.Sqrt(float64(risk*(1-risk)))) }

func countUpTo(risks [4]float32, worst float32) (count int) {
	for _, risk := range risks {
		if risk <= worst {
			count++
		}
	}
	return count
}
