package main

import (
	"math/rand/v2"

	"game2048/core"
)

var classic = core.Default()

// A player chooses a legal move for a game that is not over.
type player func(game *core.Game) core.Direction

// playOut plays until the game is over or as long as a game may be.
func playOut(game *core.Game, choose player) *core.Game {
	for !game.Over() && game.Move(choose(game)) == nil {
	}
	return game
}

// cornerPlayer keeps to the bottom left, and looks no further.
func cornerPlayer(game *core.Game) core.Direction {
	return firstLegal(game.Now().Board, [4]core.Direction{core.Down, core.Left, core.Right, core.Up})
}

func randomPlayer(seed uint64) player {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(game *core.Game) core.Direction {
		order := core.Directions
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		return firstLegal(game.Now().Board, order)
	}
}

func firstLegal(board core.Board, order [4]core.Direction) (d core.Direction) {
	for _, d = range order {
		if _, moved := board.Slide(d); moved {
			break
		}
	}
	return d
}
