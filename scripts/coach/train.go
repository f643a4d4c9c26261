package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	"game2048/core"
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
	{core.Size{Rows: 4, Cols: 4}, 1_350_000_000, 1.2, 8_000_000},
}

// rounds is the number of steps in which the learning rate changes, and of checkpoints.
const rounds = 30

// rateIn is the rate for a round: steady for a third of them, then falling toward 0.
func (r recipe) rateIn(round int) float32 {
	left := min(1, 1.5*float32(rounds-round)/rounds)
	return r.rate * left * left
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
	frame, _ := packed.FrameOf(r.size)
	layouts := ntuple.Layouts(frame)
	var learners []*training.Learner
	for _, layout := range layouts {
		learner := training.NewLearner(layout)
		preferHugePages(learner.Weights)
		preferHugePages(learner.Squares)
		if solved := len(layouts) > 1; solved {
			r.teach(learner, out)
		} else if err := r.selfPlay(learner, checkpointPath, out); err != nil {
			return err
		}
		learners = append(learners, learner)
	}
	file, coarseness := r.encode(learners)
	fmt.Fprintf(out, "writing %s, %d bytes, at coarseness %d\n", path, len(file), coarseness)
	return replaceFile(path, file)
}

// encode rounds the weights as finely as the limit allows.
func (r recipe) encode(learners []*training.Learner) (file []byte, coarseness int) {
	for coarseness = 3; ; coarseness += coarseness / 3 {
		var networks []*ntuple.Network
		for _, learner := range learners {
			networks = append(networks, learner.Network(coarseness))
		}
		file = ntuple.Encode(networks)
		if len(file) <= r.limit {
			return file, coarseness
		}
	}
}

func (r recipe) teach(learner *training.Learner, out io.Writer) {
	teacher := training.NewTeacher(learner)
	fmt.Fprintf(out, "%s: solved %d boards\n", r.size, teacher.Boards())
	for round := range rounds {
		teacher.Train(int(float64(r.moves)*math.Sqrt(float64(teacher.Boards()))/rounds), r.rateIn(round))
	}
}

func (r recipe) selfPlay(learner *training.Learner, checkpointPath string, out io.Writer) error {
	state := checkpoint{Learner: learner, Moves: r.moves}
	if err := state.load(checkpointPath); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if state.Moves != r.moves {
		return fmt.Errorf("%s is from a run of %d moves: delete it, or set -effort to match", checkpointPath, state.Moves)
	}
	for state.Round < rounds {
		began, moves := time.Now(), int(r.moves/rounds)
		losses := training.NewPlayer(learner, uint64(state.Round)).Train(moves, r.rateIn(state.Round))
		state.Round++
		if err := state.save(checkpointPath); err != nil {
			return err
		}
		left := time.Since(began) * time.Duration(rounds-state.Round)
		fmt.Fprintf(out, "%s round %d/%d: %d moves a loss, %v left\n", r.size, state.Round, rounds, moves/max(losses, 1), left.Round(time.Second))
	}
	return os.Remove(checkpointPath)
}
