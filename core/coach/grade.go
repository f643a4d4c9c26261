package coach

import "game2048/core"

// A Grade is how good a move was.
type Grade uint8

// The grades, from best to worst.
const (
	Best Grade = iota
	Good
	Inaccuracy
	Mistake
	Blunder
)

// mostLoss is the largest loss that earns each grade.
var mostLoss = [...]float32{Best: 0.02, Good: 0.25, Inaccuracy: 0.5, Mistake: 0.8, Blunder: 1}

// A Verdict compares the move played with the best move from the same board.
type Verdict struct {
	Move           int // played from the position after this many moves
	Played, Better core.Direction
	Grade          Grade
	Loss           float32 // from 0 to 1: one minus the Standing of the move played
}

// Judge grades the direction played at a move, given the advice for its board.
// Better is the direction played when no other is better.
func Judge(move int, played core.Direction, advice Advice) Verdict {
	v := Verdict{Move: move, Played: played, Better: played, Loss: 1 - advice.Standing(played)}
	if v.Loss > 0 {
		v.Better = advice.Best()
	}
	for v.Loss > mostLoss[v.Grade] {
		v.Grade++
	}
	return v
}
