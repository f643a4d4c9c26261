package main

import (
	"fmt"
	"os"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/engine"
	"game2048/core/coach/ntuple"
)

// A player chooses a legal move for a game that is not over.
type player func(game *core.Game) core.Direction

// playOut plays until the game is over or as long as a game may be.
func playOut(game *core.Game, choose player) *core.Game {
	for !game.Over() && game.Move(choose(game)) == nil {
	}
	return game
}

func coachPlayer(e *engine.Engine, level coach.Level) player {
	return func(game *core.Game) core.Direction { return advise(e, level, game).Best() }
}

// advise asks about the position at the game's cursor.
func advise(e *engine.Engine, level coach.Level, game *core.Game) coach.Advice {
	return e.Answer(coach.Question{Level: level, FourPercent: game.Rules().FourPercent, Boards: []core.Board{game.Now().Board}})[0]
}

func readNetwork(path string) (*ntuple.Network, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	network, err := ntuple.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return network, nil
}
