package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"sort"
	"time"

	"game2048/core"
	"game2048/core/coach/neural"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
	"game2048/core/coach/training"
)

// A recipe is how the weights of one size are made.
type recipe struct {
	size  core.Size
	moves int64 // of self-play; with an exact teacher, times the square root of the boards that it solved
	rate  float32
	limit int // on the file's bytes
}

var recipes = []recipe{
	{core.Size{Rows: 2, Cols: 4}, 4_000, 3, 3_000_000},
	{core.Size{Rows: 3, Cols: 3}, 3_500, 3, 3_000_000},
	{core.Size{Rows: 3, Cols: 4}, 400_000_000, 1.2, 3_000_000},
	{core.Size{Rows: 4, Cols: 4}, 3_600_000_000, 6, 8_000_000},
}

// rounds is the number of steps in which the learning rate changes, and of checkpoints.
const rounds = 30

// rateIn is the rate for a round: steady for a third of them, then falling toward 0.
func (r recipe) rateIn(round int64) float32 {
	left := min(1, 1.5*float32(rounds-round)/rounds)
	return r.rate * left * min(1, 3*left)
}

func train(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("train", flag.ExitOnError)
	size := flags.String("size", "", "2x4, 3x3, 3x4 or 4x4 (default: all)")
	effort := flags.Float64("effort", 1, "multiplies the number of moves")
	checkpoints := flags.String("checkpoints", os.TempDir(), "`folder` to save progress in and to resume from")
	folder := flags.String("o", shippedWeights, "`folder` to write the weights to")
	flags.Parse(args)

	err := errors.New("-size must be 2x4, 3x3, 3x4 or 4x4, and -effort above 0")
	for _, r := range recipes {
		if *size != "" && *size != r.size.String() || !(*effort > 0) {
			continue
		}
		r.moves = int64(float64(r.moves) * *effort)
		err = r.make(filepath.Join(*folder, r.size.String()+".bin"), filepath.Join(*checkpoints, "game2048-"+r.size.String()+".checkpoint"), out)
		if err != nil {
			break
		}
	}
	return err
}

// make writes a size's weights file.
func (r recipe) make(path, checkpointPath string, out io.Writer) error {
	round, err := r.learn(checkpointPath, out)
	if err != nil {
		return err
	}
	return r.finish(round, path, checkpointPath, out)
}

// finish writes the weights, rounded as finely as the limit allows to within 2%, and only then deletes the checkpoint.
func (r recipe) finish(round func(coarseness int) []byte, path, checkpointPath string, out io.Writer) error {
	const finest, tries = 3, 512
	coarseness := func(try int) int { return int(finest * math.Pow(1.02, float64(try))) }
	chosen := coarseness(sort.Search(tries, func(try int) bool { return len(round(coarseness(try))) <= r.limit }))
	file := round(chosen)
	fmt.Fprintf(out, "writing %s, %d bytes, at coarseness %d\n", path, len(file), chosen)
	if err := replaceFile(path, file); err != nil {
		return err
	}
	return os.RemoveAll(checkpointPath)
}

// learn trains a size's networks, and returns a function that rounds them into a file.
func (r recipe) learn(checkpointPath string, out io.Writer) (round func(coarseness int) []byte, err error) {
	frame, _ := packed.FrameOf(r.size)
	if frame == neural.Frame {
		learner := training.NewVectors()
		if err := selfPlay(r, learner, checkpointPath, out); err != nil {
			return nil, err
		}
		return training.NewRounder(learner, int(r.moves/1000)).File, nil
	}
	var learners []*training.Tuples
	for _, layout := range ntuple.Layouts(frame) {
		learner := training.NewTuples(layout)
		if solved := layout.Sums > 0; solved {
			r.teach(learner, out)
		} else {
			err = selfPlay(r, learner, checkpointPath, out)
		}
		learners = append(learners, learner)
	}
	return func(coarseness int) []byte {
		var networks []*ntuple.Network
		for _, learner := range learners {
			networks = append(networks, learner.Network(coarseness))
		}
		return ntuple.Encode(networks)
	}, err
}

func (r recipe) teach(learner *training.Tuples, out io.Writer) {
	preferHugePages(learner.Tables())
	teacher := training.NewTeacher(learner)
	fmt.Fprintf(out, "%s: solved %d boards\n", r.size, teacher.Boards())
	for round := range int64(rounds) {
		teacher.Train(int(float64(r.moves)*math.Sqrt(float64(teacher.Boards()))/rounds), r.rateIn(round))
	}
}

func selfPlay[F any](r recipe, learner training.Learner[F], checkpointPath string, out io.Writer) error {
	preferHugePages(learner.Tables())
	state := checkpoint{moves: r.moves, tables: learner.Tables()}
	if err := state.load(checkpointPath); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if state.moves != r.moves {
		return fmt.Errorf("%s is from a run of %d moves: delete it, or set -effort to match", checkpointPath, state.moves)
	}
	for state.round < rounds {
		began, player := time.Now(), training.NewPlayer(learner, uint64(state.round))
		player.KeepsCorner = state.round == 0
		player.Train(int(r.moves/rounds), r.rateIn(state.round))
		state.round++
		if err := state.save(checkpointPath); err != nil {
			return err
		}
		left := time.Since(began) * time.Duration(rounds-state.round)
		fmt.Fprintf(out, "%s round %d/%d: reaches %d, %v left\n", r.size, state.round, rounds, player.Reach(), left.Round(time.Second))
	}
	return nil
}
