package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/reason"
	"game2048/core/review"
)

// accuracy prints each player's accuracy, and then how well the faults of all but the random one are explained.
func (t trial) accuracy() {
	var faults, reversed [reason.Kinds]int
	var mistakes, explained, keys, early int
	for _, p := range append([]player{random}, t.players...) {
		var accuracies []float64
		var tops []core.Tile
		for _, seed := range t.seeds {
			game := p.play(seed, 0, nil)
			report := t.review(game)
			accuracies, tops = append(accuracies, float64(report.Accuracy)), append(tops, game.Now().Board.Top())
			if p.name == random.name {
				continue
			}
			for _, f := range report.Faults {
				faults[f.Kind]++
				reversed[reason.Explain(game.At(f.Move).Board, game.Rules().FourPercent, f.Played, f.Better).Kind]++
				mistakes += count(f.Grade >= review.Inaccuracy)
				explained += count(f.Grade >= review.Inaccuracy && f.Kind != reason.Subtle)
				keys += count(f.Key)
				early += count(f.Key && f.Move < game.Len()-25)
			}
		}
		slices.Sort(tops)
		fmt.Printf("%-6s  median top tile %5v  accuracy %s, from %v to %v\n",
			p.name, tops[len(tops)/2], spread(accuracies), slices.Min(accuracies), slices.Max(accuracies))
	}
	all := 0
	for kind, n := range faults {
		fmt.Printf("%-14v %5d, and %4d with the two moves swapped\n", reason.Kind(kind), n, reversed[kind])
		all += n
	}
	fmt.Println("inaccuracies and worse with a reason:", share(explained, mistakes))
	fmt.Println("all faults with a reason:", share(all-faults[reason.Subtle], all))
	fmt.Println("singled-out moves before the last 25:", share(early, keys))
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (t trial) file(path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	found, err := exchange.Read(data, 0)
	if err != nil {
		log.Fatalf("%s: %v", path, err)
	}
	report := t.review(found.Game)
	fmt.Printf("%s: %d moves, accuracy %d, stages %v, kept in %d bytes\n", path, report.Moves, report.Accuracy, report.Stages, len(report.Encode()))
	for _, f := range report.KeyMoves() {
		fmt.Printf("  move %d: %v (%d%%) and not %v (%d%%): %v\n", f.Move+1, f.Better, f.BetterChance, f.Played, f.Chance, f.Kind)
	}
}

// slips makes the 2048 player lift the 1024 from its corner once, when the coach would
// not, so that a new tile takes its place. It counts the games that go on for 50 moves or more.
func (t trial) slips() {
	var planted, listed int
	for _, seed := range t.seeds {
		slip, wait := -1, rand.New(rand.NewPCG(seed, 1)).IntN(300)
		game := t.players[2].play(seed, 11, func(game *core.Game, move core.Direction) core.Direction {
			board := game.Now().Board
			if slip >= 0 || board.Top() != 10 || !reason.Cornered(board) || game.Len() < game.Reached(10)+wait {
				return move
			}
			for _, d := range core.Directions {
				tried := game.Played()
				if tried.Move(d) == nil && !reason.Cornered(tried.Now().Board) && !canReturn(tried.Now().Board) &&
					reason.Cornered(slid(board, t.advise(game).Best())) {
					slip = game.Len()
					return d
				}
			}
			return move
		})
		if slip >= 0 && game.Len() >= slip+50 {
			fault, _ := t.review(game).FaultAt(slip)
			planted, listed = planted+1, listed+count(fault.Key)
		}
	}
	fmt.Println("planted slips singled out:", share(listed, planted))
}

// canReturn reports whether one move puts the largest tile in a corner.
func canReturn(board core.Board) bool {
	return slices.ContainsFunc(core.Directions[:], func(d core.Direction) bool { return reason.Cornered(slid(board, d)) })
}

// guided plays the two weakest players to 2048: alone, and then taking back every costly move for the coach's.
func (t trial) guided() {
	goal := core.Default().Goal
	for _, p := range t.players[:2] {
		var alone, guided, moves, interruptions int
		for _, seed := range t.seeds {
			alone += count(p.play(seed, goal, nil).Won())
			guided += count(p.play(seed, goal, func(game *core.Game, move core.Direction) core.Direction {
				moves++
				advice := t.advise(game)
				if !review.Costly(advice, move) {
					return move
				}
				interruptions++
				return advice.Best()
			}).Won())
		}
		fmt.Printf("%-4s  wins %s alone and %s guided, interrupted on 1 move in %.1f\n",
			p.name, share(alone, len(t.seeds)), share(guided, len(t.seeds)), float64(moves)/float64(interruptions))
	}
}
