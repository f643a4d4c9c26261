// Package work runs long jobs a slice at a time, so that the page can show
// their progress and take input in between.
package work

import (
	"time"

	"game2048/ui/phrase"
)

// A Job is something that could hold the page.
type Job struct {
	Label phrase.Phrase
	// Step does a little more, and returns the share that is done. At 1 the job is over.
	Step func() float64
}

// Once makes a job of work that cannot be divided.
func Once(label phrase.Phrase, run func()) Job {
	return Job{label, func() float64 {
		run()
		return 1
	}}
}

// A Queue holds jobs in the order in which they run.
type Queue struct {
	jobs  []Job
	share float64 // of the first
	due   time.Time
}

// Add queues a job. It begins when its label has had time to show.
func (q *Queue) Add(job Job, now time.Time) {
	const twoFrames = 34 * time.Millisecond
	if len(q.jobs) == 0 {
		q.due = now.Add(twoFrames)
	}
	q.jobs = append(q.jobs, job)
}

// Due is when to call Run, or the zero time.
func (q *Queue) Due() time.Time { return q.due }

// Current tells which job is running and how far it is. The label is empty if there is none.
func (q *Queue) Current() (label phrase.Phrase, share float64) {
	if len(q.jobs) == 0 {
		return "", 0
	}
	return q.jobs[0].Label, q.share
}

// Run works for about two frames, if a job is due.
func (q *Queue) Run(now func() time.Time) {
	const slice = 30 * time.Millisecond
	began := now()
	if len(q.jobs) == 0 || began.Before(q.due) {
		return
	}
	for q.share < 1 && now().Sub(began) < slice {
		q.share = q.jobs[0].Step()
	}
	q.due = now()
	if q.share >= 1 {
		q.jobs, q.share = q.jobs[1:], 0
	}
	if len(q.jobs) == 0 {
		q.due = time.Time{}
	}
}
