package main

import (
	"errors"
	"math/rand/v2"
	"slices"

	"game2048/core"
	"game2048/core/coach"
)

// A move throws the game if the coach, playing on after it, loses within
// trialMoves in nearly all of some trials, and in nearly none after the move
// that was really played. Results decide this, not the values that are on test.
const (
	trials     = 10
	trialMoves = 20
	exceptions = 2

	// Only crowded boards are tried, which saves time: others are not lost so fast.
	mostEmpty = 2
	attempts  = 100_000
)

var errNoThrow = errors.New("found no move that throws one of these games")

// plantsFound plants throws in well-played games, and counts the reviews that
// have theirs among the three key moves.
func plantsFound(ask asker, games []*core.Game, plants int, seed uint64) (found int, err error) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range plants {
		game, throw, err := plant(ask.player(coach.Quick), games, random)
		if err != nil {
			return 0, err
		}
		if slices.ContainsFunc(ask.review(game).KeyMoves(3), func(v coach.Verdict) bool { return v.Move == throw }) {
			found++
		}
	}
	return found, nil
}

// plant returns a game that follows one of games up to a throw, and that choose then plays out.
func plant(choose player, games []*core.Game, random *rand.Rand) (game *core.Game, throw int, err error) {
	for range attempts {
		source := games[random.IntN(len(games))]
		move, d := random.IntN(source.Len()), core.Directions[random.IntN(4)]
		board := source.At(move).Board
		if !crowdedAfter(board, d) ||
			!nearlyAlways(func() bool { return losesSoon(choose, board, d, random) }) ||
			!nearlyAlways(func() bool { return !losesSoon(choose, board, source.Direction(move), random) }) {
			continue
		}
		source.Seek(move)
		game = source.Played()
		source.Seek(source.Len())
		if err := game.Move(d); err != nil {
			return nil, 0, err
		}
		return playOut(game, choose), move, nil
	}
	return nil, 0, errNoThrow
}

// crowdedAfter reports whether d is legal and leaves few cells empty.
func crowdedAfter(board core.Board, d core.Direction) bool {
	_, moved := board.Slide(d)
	return moved && len(slices.DeleteFunc(board.Tiles(), func(t core.Tile) bool { return t != 0 })) <= mostEmpty
}

func nearlyAlways(trial func() bool) bool {
	failed := 0
	for i := 0; i < trials && failed <= exceptions; i++ {
		if !trial() {
			failed++
		}
	}
	return failed <= exceptions
}

// losesSoon plays d on a board of a classic game, and then on with fresh spawns.
func losesSoon(choose player, board core.Board, d core.Direction, random *rand.Rand) bool {
	game, err := core.NewAt(classic, random.Uint64(), core.Position{Board: board})
	for err == nil && game.Len() < trialMoves {
		err = game.Move(d)
		d = choose(game)
	}
	return err != nil
}
