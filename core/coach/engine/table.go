package engine

import (
	"slices"

	"game2048/core/coach"
)

// A node is a board just after a slide.
type node[Board comparable] struct {
	board  Board
	key    uint64
	appeal float64 // beside that of the other moves from a board, how likely play is to choose it
	reach  float32 // the chance that play comes here, by any line
	risk   float32
}

// illegal is the index of the node that stands for every move that changes nothing.
const illegal = 0

// A table holds every board that one search has met, in the order that it met them.
// A map takes wasm longer to consult than the rest of the search together.
type table[Board comparable] struct {
	nodes []node[Board]
	slots []int32 // indices of nodes, by the hash of their keys; illegal where free
	bits  uint    // of the number of slots
}

// forget empties the table, so that no answer depends on earlier questions.
func (t *table[Board]) forget() {
	t.nodes = append(t.nodes[:0], node[Board]{risk: coach.Illegal})
	t.spread(11)
}

// spread deals the nodes out over a new number of slots.
func (t *table[Board]) spread(bits uint) {
	t.bits, t.slots = bits, slices.Grow(t.slots[:0], 1<<bits)[:1<<bits]
	clear(t.slots)
	for i := range t.nodes {
		*t.slot(t.nodes[i].key) = int32(i)
	}
}

// slot returns the slot that holds a key, or else the one that it would take.
func (t *table[Board]) slot(key uint64) *int32 {
	const golden = 0x9e3779b97f4a7c15
	for i := int((key ^ key>>32) * golden >> ((64 - t.bits) % 64)); ; i = (i + 1) & (len(t.slots) - 1) {
		if slot := &t.slots[i]; *slot == illegal || t.nodes[*slot].key == key {
			return slot
		}
	}
}

// add puts a node in the free slot for its key, and returns its index.
func (t *table[Board]) add(slot *int32, n node[Board]) int32 {
	index := int32(len(t.nodes))
	*slot, t.nodes = index, append(t.nodes, n)
	if 2*len(t.nodes) > len(t.slots) {
		t.spread(t.bits + 2)
	}
	return index
}
