// Package coachtest gives tests and scripts the coach without a browser.
package coachtest

import (
	"os"
	"path/filepath"
	"runtime"

	"game2048/core/coach"
	"game2048/core/coach/engine"
)

// Shipped returns a coach for any size, with the weights that the site ships.
func Shipped() func(coach.Question) []coach.Advice { return WithWeights(ShippedFolder()) }

// ShippedFolder is where this source tree keeps its weights.
func ShippedFolder() string {
	_, source, _, _ := runtime.Caller(0)
	return filepath.Join(source, "../../../../wasm/worker/weights")
}

// Loader returns a function for engine.New that reads the weights in a folder.
func Loader(folder string) func(name string) ([]byte, error) {
	return func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(folder, name+".bin")) }
}

// WithWeights returns a coach with the weights in a folder. It serves one
// goroutine, and panics if it cannot read those that it needs.
func WithWeights(folder string) func(coach.Question) []coach.Advice {
	e := engine.New(Loader(folder))
	return func(q coach.Question) []coach.Advice {
		answer, err := e.Answer(q)
		if err != nil {
			panic(err)
		}
		return answer
	}
}
