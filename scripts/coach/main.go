// Command coach trains the coach's networks and measures the coach.
package main

import (
	"fmt"
	"io"
	"os"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/coachtest"
	"game2048/core/coach/engine"
)

const usage = `usage: go run ./scripts/coach COMMAND [flags]

  train    make the shipped weights from nothing
  fit      fit the curve that gives chances on 3x4 or 4x4
  eval     play games and report score and time
  chances  compare the chances on 3x4 or 4x4 with what playing on achieves
  solve    solve a small size, and compare the coach with perfect play
  race     time both levels in wasm, beside peers

Add -h to a command for its flags.`

// shippedWeights is where the site takes the weights from.
const shippedWeights = "wasm/worker/weights"

// Help for the flags that commands share.
const (
	seedUsage    = "seed of the first game; the others count up from it"
	weightsUsage = "`folder` of the weights"
	threadsUsage = "games played at once"
)

func main() {
	commands := map[string]func(args []string, out io.Writer) error{
		"train":   train,
		"fit":     fit,
		"eval":    eval,
		"chances": chances,
		"solve":   solve,
		"race":    race,
	}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	if err := commands[os.Args[1]](os.Args[2:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "coach:", err)
		os.Exit(1)
	}
}

// checkWeights reports what would keep the coach from reading a size's weights.
func checkWeights(folder string, size core.Size) error {
	e := engine.New(coachtest.Loader(folder))
	if _, err := e.Answer(coach.Question{Goal: core.MinGoal, Boards: []core.Board{{Size: size}}}); err != nil {
		return fmt.Errorf("the weights for %v in %s: %w", size, folder, err)
	}
	return nil
}
