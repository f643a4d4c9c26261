package browser

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
)

// Standalone runs a job outside `go test`, cleans up after it, and returns all that failed.
func Standalone(job func(T)) error {
	t := &standalone{}
	var running sync.WaitGroup
	running.Go(func() { job(t) }) // in a goroutine that Fatalf can end
	running.Wait()
	for _, cleanup := range slices.Backward(t.cleanups) {
		cleanup()
	}
	return t.failures
}

type standalone struct {
	cleanups []func()
	mu       sync.Mutex
	failures error
}

func (t *standalone) Helper()                {}
func (t *standalone) Cleanup(cleanup func()) { t.cleanups = append(t.cleanups, cleanup) }

func (t *standalone) Errorf(format string, args ...any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.failures = errors.Join(t.failures, fmt.Errorf(format, args...))
}

func (t *standalone) Fatalf(format string, args ...any) {
	t.Errorf(format, args...)
	runtime.Goexit()
}

func (t *standalone) TempDir() string {
	dir, err := os.MkdirTemp("", "game2048")
	Check(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}
