package main

import (
	"sync"
	"sync/atomic"
)

// inParallel runs jobs 0 to count-1 on threads 0 to threads-1, and waits for them.
func inParallel(count, threads int, run func(thread, job int)) {
	var taken atomic.Int64
	var group sync.WaitGroup
	for thread := range threads {
		group.Go(func() {
			for job := int(taken.Add(1)) - 1; job < count; job = int(taken.Add(1)) - 1 {
				run(thread, job)
			}
		})
	}
	group.Wait()
}
