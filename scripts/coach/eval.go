package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"time"

	"game2048/core"
	"game2048/core/coach"
)

var levelNames = [...]string{coach.Quick: "quick", coach.Strong: "strong"}

func eval(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("eval", flag.ExitOnError)
	levelName := flags.String("level", "quick", "quick or strong")
	games := flags.Int("games", 20, "games to play")
	seed := flags.Uint64("seed", 1, seedUsage)
	sizeName := flags.String("size", "4x4", "rows x columns")
	goal := flags.Uint64("goal", 0, "stop each game at this `tile` (default: play to the end)")
	from := flags.String("board", "", "start each game from this board `string`")
	fours := flags.Int("fours", 10, "chance of a 4, in `percent`")
	withLuck := flags.Bool("luck", false, "also give the mean less the luck of the spawns, which needs fewer games")
	threads := flags.Int("threads", runtime.NumCPU(), threadsUsage)
	weights := flags.String("weights", shippedWeights, weightsUsage)
	flags.Parse(args)

	level := slices.Index(levelNames[:], *levelName)
	if level < 0 || *games < 1 || *threads < 1 {
		return errors.New("-level must be quick or strong, and -games and -threads at least 1")
	}
	rules, err := rulesFor(*sizeName, *fours, *goal)
	if err != nil {
		return err
	}
	if err := checkWeights(*weights, rules.Size); err != nil {
		return err
	}
	deal, err := dealer(rules, *from)
	if err != nil {
		return err
	}

	var results tally
	inParallel(*games, *threads, *weights, func(job int, ask asker) {
		game, began := deal(*seed+uint64(job)), time.Now()
		playOut(game, ask.player(coach.Level(level)))
		took, luck := time.Since(began), 0.0
		if *withLuck {
			luck = ask.luck(game, 0, game.Len(), bySafety)
		}
		results.add(game, took, luck, out)
	})
	if *withLuck {
		earned := results.scores.less(results.luck)
		fmt.Fprintf(out, "mean less luck: %.0f ± %.0f\n", earned.mean(), earned.standardError())
	}
	results.report(out)
	return nil
}

// rulesFor returns the rules that eval's flags describe. A goal of 0 is none.
func rulesFor(sizeName string, fourPercent int, goal uint64) (core.Rules, error) {
	size, err := core.ParseSize(sizeName)
	if err != nil {
		return core.Rules{}, err
	}
	rules := core.Classic(size)
	rules.FourPercent = fourPercent
	if goal != 0 {
		rules.Goal, rules.StopAtGoal = core.Tile(bits.TrailingZeros64(goal)), true
	}
	if !rules.Valid() || bits.OnesCount64(goal) > 1 {
		return rules, fmt.Errorf("-fours must be one of %v, and -goal a tile from %v to %v", core.FourPercents, core.MinGoal, rules.MaxGoal())
	}
	return rules, nil
}

// dealer returns a function that begins games, from a board string unless that is empty.
func dealer(rules core.Rules, from string) (func(seed uint64) *core.Game, error) {
	if from == "" {
		return func(seed uint64) *core.Game { return core.New(rules, seed) }, nil
	}
	board, err := core.ParseBoard(from, rules.Size)
	if err != nil {
		return nil, err
	}
	_, err = core.NewAt(rules, 0, core.Position{Board: board})
	return func(seed uint64) *core.Game { return gameAt(rules, seed, board) }, err
}

// A tally gathers finished games from any goroutine.
type tally struct {
	mutex    sync.Mutex
	scores   sample
	luck     sample
	tops     []core.Tile
	moves    int
	thinking time.Duration
}

func (t *tally) add(game *core.Game, took time.Duration, luck float64, out io.Writer) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	end := game.Now()
	t.scores, t.tops = append(t.scores, float64(end.Score)), append(t.tops, end.Board.Top())
	t.luck = append(t.luck, luck)
	t.moves += game.Len()
	t.thinking += took
	fmt.Fprintf(out, "seed %d: score %d, top tile %v, %d moves\n", game.Seed(), end.Score, end.Board.Top(), game.Len())
}

func (t *tally) report(out io.Writer) {
	slices.Sort(t.tops)
	for below, top := range t.tops {
		if below == 0 || top != t.tops[below-1] {
			fmt.Fprintf(out, "reached %v: %s\n", top, share(len(t.tops)-below, len(t.tops)))
		}
	}
	fmt.Fprintf(out, "games=%d mean=%.0f stderr=%.0f ms/move=%.4f\n",
		len(t.scores), t.scores.mean(), t.scores.standardError(), t.thinking.Seconds()*1000/float64(t.moves))
}
