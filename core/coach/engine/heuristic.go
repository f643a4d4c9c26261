package engine

import "game2048/core"

// heuristicModel is a board of any size, valued by rules of thumb.
type heuristicModel struct{}

func (heuristicModel) slide(b core.Board, m *moves[core.Board]) {
	for _, d := range core.Directions {
		m.slides[d] = b
		m.slides[d].Slide(d)
		m.keys[d] = hashOf(&m.slides[d])
	}
}

func (heuristicModel) empty(b core.Board) (places uint64) {
	for cell, tile := range b.Tiles() {
		if tile == 0 {
			places |= 1 << cell
		}
	}
	return places
}

func (heuristicModel) with(b core.Board, place int, tile core.Tile) core.Board {
	b.Cells[place] = tile
	return b
}

// hashOf is the FNV-1a hash of the cells.
func hashOf(b *core.Board) uint64 {
	hash := uint64(0xcbf29ce484222325)
	for _, tile := range b.Tiles() {
		hash = (hash ^ uint64(tile)) * 0x100000001b3
	}
	return hash
}

// risk grows with the board's clutter, measured against what its area can bear.
func (heuristicModel) risk(b core.Board) float32 {
	clutter := 0
	for row := range b.Rows {
		clutter += lineClutter(&b, row*b.Cols, 1, b.Cols)
	}
	for col := range b.Cols {
		clutter += lineClutter(&b, col, b.Cols, b.Rows)
	}
	// A board holds tiles up to about its area, so a full one weighs about area^4.
	area := b.Area()
	load := float32(clutter) / float32(2*area*area*area*area)
	odds := float32(load * load)
	return odds / (1 + odds)
}

// lineClutter charges a line for each tile, for each step between unequal
// neighbours, and more for steps against its general slope. Big tiles weigh more.
func lineClutter(b *core.Board, first, stride, length int) int {
	const anyTile = 20
	var mass, rises, falls, last int
	for i := range length {
		tile := int(b.Cells[first+i*stride])
		weight := tile * tile * tile
		if tile > 0 {
			mass += weight + anyTile
		}
		if i > 0 {
			rises += max(weight-last, 0)
			falls += max(last-weight, 0)
		}
		last = weight
	}
	return 4*(mass+min(rises, falls)) + rises + falls
}
