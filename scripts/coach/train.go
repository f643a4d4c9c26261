package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	"game2048/core/coach/selfplay"
)

const (
	// rounds is the number of steps in which the learning rate falls, and of checkpoints.
	rounds    = 100
	firstRate = 0.5

	// Threads share a round as this many lessons, each with its own seed.
	lessons = 16
)

func train(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("train", flag.ExitOnError)
	moves := flags.Int64("moves", 2_500_000_000, "moves of self-play")
	threads := flags.Int("threads", runtime.NumCPU(), "threads; with one, the weights are the same on every run")
	checkpointPath := flags.String("checkpoint", filepath.Join(os.TempDir(), "game2048-coach.checkpoint"), "`file` to resume from and to save progress in")
	weightsPath := flags.String("o", shippedWeights, "weights `file` to write")
	flags.Parse(args)
	if *moves < rounds*lessons || *threads < 1 {
		return fmt.Errorf("-moves must be at least %d and -threads at least 1", rounds*lessons)
	}

	state := &checkpoint{Moves: *moves}
	preferHugePages(&state.Learner)
	if err := state.load(*checkpointPath); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if state.Moves != *moves {
		return fmt.Errorf("%s is from a run of %d moves: pass that number or delete the file", *checkpointPath, state.Moves)
	}
	for state.Round < rounds {
		began := time.Now()
		losses := state.playRound(*threads)
		if err := state.save(*checkpointPath); err != nil {
			return err
		}
		fmt.Fprintf(out, "round %d/%d: %d moves a loss, %v left\n", state.Round, rounds,
			*moves/rounds/max(losses, 1), (time.Since(began) * time.Duration(rounds-state.Round)).Round(time.Second))
	}
	file := state.Learner.Network().Encode()
	if err := replaceFile(*weightsPath, file); err != nil {
		return err
	}
	fmt.Fprintf(out, "wrote %s, %d bytes\n", *weightsPath, len(file))
	return os.Remove(*checkpointPath)
}

// playRound trains for one round and returns the number of losses in it.
func (c *checkpoint) playRound(threads int) int64 {
	left := float32(rounds-c.Round) / rounds
	var losses atomic.Int64
	inParallel(lessons, threads, func(lesson int) {
		player := selfplay.NewPlayer(&c.Learner, uint64(c.Round*lessons)+uint64(lesson))
		losses.Add(int64(player.Train(int(c.Moves/rounds/lessons), firstRate*left*left)))
	})
	c.Round++
	return losses.Load()
}
