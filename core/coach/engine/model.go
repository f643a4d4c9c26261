package engine

import "game2048/core"

// A model is a kind of board, and a way to value it.
type model[Board comparable] interface {
	// slide fills in the slides of b and their keys.
	slide(b Board, m *moves[Board])
	// empty has a bit set for each empty cell; the bit's number is a place for with.
	empty(b Board) uint64
	with(b Board, place int, tile core.Tile) Board
	// risk values a board just after a slide, up to 1 (lost). 0 is for a game that is won.
	risk(b Board) float32
}

// moves is what one board leads to, by direction.
type moves[Board comparable] struct {
	slides [4]Board  // unchanged where the move is not legal
	keys   [4]uint64 // which tell the boards of one search apart
}
