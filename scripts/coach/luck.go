package main

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/odds"
)

// A judge says what the risk of the best move is worth, after any spawn on a board that has just slid.
type judge func(slid core.Board) func(risk float32) float64

// luck adds up how much better than average the spawns after some of a game's
// moves were. Each term compares the spawn that came with all that could have, so
// its mean is 0 however rough the judge is. An outcome less its luck thus has the
// same mean as the outcome, and far less spread.
func (ask asker) luck(game *core.Game, from, to int, judge judge) (luck float64) {
	// With more room than this, no spawn matters much.
	const mostRoom = 4
	rules, replay := game.Rules(), *game
	replay.Seek(from)
	for n := from; n < to; n++ {
		slid := replay.Now().Board
		slid.Slide(game.Direction(n))
		replay.Seek(n + 1)
		if room(slid) > mostRoom {
			continue
		}
		worth := judge(slid)
		value := func(spawned *core.Board) float64 {
			advice := ask.about(coach.Glance, rules, *spawned)
			return worth(min(advice.Values[advice.Play()], 1))
		}
		luck += value(new(replay.Now().Board)) - slid.MeanOverSpawns(rules.FourPercent, value)
	}
	return luck
}

func room(board core.Board) (cells int) {
	for _, tile := range board.Tiles() {
		cells += count(tile == 0)
	}
	return cells
}

// bySafety is the judge for a game that is played for its score.
func bySafety(core.Board) func(float32) float64 {
	return func(risk float32) float64 { return float64(1 - risk) }
}

// byChance is the judge for a game that is played for a target.
func byChance(curve *odds.Curve, target core.Tile) judge {
	return func(slid core.Board) func(float32) float64 {
		if slid.Top() >= target {
			return func(float32) float64 { return 1 }
		}
		situation := odds.Survey(slid, target)
		return func(risk float32) float64 { return curve.Chance(new(situation.Weigh(0, risk))) }
	}
}
