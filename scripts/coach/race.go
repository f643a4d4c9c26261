package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/engine"
	"game2048/core/coach/packed"
)

// race times the worker and a peer in turn on the same boards.
func race(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("race", flag.ExitOnError)
	peerPath := flags.String("peer", "", peerUsage)
	games := flags.Int("games", 5, "games of the quick level to take boards from")
	seed := flags.Uint64("seed", 1, seedUsage)
	every := flags.Int("every", 50, "take one board in this many `moves`")
	weights := flags.String("weights", shippedWeights, weightsUsage)
	flags.Parse(args)
	if *peerPath == "" {
		return errors.New("-peer is required")
	}
	if *games < 1 || *every < 1 {
		return errors.New("-games and -every must be at least 1")
	}
	network, err := readNetwork(*weights)
	if err != nil {
		return err
	}
	boards := make([][]core.Board, *games)
	inParallel(*games, runtime.NumCPU(), func(job int) {
		game := playOut(core.New(classic, *seed+uint64(job)), asker(engine.New(network).Answer).player(coach.Quick))
		for move := 0; move < game.Len() && game.At(move).Board.Top() <= packed.MaxTile; move += *every {
			boards[job] = append(boards[job], game.At(move).Board)
		}
	})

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
	peer, err := startHost("peer", *peerPath)
	if err != nil {
		return err
	}
	defer peer.stop()
	return timeBoards(slices.Concat(boards...), worker, peer, out)
}

func timeBoards(boards []core.Board, worker, peer *host, out io.Writer) error {
	var peerTimes sample
	var levelTimes [len(levelNames)]sample
	for _, board := range boards {
		_, cpu, err := peer.askPeer(board)
		if err != nil {
			return err
		}
		peerTimes = append(peerTimes, cpu.Seconds()*1000)
		for level := range levelTimes {
			_, cpu, err := worker.askWorker(coach.Question{Level: coach.Level(level), FourPercent: classic.FourPercent, Boards: []core.Board{board}})
			if err != nil {
				return err
			}
			levelTimes[level] = append(levelTimes[level], cpu.Seconds()*1000)
		}
	}
	fmt.Fprintf(out, "CPU in wasm on %d boards\n", len(boards))
	describe := func(times sample) string {
		return fmt.Sprintf("%.3f ± %.3f ms/move, at most %.1f", times.mean(), times.standardError(), slices.Max(times))
	}
	fmt.Fprintln(out, "peer  ", describe(peerTimes))
	for level, times := range levelTimes {
		fmt.Fprintf(out, "%-6s %s; 1/%.1f of the peer's\n", levelNames[level], describe(times), peerTimes.mean()/times.mean())
	}
	return nil
}
