package reason

import "game2048/core"

// horizon is how many moves ahead a loss is looked for.
const horizon = 5

// lossWithin is the least chance that the game ends within this many moves, of
// which the slide that made b is the first.
func lossWithin(b core.Board, fourPercent, moves int) float64 {
	if emptyCount(&b) > moves { // a move fills one cell at most
		return 0
	}
	return b.MeanOverSpawns(fourPercent, func(spawned *core.Board) float64 {
		least := 1.0
		for _, d := range core.Directions {
			next := *spawned
			if _, moved := next.Slide(d); moved && least > 0 {
				least = min(least, lossWithin(next, fourPercent, moves-1))
			}
		}
		return least
	})
}

// evictions is, for each direction, the chance that it is the one legal move
// after b and takes the largest tile from its corner.
func evictions(b core.Board, fourPercent int) (chances [4]float64) {
	if cornerOfTop(&b) == 0 {
		return chances
	}
	for _, forced := range core.Directions {
		chances[forced] = b.MeanOverSpawns(fourPercent, func(spawned *core.Board) float64 {
			for _, d := range core.Directions {
				next := *spawned
				if _, moved := next.Slide(d); moved != (d == forced) || moved && cornerOfTop(&next) != 0 {
					return 0
				}
			}
			return 1
		})
	}
	return chances
}
