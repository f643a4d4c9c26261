// Package coachtest gives tests and scripts the coach that the site ships.
package coachtest

import (
	"os"
	"path/filepath"
	"runtime"

	"game2048/core/coach"
	"game2048/core/coach/engine"
	"game2048/core/coach/ntuple"
)

// Shipped returns a coach for any size, with the weights in this source tree.
// It serves one goroutine, and panics if it cannot read them.
func Shipped() func(coach.Question) []coach.Advice {
	_, source, _, _ := runtime.Caller(0)
	file, err := os.ReadFile(filepath.Join(source, "../../../../wasm/worker/weights/4x4.bin"))
	if err != nil {
		panic(err)
	}
	network, err := ntuple.Decode(file)
	if err != nil {
		panic(err)
	}
	return engine.New(network).Answer
}
