package engine

import (
	"math/bits"

	"game2048/core"
	"game2048/core/coach"
)

// maxDepth ends a search where the lines of play stay few, in spawns of a 2.
const maxDepth = 40

// A search is expectimax over the boards that play is likely to come to.
//
// A spawn adds to the sum of the tiles and a slide does not, so boards fall into
// layers by that sum. Going out layer by layer, the search knows the whole chance
// of a board, by all the lines that merge in it, before it decides whether to look past it.
type search[Board comparable] struct {
	model    model[Board]
	discount float32 // of a risk, for each move that it is away

	chances [3]float32 // of a spawn, by its tile
	table   table[Board]
	layers  [maxDepth + 2][]int32 // nodes, by half of what has been added to the sum
	forks   []fork                // in the order of the layers that they come from
	moves   moves[Board]
}

// A fork is one spawn on the board of a node, and the nodes that the moves then lead to.
type fork struct {
	from   int32
	chance float32
	to     [4]int32
}

// rank returns the risk of each move, or coach.Illegal.
func (s *search[Board]) rank(b Board, effort effort, fourPercent int) (risks [4]float32) {
	s.chances = [3]float32{1: float32(100-fourPercent) / 100, 2: float32(fourPercent) / 100}
	s.table.forget()
	s.forks = s.forks[:0]
	for depth := range s.layers {
		s.layers[depth] = s.layers[depth][:0]
	}

	// Every move is shown with a value, so even a bad one gets some of the search.
	const anyMove = 0.1
	var first [4]int32
	s.move(b, 1-4*anyMove, 0, &first)
	for _, index := range s.layers[0] {
		s.table.nodes[index].reach += anyMove
	}
	for depth := range maxDepth {
		for _, index := range s.layers[depth] {
			s.spawn(index, depth, effort)
		}
	}
	s.backUp()

	for d, index := range first {
		risks[d] = coach.Illegal
		if index != illegal {
			risks[d] = min(s.table.nodes[index].risk, 1)
		}
	}
	return risks
}

// spawn adds a node's forks if it is in the first layer or the effort covers them.
func (s *search[Board]) spawn(index int32, depth int, effort effort) {
	n := s.table.nodes[index]
	empty := s.model.empty(n.board)
	share := 1 / float32(bits.OnesCount64(empty))
	if won := n.risk == 0; won || depth > 0 && !effort.covers(n.reach*share, n.risk) {
		return
	}
	s.table.nodes[index].risk = 0 // until backUp adds up its forks
	for tile := core.Tile(1); tile <= 2; tile++ {
		f := fork{from: index, chance: s.chances[tile] * share}
		for places := empty; places != 0 && f.chance > 0; places &= places - 1 {
			s.move(s.model.with(n.board, bits.TrailingZeros64(places), tile), n.reach*f.chance, depth+int(tile), &f.to)
			s.forks = append(s.forks, f)
		}
	}
}

// move finds the nodes that a board's moves lead to, and shares its reach among them.
func (s *search[Board]) move(b Board, reach float32, depth int, to *[4]int32) {
	m, total := &s.moves, 0.0
	s.model.slide(b, m)
	for d := range to {
		to[d] = illegal
		if m.slides[d] == b {
			continue
		}
		slot := s.table.slot(m.keys[d])
		if to[d] = *slot; to[d] == illegal {
			risk := s.model.risk(m.slides[d])
			to[d] = s.table.add(slot, node[Board]{board: m.slides[d], key: m.keys[d], appeal: appeal(risk), risk: risk})
			s.layers[depth] = append(s.layers[depth], to[d])
		}
		total += s.table.nodes[to[d]].appeal
	}
	for _, index := range to {
		if index != illegal {
			n := &s.table.nodes[index]
			n.reach += float32(reach * float32(n.appeal/total))
		}
	}
}

// appeal is the eighth power of the odds of lasting. A move that looks 9% worse
// than another thus gets half as much of the search, in case looks deceive.
func appeal(risk float32) float64 {
	const tiny = 1e-30 // keeps the result above 0, and finite
	odds := (1 - float64(risk) + tiny) / (float64(risk) + tiny)
	odds *= odds
	odds *= odds
	return odds * odds
}

// backUp gives each node with forks the mean risk of the best moves after them.
func (s *search[Board]) backUp() {
	nodes := s.table.nodes
	for i := len(s.forks) - 1; i >= 0; i-- {
		f, least := &s.forks[i], float32(1)
		for _, index := range &f.to {
			if risk := nodes[index].risk * s.discount; risk < least { // min is a slow call in wasm
				least = risk
			}
		}
		nodes[f.from].risk += float32(f.chance * least)
	}
}
