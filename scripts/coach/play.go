package main

import (
	"math/rand/v2"

	"game2048/core"
	"game2048/core/coach"
)

// An asker puts a question to an engine.
type asker func(coach.Question) []coach.Advice

// about returns the advice for one board of a game with these rules.
func (ask asker) about(level coach.Level, rules core.Rules, board core.Board) coach.Advice {
	return ask(coach.Question{Level: level, FourPercent: rules.FourPercent, Goal: rules.Goal, Boards: []core.Board{board}})[0]
}

// A player chooses a legal move for a game that is not over.
type player func(game *core.Game) core.Direction

// player follows the hint in a game that stops at its goal, and otherwise plays for the score.
func (ask asker) player(level coach.Level) player {
	return func(game *core.Game) core.Direction {
		advice := ask.about(level, game.Rules(), game.Now().Board)
		if game.Rules().StopAtGoal {
			return advice.Best()
		}
		return advice.Play()
	}
}

// slipping makes a share of a player's moves at random.
func slipping(choose player, share float64, seed uint64) player {
	random, slip := rand.New(rand.NewPCG(seed, 1)), randomPlayer(seed)
	return func(game *core.Game) core.Direction {
		if random.Float64() < share {
			return slip(game)
		}
		return choose(game)
	}
}

// gameAt begins a game from a board that is known to be a valid start.
func gameAt(rules core.Rules, seed uint64, board core.Board) *core.Game {
	game, err := core.NewAt(rules, seed, core.Position{Board: board})
	if err != nil {
		panic(err)
	}
	return game
}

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

// kinds names the players whose boards the coach is measured on.
var kinds = [...]string{"weak", "middling", "strong"}

// playerOfKind returns one of those players, different for each seed. The weak
// play at random or keep to a corner; the middling are the coach with slips.
func (ask asker) playerOfKind(kind int, seed uint64) player {
	switch kinds[kind] {
	case "weak":
		return slipping(cornerPlayer, []float64{0, 0.1, 1}[seed%3], seed)
	case "middling":
		return slipping(ask.player(coach.Quick), []float64{0.03, 0.1, 0.2}[seed%3], seed)
	}
	return ask.player(coach.Quick)
}
