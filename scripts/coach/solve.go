package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/coachtest"
	"game2048/core/coach/exact"
	"game2048/core/coach/packed"
)

// solve prints what perfect play achieves on a small size, and how near the quick level comes.
func solve(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("solve", flag.ExitOnError)
	size := flags.String("size", "3x3", "2x2, 2x3, 2x4 or 3x3")
	goal := flags.Uint64("goal", 0, "the `tile` to make (default: solve for the mean score)")
	boards := flags.Int("boards", 1000, "boards to compare the coach on, for each kind of player")
	seed := flags.Uint64("seed", 8_000_001, seedUsage)
	weights := flags.String("weights", shippedWeights, weightsUsage)
	flags.Parse(args)
	rules, err := rulesFor(*size, 10, *goal)
	if err != nil {
		return err
	}
	frame, _ := packed.FrameOf(rules.Size)
	if frame.Size != rules.Size || frame.Area() > 9 || *boards < 1 {
		return errors.New("-size must be 2x2, 2x3, 2x4 or 3x3, and -boards at least 1")
	}
	if *goal == 0 {
		table := exact.New(frame, rules.FourPercent, exact.Score())
		mean := table.Opening()
		fmt.Fprintf(out, "%d boards; the perfect mean is %.1f\n", table.Len(), mean)
		return nil
	}
	if err := checkWeights(*weights, rules.Size); err != nil {
		return err
	}
	table := exact.New(frame, rules.FourPercent, exact.Tile(rules.Goal))
	fmt.Fprintf(out, "the perfect chance of %v is %.2f%%\n", rules.Goal, 100*table.Opening())
	ask := asker(coachtest.WithWeights(*weights))
	for kind, name := range kinds {
		var c comparison
		random := rand.New(rand.NewPCG(*seed, 0))
		for game := *seed; c.hints < *boards; game++ {
			played := playOut(core.New(rules, game), ask.playerOfKind(kind, game))
			for range 5 {
				board := played.At(random.IntN(played.Len())).Board
				c.add(&frame, table, board, ask.about(coach.Quick, rules, board))
			}
		}
		fmt.Fprintf(out, "%-8s chances within 3 points: %s; hints that lose under 1: %s; sure losses that read 0: %d of %d\n",
			name, share(c.nearChances, c.chances), share(c.soundHints, c.hints), c.zeros, c.losses)
	}
	return nil
}

// A comparison counts how often advice agrees with the exact solution.
type comparison struct{ chances, nearChances, hints, soundHints, losses, zeros int }

func (c *comparison) add(frame *packed.Frame, table *exact.Table, board core.Board, advice coach.Advice) {
	b, _ := frame.Pack(board)
	var slides [4]packed.Board
	frame.Slides(b, &slides)
	var best float32
	for d, slid := range slides {
		if slid == b {
			continue
		}
		truth := table.Value(slid)
		best = max(best, truth)
		c.chances++
		c.nearChances += count(math.Abs(float64(advice.Chances[d]-truth)) <= 0.03)
		c.losses += count(truth == 0)
		c.zeros += count(truth == 0 && advice.Chances[d] == 0)
	}
	c.hints++
	c.soundHints += count(best-table.Value(slides[advice.Best()]) < 0.01)
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}
