package save

import (
	"slices"

	"game2048/core"
)

// Stats are the records of one slot.
type Stats struct {
	Unaided Figures // each game up to its first help
	Own     Figures // each game up to its first autoplay
	Splits  Splits  // the fewest moves and the least time to each tile, unaided
}

// Figures sum up one kind of result. A game can set a best from its first move,
// but counts as a game only once its result is won or ended, or a later game of
// its slot has been played.
type Figures struct {
	Games, Wins int
	BestScore   uint64
	BestTile    core.Tile
	TopTiles    map[core.Tile]int // games by their largest tile
	Scores      []uint64          // in the order begun
}

// Stats sums up a slot, deleted games included.
func (l *Library) Stats(slot Slot) Stats {
	stats := Stats{Unaided: Figures{TopTiles: map[core.Tile]int{}}, Own: Figures{TopTiles: map[core.Tile]int{}}}
	results, newest := l.games.results(slot), Stamp(0)
	for _, e := range results {
		newest = max(newest, e.ID)
	}
	for _, e := range results {
		stats.Unaided.add(e.Unaided, e.ID < newest)
		stats.Own.add(e.Own, e.ID < newest)
		stats.Splits = stats.Splits.join(e.Splits)
	}
	stats.Own.BestScore = max(stats.Own.BestScore, l.Best(slot))
	return stats
}

func (f *Figures) add(r Result, setAside bool) {
	f.BestScore, f.BestTile = max(f.BestScore, r.Score), max(f.BestTile, r.Top)
	if r.Moves == 0 || !r.Won && !r.Ended && !setAside {
		return
	}
	f.Games++
	if r.Won {
		f.Wins++
	}
	f.TopTiles[r.Top]++
	f.Scores = append(f.Scores, r.Score)
}

// SplitsToBeat returns the best unaided splits of the other games in a game's slot.
func (l *Library) SplitsToBeat(ref Ref) (best Splits) {
	for _, e := range l.games.results(ref.Slot) {
		if e.ID != ref.ID {
			best = best.join(e.Splits)
		}
	}
	return best
}

// Slots lists the ranked slots that hold a played game, most recently played first.
func (l *Library) Slots() (slots []Slot) {
	for _, g := range slices.Backward(l.games.recent()) {
		if g.Ranked() && !slices.Contains(slots, g.Slot) && !l.games.read(g).facts().Started.IsZero() {
			slots = append(slots, g.Slot)
		}
	}
	return slots
}

// results lists a slot's played games in the order begun, one entry each, which
// holds only its id and its facts.
func (c *catalog) results(slot Slot) []*Entry {
	var results []*Entry
	for _, g := range c.order {
		if g.Slot != slot {
			continue
		}
		if facts := c.read(g).facts(); !facts.Started.IsZero() {
			results = append(results, &Entry{Ref: Ref{Slot: slot, ID: g.ID}, Facts: facts})
		}
	}
	slices.SortFunc(results, inOrderBegun)
	return c.foldKeptResults(results)
}
