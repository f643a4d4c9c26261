package save

// A best score is all in its key, so reading takes the highest and no race
// between tabs can lower it.
func bestKey(slot Slot, score uint64) string {
	return bestKeys + slot.String() + "/" + Stamp(score).String()
}

// Best is the player's own best score in a slot.
func (l *Library) Best(slot Slot) uint64 { return l.bests[slot] }

// countBest lets the player's own play raise the best score.
func (l *Library) countBest(r *Record) {
	if r.CountsForBest() {
		l.raiseBest(r.Slot, r.Score)
	}
}

func (l *Library) raiseBest(slot Slot, score uint64) {
	if old := l.bests[slot]; score > old {
		l.bests[slot] = score
		l.shelf.put(bestKey(slot, score), present, bestKey(slot, old))
	}
}

// mergeBest notes a stored score, and drops the lower of two for one slot.
func (l *Library) mergeBest(stored map[Slot]uint64, slot Slot, score uint64) {
	other, two := stored[slot]
	stored[slot] = max(score, other)
	if two {
		l.shelf.put(bestKey(slot, max(score, other)), present, bestKey(slot, min(score, other)))
	}
}

// keepBests adopts the stored scores and writes back any that storage has lost.
func (l *Library) keepBests(stored map[Slot]uint64) {
	known := l.bests
	l.bests = stored
	for slot, score := range known {
		l.raiseBest(slot, score)
	}
}
