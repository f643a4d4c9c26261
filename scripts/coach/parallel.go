package main

import (
	"sync"
	"sync/atomic"
)

// inParallel runs jobs 0 to count-1 on some threads, and waits for them.
func inParallel(count, threads int, run func(job int)) {
	var taken atomic.Int64
	var group sync.WaitGroup
	for range threads {
		group.Go(func() {
			for job := int(taken.Add(1)) - 1; job < count; job = int(taken.Add(1)) - 1 {
				run(job)
			}
		})
	}
	group.Wait()
}
