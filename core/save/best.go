package save

// Best is the player's own best score in a slot: undo and hints count, autoplay
// does not. It is known without reading any game.
func (l *Library) Best(slot Slot) uint64 { return l.bests.scores[slot] }

// bests keeps each best score all in its key, so reading takes the highest and
// no race between tabs can lower it.
type bests struct {
	shelf  *shelf
	scores map[Slot]uint64
}

type slotScore struct {
	Slot
	score uint64
}

func (s slotScore) key() string { return bestKeys + s.Slot.String() + "/" + Stamp(s.score).String() }

func (b *bests) raise(slot Slot, score uint64) {
	if old := b.scores[slot]; score > old {
		b.scores[slot] = score
		b.shelf.put(bestKeys, slotScore{slot, score}.key(), present)
		b.shelf.remove(bestKeys, slotScore{slot, old}.key())
	}
}

// list adopts the stored scores, removes the lower of two for one slot, and
// writes back any that storage has lost.
func (b *bests) list(stored []slotScore) {
	known := b.scores
	b.scores = map[Slot]uint64{}
	for _, s := range stored {
		b.scores[s.Slot] = max(b.scores[s.Slot], s.score)
	}
	for _, s := range stored {
		if s.score < b.scores[s.Slot] {
			b.shelf.remove(bestKeys, s.key())
		}
	}
	for slot, score := range known {
		b.raise(slot, score)
	}
}

// restore is raise that is stored at once or not at all, and reports which.
func (b *bests) restore(best slotScore) bool {
	if best.score > b.scores[best.Slot] && !b.shelf.write(best.key(), present) {
		return false
	}
	b.raise(best.Slot, best.score)
	return true
}
