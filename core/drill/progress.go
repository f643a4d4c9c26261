package drill

import (
	"strconv"
	"strings"

	"game2048/core/save"
)

// Each record is a name of its own, as "L3-256 87", so that no merge can lower it.
const topic = "drills"

// KeepWin notes the match rate of a win, if it is the best so far. A win that was not rated has 0.
func (d Drill) KeepWin(library *save.Library, rate int) {
	best, won := d.Best(library)
	if !won || rate > best {
		library.Keep(topic, d.String()+" "+strconv.Itoa(rate), "1")
	}
}

// Best is the highest match rate with which the drill has been won.
func (d Drill) Best(library *save.Library) (best int, won bool) {
	for name := range library.Kept(topic) {
		number, ours := strings.CutPrefix(name, d.String()+" ")
		rate, err := strconv.ParseUint(number, 10, 8)
		if ours && err == nil && rate <= 100 {
			best, won = max(best, int(rate)), true
		}
	}
	return best, won
}
