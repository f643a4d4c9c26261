// Package core holds the rules of 2048: boards, slides, spawns, and a game as
// a move log. It touches no clock, no I/O and no player-facing words.
package core

import (
	"slices"
	"strconv"
)

// Bounds of a board.
const (
	MinSide  = 2
	MaxSide  = 8
	MaxCells = MaxSide * MaxSide
)

// A Tile is an exponent of two: 1 shows 2, 11 shows 2048, and 0 is an empty cell.
type Tile uint8

// Value is the number on the tile, or 0 for an empty cell.
func (t Tile) Value() uint64 {
	if t == 0 {
		return 0
	}
	return 1 << t
}

// String is the tile's value in decimal.
func (t Tile) String() string { return strconv.FormatUint(t.Value(), 10) }

// A Direction is the side that a move slides toward.
type Direction uint8

// The directions, clockwise. Their numbers are part of the game code.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// Directions lists every direction in order.
var Directions = [4]Direction{Up, Right, Down, Left}

func (d Direction) String() string { return [4]string{"up", "right", "down", "left"}[d] }

// Size is the shape of a board.
type Size struct{ Rows, Cols int }

// Area is the number of cells.
func (s Size) Area() int { return s.Rows * s.Cols }

// Valid reports whether both sides are within bounds.
func (s Size) Valid() bool {
	return min(s.Rows, s.Cols) >= MinSide && max(s.Rows, s.Cols) <= MaxSide
}

// A Board is a comparable value. Cells run row by row from the top left, and
// those past Area are zero.
type Board struct {
	Size
	Cells [MaxCells]Tile
}

// Tiles is the part of Cells in use.
func (b *Board) Tiles() []Tile { return b.Cells[:b.Area()] }

// Top is the largest tile.
func (b Board) Top() Tile { return slices.Max(b.Tiles()) }

// CanMove reports whether some direction changes the board.
func (b Board) CanMove() bool {
	for _, d := range Directions {
		if _, moved := b.Slide(d); moved {
			return true
		}
	}
	return false
}

// Turned returns the board after a quarter turn clockwise, which swaps its sides.
func (b Board) Turned() Board {
	turned := Board{Size: Size{Rows: b.Cols, Cols: b.Rows}}
	for cell, tile := range b.Tiles() {
		row, col := cell/b.Cols, cell%b.Cols
		turned.Cells[col*b.Rows+b.Rows-1-row] = tile
	}
	return turned
}

// Mirrored returns the board with left and right swapped.
func (b Board) Mirrored() Board {
	for row := range b.Rows {
		slices.Reverse(b.Cells[row*b.Cols : (row+1)*b.Cols])
	}
	return b
}
