// Package coretest makes boards and games for tests and benchmarks.
package coretest

import (
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"

	"game2048/core"
)

// Grid reads a board such as "2 4 / . 8": rows from the top, a dot for an empty cell.
func Grid(text string) core.Board {
	rows := strings.Split(text, "/")
	board := core.Board{Size: core.Size{Rows: len(rows), Cols: len(strings.Fields(rows[0]))}}
	for cell, field := range strings.Fields(strings.Join(rows, " ")) {
		if value, err := strconv.ParseUint(field, 10, 64); err == nil {
			board.Cells[cell] = core.Tile(bits.TrailingZeros64(value))
		}
	}
	return board
}

// Board reads the board string of a square board, and panics on any other text.
func Board(text string) core.Board {
	board, err := core.ParseBoard(text, core.Size{})
	if err != nil {
		panic(text + ": " + err.Error())
	}
	return board
}

// Square returns the classic rules on a square board.
func Square(side int) core.Rules { return core.Classic(core.Size{Rows: side, Cols: side}) }

// Play makes up to n random moves, the same ones for the same game, and returns
// the game. On 8x8 it lasts for hundreds of thousands.
func Play(g *core.Game, n int) *core.Game {
	random := rand.New(rand.NewPCG(g.Seed(), uint64(g.Cursor())))
	for end := g.Cursor() + n; g.Cursor() < end; {
		if g.Move(core.Direction(random.IntN(4))) != nil && g.Over() {
			break
		}
	}
	return g
}

// Timed plays the moves of a seeded game again, each in the time given for it.
func Timed(g *core.Game, took func(move int) core.Millis) *core.Game {
	timed, err := core.NewAt(g.Rules(), g.Seed(), g.Start())
	for n := 0; n < g.Len() && err == nil; n++ {
		err = timed.MoveTimed(g.Direction(n), took(n))
	}
	if err != nil {
		panic(err)
	}
	return timed
}
