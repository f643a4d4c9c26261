package puzzle_test

import (
	"game2048/core"
	"game2048/core/puzzle"
)

// A plain prover shares nothing with the package's: it slides with core's rules,
// and knows no shortcut but to remember its answers.
type plain struct {
	puzzle.Puzzle
	known map[position]bool
}

type position struct {
	cells [16]core.Tile
	left  int
}

func newPlain(p puzzle.Puzzle) plain { return plain{p, map[position]bool{}} }

func (p plain) solutions(board core.Board, left int) (moves []core.Direction) {
	for _, d := range core.Directions {
		if left > 0 && p.works(board, d, left) {
			moves = append(moves, d)
		}
	}
	return moves
}

func (p plain) solvable(board core.Board, left int) bool {
	if left == 0 {
		return p.Kind == puzzle.Survive && board.CanMove()
	}
	for _, d := range core.Directions {
		if p.works(board, d, left) {
			return true
		}
	}
	return false
}

func (p plain) works(board core.Board, d core.Direction, left int) bool {
	_, moved := board.Slide(d)
	if !moved || p.Kind == puzzle.Make && board.Top() >= p.Tile {
		return moved
	}
	key := position{[16]core.Tile(board.Tiles()), left}
	sure, seen := p.known[key]
	if !seen {
		sure = p.withstandsEverySpawn(board, left-1)
		p.known[key] = sure
	}
	return sure
}

func (p plain) withstandsEverySpawn(board core.Board, left int) bool {
	for cell, tile := range board.Tiles() {
		for spawn := core.Tile(1); spawn <= 2 && tile == 0; spawn++ {
			next := board
			next.Cells[cell] = spawn
			if !p.solvable(next, left) {
				return false
			}
		}
	}
	return true
}
