package engine

const mostTableBits = 19

// A table remembers every board that one search has met. Lines of play merge so
// often that a search which forgets none of them grows by a power of its depth, not exponentially.
type table struct {
	entries [1 << mostTableBits]entry
	bits    uint   // of the entries in use: a short search keeps to few, which stay in the cache
	epoch   uint32 // marks the entries of this search, so that forgetting need not touch them
	room    int    // for more entries. A search must stop expanding once this is below 0
}

type entry struct {
	key    uint64
	epoch  uint32
	depth  int32   // of risk
	glance float32 // the model's own risk
	risk   float32
}

// forget empties the table, so that no answer depends on earlier questions, and
// makes room for this many boards if it can.
func (t *table) forget(boards int) {
	for t.bits = 12; t.bits < mostTableBits && 1<<t.bits < 2*boards; {
		t.bits++
	}
	t.room = 3 << t.bits / 4
	if t.epoch++; t.epoch == 0 {
		clear(t.entries[:])
		t.epoch++
	}
}

// find returns the entry of a board, which is blank if it is new.
func (t *table) find(key uint64) (e *entry, isNew bool) {
	const golden = 0x9e3779b97f4a7c15
	for slot := (key ^ key>>32) * golden >> (64 - t.bits); ; slot = (slot + 1) & (1<<t.bits - 1) {
		e = &t.entries[slot%(1<<mostTableBits)]
		if e.epoch != t.epoch {
			*e = entry{key: key, epoch: t.epoch}
			t.room--
			return e, true
		}
		if e.key == key {
			return e, false
		}
	}
}
