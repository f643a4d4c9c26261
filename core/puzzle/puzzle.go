// Package puzzle holds 4x4 positions whose goal can be reached whatever tiles
// appear, the search that proves it, and the player's progress through them.
// It serves one goroutine.
package puzzle

import "game2048/core"

// A Kind is what a puzzle asks for.
type Kind uint8

// The kinds. The home row is the bottom one, and the corner is its left end.
const (
	Make    Kind = iota // make the puzzle's Tile
	Survive             // play all the moves and still have one left
	Corner              // bring the largest tile to the corner
	Clear               // open the way for one slide to bring the largest tile to the corner
	Lock                // fill the home row so that it cannot slide
)

// A Puzzle is a goal to reach within a number of moves, whatever appears.
type Puzzle struct {
	Board    core.Board // 4x4, with no tile above 16384
	Kind     Kind
	Tile     core.Tile // for Make: above every tile of Board
	Moves    int
	Anchored bool // every move must also leave the largest tile in the corner
}

// Solutions lists the first moves that are sure to reach the goal.
func (p Puzzle) Solutions() []core.Direction {
	return newProver(p).solutions(pack(p.Board), p.Moves)
}

// Sharp reports whether exactly one first move works, and whether that takes
// all the moves to show: with one fewer, none would make the tile, or more than
// one would survive.
func (p Puzzle) Sharp() bool {
	search, start := newProver(p), pack(p.Board)
	shorter := len(search.solutions(start, p.Moves-1))
	if p.Kind == Survive && shorter < 2 || p.Kind != Survive && shorter > 0 {
		return false
	}
	return len(search.solutions(start, p.Moves)) == 1
}
