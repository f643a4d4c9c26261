package engine

import (
	"math"

	"game2048/core/coach"
)

// An effort says how unlikely a spawn may be and still get a look: one in least
// on a board that is safe or lost, and one in least+more where the risk is even.
type effort struct{ least, more float32 }

// Efforts by level.
var (
	efforts = [...]effort{
		coach.Quick:  {least: 40, more: 1_600},
		coach.Strong: {least: 200, more: 6_000},
		coach.Glance: {least: 20},
	}
	// The networks of the solved sizes are nearly exact by themselves.
	smallEfforts = [...]effort{
		coach.Quick:  {least: 100, more: 100},
		coach.Strong: {least: 1_000, more: 1_000},
		coach.Glance: {},
	}
	heuristicEfforts = [...]effort{
		coach.Quick:  {least: 100, more: 1_000},
		coach.Strong: {least: 1_000, more: 10_000},
		coach.Glance: {},
	}
)

// covers reports whether the spawns on a board with this risk are worth a look,
// when play comes to each of them with this chance.
func (e effort) covers(chance, risk float32) bool {
	doubt := float32(math.Sqrt(float64(4 * risk * (1 - risk))))
	return chance*(e.least+float32(e.more*doubt)) >= 1
}
