// Command coach trains the coach's network and measures the coach.
package main

import (
	"fmt"
	"io"
	"os"
)

const usage = `usage: go run ./scripts/coach COMMAND [flags]

  train      make the shipped weights from nothing
  eval       play games and report score and time
  race       time both levels in wasm, beside a peer

Add -h to a command for its flags.`

// shippedWeights is where the site takes the weights from.
const shippedWeights = "wasm/worker/weights/4x4.bin"

// Help for the flags that commands share.
const (
	seedUsage    = "seed of the first game; the others count up from it"
	weightsUsage = "weights `file`"
	peerUsage    = "the peer's wasm `file`, which exports init() and evaluate(board, direction)"
)

func main() {
	commands := map[string]func(args []string, out io.Writer) error{
		"train": train,
		"eval":  eval,
		"race":  race,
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
