package training

import (
	"math/rand/v2"

	"game2048/core/coach/packed"
)

const (
	// A stage adds this much to the sum of the tiles. The merges that end it come a little late.
	stageBits = 9
	lateness  = 64

	// Stages past 32768 repeat the earlier ones, and few games get far in them.
	usualStages = 1 << (packed.MaxTile - stageBits)
	lateShare   = 0.03

	// Even a stage that is never lost is practised as if it were lost this often.
	leastLosses = 0.008
)

// A stage is a part of the game to practise.
type stage struct {
	start  packed.Board // the last board that got this far
	losses float64      // the recent share of its attempts
}

func stageOf(b packed.Board) int { return max(b.Sum()-lateness, 0) >> stageBits }

// stages are those reached so far. Whole games would spend nearly all of their
// moves where nothing goes wrong, so each stage is practised by itself.
type stages []stage

// pick chooses a stage as often as it is lost.
func (s stages) pick(random *rand.Rand) int {
	for {
		n := random.IntN(len(s))
		weight := s[n].losses + leastLosses
		if n >= usualStages {
			weight *= lateShare
		}
		if random.Float64() < weight {
			return n
		}
	}
}

// record notes how an attempt at stage n ended.
func (s *stages) record(n int, end packed.Board, lost bool) {
	const memory = 0.99
	(*s)[n].losses *= memory
	switch {
	case lost:
		(*s)[n].losses += 1 - memory
	case end.Full():
	case n+1 == len(*s):
		*s = append(*s, stage{start: end, losses: 0.5})
	default:
		(*s)[n+1].start = end
	}
}

// snake lays out the big tiles of a stage as people do: along the top from the
// largest, and then back or onward along the next row.
func snake(n int, turns bool) (b packed.Board) {
	cell := 0
	for bit := packed.MaxTile - stageBits; bit >= 0; bit-- {
		if n>>bit&1 == 1 {
			place := cell
			if turns && cell >= packed.Side {
				place = 3*packed.Side - 1 - cell
			}
			b |= packed.Board(bit+stageBits) << (4 * place)
			cell++
		}
	}
	return b
}
