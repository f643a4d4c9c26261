package main

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/odds"
)

// luck adds up how much better than average the spawns after some of a game's
// moves were, in chance of the target. Each term compares the spawn that came
// with all that could have, so its mean is 0 however rough the judgement is. An
// outcome less its luck thus has the same mean as the outcome, and far less spread.
func (s study) luck(ask asker, game *core.Game, from, to int, target core.Tile) (luck float64) {
	// With more room than this, no spawn matters much.
	const mostRoom = 4
	curve, board := odds.Fitted(&s.frame), game.At(from).Board
	replay := *game
	for n := from; n < to; n++ {
		replay.Seek(n + 1)
		slid, came := board, replay.Now().Board
		slid.Slide(game.Direction(n))
		if slid.Top() >= target {
			break
		}
		if boards, shares := spawns(slid); len(boards) <= 2*mostRoom {
			situation := odds.Survey(boards[0], target) // not came: the judge must not know the spawn
			for i, advice := range ask(coach.Question{Level: coach.Glance, FourPercent: 10, Boards: boards}) {
				evidence := situation.Weigh(0, min(advice.Values[advice.Play()], 1))
				luck += (float64(count(boards[i] == came)) - shares[i]) * curve.Chance(&evidence)
			}
		}
		board = came
	}
	return luck
}

// spawns lists the boards that the classic spawns can make, and the chance of each.
func spawns(slid core.Board) (boards []core.Board, shares []float64) {
	for cell, held := range slid.Tiles() {
		for tile := core.Tile(1); tile <= 2 && held == 0; tile++ {
			boards = append(boards, slid)
			boards[len(boards)-1].Cells[cell] = tile
		}
	}
	for i := range boards {
		shares = append(shares, [...]float64{0.9, 0.1}[i%2]*2/float64(len(boards)))
	}
	return boards, shares
}
