package main

import (
	"sync"
	"sync/atomic"

	"game2048/core/coach/coachtest"
)

// inParallel runs jobs 0 to count-1 on some threads, each with a coach of its
// own, and waits for them.
func inParallel(count, threads int, weights string, run func(job int, ask asker)) {
	var taken atomic.Int64
	var group sync.WaitGroup
	for range threads {
		group.Go(func() {
			ask := coachtest.WithWeights(weights)
			for job := int(taken.Add(1)) - 1; job < count; job = int(taken.Add(1)) - 1 {
				run(job, ask)
			}
		})
	}
	group.Wait()
}
