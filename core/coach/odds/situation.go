package odds

import (
	"math"
	"math/bits"

	"game2048/core"
	"game2048/core/coach/neural"
	"game2048/core/coach/ntuple"
)

const (
	// The way to a target is counted in steps of the sum of the tiles. A step is as hard
	// as the number of tiles, of its size and more, that must stand through it.
	hardnesses = 12

	clues = 8
)

// steps counts the steps of each hardness.
type steps [hardnesses]float64

// cost adds up the steps, where the logarithm of one's cost is level at a hardness
// of 7, and rises by slope with each more.
func (s *steps) cost(level, slope float64) (total float64) {
	cost, growth := math.Exp(level-7*slope), math.Exp(slope)
	for _, count := range s {
		total += count * cost
		cost *= growth
	}
	return total
}

// stageSum is what a stage adds to the sum of the tiles: 512 on 4x4. Tiles of
// this value and more are the big ones.
func stageSum(size core.Size) uint64 { return 1 << (size.Area() - 7) }

// A Situation is what the moves from one board have in common.
type Situation struct {
	near, far steps   // to the target: those that the board has a bearing on, and the others
	seen      steps   // by the network, past the target too, each for what its discount leaves
	past      float64 // what that discount leaves of all that follows the target
	clues     [clues]float64
}

// Survey describes a board whose target is not Hopeless.
func Survey(board core.Board, target core.Tile) (s Situation) {
	const (
		meanSpawn = 2.2
		bearing   = 0.99 // what is left, after each move, of the board's bearing on the game
		sight     = 4096
		furthest  = 1 << 17
	)
	stage := stageSum(board.Size)
	var sum uint64
	var room, big int
	for _, tile := range board.Tiles() {
		sum += tile.Value()
		if tile == 0 {
			room++
		} else if tile.Value() >= stage {
			big++
		}
	}
	sum -= min(sum, stage/32) // merges come a little later than the sum allows
	step, last := stage/4, min(target.Value(), sum+furthest)
	discount := discountOf(board.Size)
	seen, seenFade := 1.0, 1-math.Pow(discount, float64(step)/meanSpawn)
	near, nearFade := 1.0, 1-math.Pow(bearing, float64(step)/meanSpawn)
	part := float64(step-sum%step) / float64(step)
	for n := sum / step; n*step < max(last, sum+sight); n, part = n+1, 1 {
		hardness := min(bits.OnesCount64(n), hardnesses-1)
		if n*step < last {
			s.near[hardness] += part * near
			s.far[hardness] += part * (1 - near)
		}
		if n*step < sum+sight {
			s.seen[hardness] += part * seen
		}
		seen, near = fade(seen, part*seenFade), fade(near, part*nearFade)
	}
	needed, distance := bits.OnesCount64(sum/stage), last-min(last, sum)
	s.past = math.Pow(discount, float64(distance)/meanSpawn)
	var easy float64
	if target < core.Classic(board.Size).Goal {
		easy = 1
	}
	s.clues = [clues]float64{
		1,
		float64(min(needed, 8) - 3),
		math.Log(float64(min(distance, 512)+16) / 512),
		math.Log(s.near.cost(math.Ln2, math.Ln2) + 1e-3),
		float64(min(room, 4) - 2),
		float64(min(big-needed, 4)), // big tiles that have yet to merge
		float64(min(board.Top(), 13)) - 9,
		easy,
	}
	return s
}

// discountOf is that of the network for a size.
func discountOf(size core.Size) float64 {
	if size == neural.Frame.Size {
		return neural.Discount
	}
	return ntuple.Discount
}

// fade takes a share off a weight, and the last of it before it gets too small to multiply quickly.
func fade(weight, share float64) float64 {
	if weight < 1e-9 {
		return 0
	}
	return weight * (1 - share)
}
