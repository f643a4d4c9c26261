package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/packed"
)

// A racer is a player in wasm, and its milliseconds of CPU on each board.
type racer struct {
	name  string
	ask   func(core.Board) (cpu time.Duration, err error)
	times sample
}

// race times the worker and its peers in turn on the same boards.
func race(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("race", flag.ExitOnError)
	peers := [...]struct {
		kind string
		path *string
	}{
		{"tablebase", flags.String("tablebase", "", "docs/worker.js of 2048EndgameTablebase, in a folder that Node reads as modules")},
		{"ziap", flags.String("ziap", "", "the wasm `file` of ziap/2048-ai")},
	}
	games := flags.Int("games", 5, "games of the quick level to take boards from")
	seed := flags.Uint64("seed", 1, seedUsage)
	every := flags.Int("every", 100, "take one board in this many `moves`")
	weights := flags.String("weights", shippedWeights, weightsUsage)
	flags.Parse(args)
	if *games < 1 || *every < 1 {
		return errors.New("-games and -every must be at least 1")
	}
	rules := core.Default()
	if err := checkWeights(*weights, rules.Size); err != nil {
		return err
	}

	dir, err := os.MkdirTemp("", "game2048-race")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	worker, err := startWorker(dir, *weights)
	if err != nil {
		return err
	}
	defer worker.stop()
	var racers []*racer
	for level, name := range levelNames {
		racers = append(racers, &racer{name: name, ask: func(board core.Board) (time.Duration, error) {
			_, cpu, err := worker.askWorker(coach.Question{Level: coach.Level(level), FourPercent: rules.FourPercent, Goal: rules.Goal, Boards: []core.Board{board}})
			return cpu, err
		}})
	}
	for _, peer := range peers {
		if *peer.path == "" {
			continue
		}
		host, err := startHost(peer.kind, *peer.path)
		if err != nil {
			return err
		}
		defer host.stop()
		racers = append(racers, &racer{name: peer.kind, ask: func(board core.Board) (time.Duration, error) {
			_, cpu, err := host.call(board.String())
			return cpu, err
		}})
	}

	boards := make([][]core.Board, *games)
	inParallel(*games, runtime.NumCPU(), *weights, func(job int, ask asker) {
		game := playOut(core.New(rules, *seed+uint64(job)), ask.player(coach.Quick))
		for move := 0; move < game.Len() && game.At(move).Board.Top() <= packed.MaxTile; move += *every {
			boards[job] = append(boards[job], game.At(move).Board)
		}
	})
	return timeBoards(slices.Concat(boards...), racers, out)
}

// timeBoards keeps the first board apart, since its answer includes loading.
func timeBoards(boards []core.Board, racers []*racer, out io.Writer) error {
	for _, board := range slices.Concat(boards[:1], boards) {
		for _, r := range racers {
			cpu, err := r.ask(board)
			if err != nil {
				return err
			}
			r.times = append(r.times, cpu.Seconds()*1000)
		}
	}
	fmt.Fprintf(out, "CPU in wasm on %d boards\n", len(boards))
	for _, r := range racers {
		first, times := r.times[0], r.times[1:]
		fmt.Fprintf(out, "%-9s %.2f ± %.2f ms/move, at most %.0f; first answer %.0f\n", r.name, times.mean(), times.standardError(), slices.Max(times), first)
	}
	return nil
}
