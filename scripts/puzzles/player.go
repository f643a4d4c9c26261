package main

import (
	"math"

	"game2048/core"
)

// snake ranks the cells for a player whose corner is the bottom left.
var snake = [16]int{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12}

// play returns the boards of one game by a player who keeps to a snake, as people do.
// Every other game is mirrored, and every other pair is upside down.
func play(seed uint64) (boards []core.Board) {
	game := core.New(core.Default(), seed)
	flip := int(seed&1*0b0011 | seed>>1&1*0b1100)
	for !game.Over() {
		now := game.Now().Board
		shown := now
		for cell, tile := range now.Tiles() {
			shown.Cells[cell^flip] = tile
		}
		boards = append(boards, shown)
		move, _ := choose(now, 2)
		_ = game.Move(move) // choose finds a legal move in any game that is not over
	}
	return boards
}

// choose looks some moves ahead, ignoring the spawns, for the tidiest snake.
func choose(board core.Board, depth int) (move core.Direction, value int) {
	value = math.MinInt
	for _, d := range core.Directions {
		slid := board
		_, moved := slid.Slide(d)
		if !moved {
			continue
		}
		v := tidiness(&slid)
		if depth > 1 {
			_, later := choose(slid, depth-1)
			v += max(v, later)
		}
		if v > value {
			move, value = d, v
		}
	}
	return move, value
}

func tidiness(board *core.Board) (sum int) {
	for cell, tile := range board.Tiles() {
		sum += int(tile.Value()) << snake[cell]
	}
	return sum
}
