package engine

const tableBits = 15

// A table remembers the risks that one search has worked out. A newer entry
// replaces whatever shares its slot.
type table struct {
	entries [1 << tableBits]entry
	epoch   uint32 // added to depths, so that forgetting need not touch the entries
}

type entry struct {
	key   uint64
	stamp uint32
	risk  float32
}

// forget empties the table, so that no answer depends on earlier questions.
func (t *table) forget() {
	const depths = maxDepth + 1
	t.epoch += depths
	if t.epoch > 1<<31 {
		*t = table{epoch: depths}
	}
}

// slot is where the risk of a board searched to a depth belongs, and the stamp
// that it has if it is there.
func (t *table) slot(key uint64, depth int) (slot *entry, stamp uint32) {
	const golden = 0x9e3779b97f4a7c15
	return &t.entries[((key^key>>32)*golden>>(64-tableBits)+uint64(depth))%(1<<tableBits)], t.epoch + uint32(depth)
}
