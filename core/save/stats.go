package save

import (
	"slices"

	"game2048/core"
)

// Stats are the unassisted records of one slot.
type Stats struct {
	Games, Wins int
	Assisted    int // games left out
	BestScore   uint64
	BestTile    core.Tile
	TopTiles    map[core.Tile]int // games by their largest tile
	Scores      []uint64          // oldest first
	Milestones  []Milestone       // the fewest moves and the least time, from FirstMilestone up
}

// Stats sums up a slot. Its game in progress can set a best, but is not counted
// as played until it is won, lost or set aside.
func (l *Library) Stats(slot Slot) Stats {
	stats, results := Stats{TopTiles: map[core.Tile]int{}}, l.results(slot)
	var inProgress *Entry
	for e := range l.Entries(func(r Ref) bool { return r.Slot == slot }) {
		if !e.Over && !e.Won && !e.Deleted {
			inProgress = e
		}
		break
	}
	for _, e := range results {
		if !e.Unassisted() {
			stats.Assisted++
			continue
		}
		stats.raiseBests(e)
		if e == inProgress {
			continue
		}
		stats.Games++
		if e.Won {
			stats.Wins++
		}
		stats.TopTiles[e.Top]++
		stats.Scores = append(stats.Scores, e.Score)
	}
	return stats
}

func (s *Stats) raiseBests(e *Entry) {
	s.BestScore, s.BestTile = max(s.BestScore, e.Score), max(s.BestTile, e.Top)
	for i, m := range e.Milestones {
		if i == len(s.Milestones) {
			s.Milestones = append(s.Milestones, m)
		}
		s.Milestones[i] = Milestone{min(s.Milestones[i].Moves, m.Moves), min(s.Milestones[i].Played, m.Played)}
	}
}

// results lists a slot's played games, oldest first. A game with several states
// counts once: by the one begun first, then by the higher score.
func (l *Library) results(slot Slot) []*Entry {
	var results []*Entry
	place := map[Stamp]int{}
	for e := range l.Entries(func(r Ref) bool { return r.Slot == slot }) {
		if e.Untouched() {
			continue
		}
		i, twin := place[e.ID]
		if !twin {
			place[e.ID], results = len(results), append(results, e)
		} else if order := e.Started.Compare(results[i].Started); order < 0 || order == 0 && e.Score > results[i].Score {
			results[i] = e
		}
	}
	slices.Reverse(results)
	return results
}

// Slots lists the ranked slots that hold a game, most recently played first.
func (l *Library) Slots() []Slot {
	var slots []Slot
	for _, ref := range slices.Backward(l.games) {
		if ref.Ranked() && !slices.Contains(slots, ref.Slot) {
			slots = append(slots, ref.Slot)
		}
	}
	return slots
}
