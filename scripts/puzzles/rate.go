package main

import (
	"slices"

	"game2048/core"
	"game2048/core/puzzle"
)

// rate plays a puzzle through. Its difficulty counts, at each turn, half of the
// wrong moves, and more when the move that scores most is one of them. Its effort
// is the search needed to answer every move along the way.
func rate(p puzzle.Puzzle) (difficulty, effort int) {
	const temptation = 4
	attempt := p.Begin()
	for turn := 0; attempt.Verdict() == puzzle.Open; turn++ {
		board, right := attempt.Game().Now().Board, attempt.Solutions()
		moves := legal(board)
		difficulty += len(moves) - len(right)
		if points(board, right) < points(board, moves) {
			difficulty += temptation
		}
		for _, d := range moves {
			_ = attempt.Move(d)
			attempt.Rewind(turn)
		}
		_ = attempt.Move(right[0])
	}
	return difficulty / 2, attempt.Effort()
}

// points is the most that one of the moves scores.
func points(board core.Board, moves []core.Direction) (most uint64) {
	for _, d := range moves {
		slid := board
		scored, _ := slid.Slide(d)
		most = max(most, scored)
	}
	return most
}

func legal(board core.Board) []core.Direction {
	return slices.DeleteFunc(slices.Clone(core.Directions[:]), func(d core.Direction) bool {
		slid := board
		_, moved := slid.Slide(d)
		return !moved
	})
}

func empty(board core.Board) (cells int) {
	for _, tile := range board.Tiles() {
		if tile == 0 {
			cells++
		}
	}
	return cells
}
