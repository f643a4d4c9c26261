// Package coachlink is the app's side of the coach's worker. One question is
// out at a time, and whatever is wanted when its answer comes is asked next.
package coachlink

import (
	"errors"
	"time"

	"game2048/core/coach"
)

// Why the coach can be lost.
var (
	ErrUnreachable = errors.New("coach could not be downloaded")
	ErrDamaged     = errors.New("coach's data is damaged")
	ErrDied        = errors.New("coach stopped working")
)

// A Worker is the part of the page that a Link uses.
type Worker interface {
	Now() time.Time
	StartCoach()
	AskCoach(question []byte)
}

// A Request is a question, and what to do with its answer. The zero Request asks nothing.
type Request struct {
	Question coach.Question
	Answer   func([]coach.Advice)
}

// A Link starts the worker on first use, and notices when it falls silent. A
// method that returns an error has dropped the worker; the next Ask starts another.
type Link struct {
	worker   Worker
	started  bool
	ready    bool
	loading  bool
	loaded   float64
	out      Request
	deadline time.Time
}

// New returns a link that has no worker yet.
func New(worker Worker) *Link { return &Link{worker: worker} }

// Free reports whether Ask may be called.
func (l *Link) Free() bool { return !l.started || l.ready && l.out.Answer == nil }

// Loading reports whether the worker is fetching or preparing its data, and how far it is.
func (l *Link) Loading() (share float64, loading bool) { return l.loaded, l.loading }

// Deadline is when to call Expire, or the zero time.
func (l *Link) Deadline() time.Time { return l.deadline }

// Ask sends a request or, if there is no worker, starts one and leaves the request to be made again.
func (l *Link) Ask(r Request) {
	if r.Answer == nil {
		return
	}
	l.await()
	if !l.started {
		l.started, l.loading = true, true
		l.worker.StartCoach()
		return
	}
	l.out = r
	l.worker.AskCoach(r.Question.Encode())
}

// await gives the worker a while to say something. A download in a tunnel neither fails nor ends.
func (l *Link) await() {
	const patience = 20 * time.Second
	l.deadline = l.worker.Now().Add(patience)
}

// Progress takes the worker's report of how far it is.
func (l *Link) Progress(share float64) {
	if !l.Free() {
		l.loading, l.loaded = true, share
		l.await()
	}
}

// Report takes a word from the worker: "ready", "unreachable", "damaged" or "failed".
func (l *Link) Report(word string) error {
	switch {
	case !l.started, l.ready && word == "ready":
		return nil
	case word == "ready":
		*l = Link{worker: l.worker, started: true, ready: true}
		return nil
	case word == "unreachable":
		return l.lose(ErrUnreachable)
	case word == "damaged":
		return l.lose(ErrDamaged)
	}
	return l.lose(ErrDied)
}

// Receive passes the worker's answer to the request that is out.
func (l *Link) Receive(data []byte) error {
	request := l.out
	if request.Answer == nil {
		return nil
	}
	advice, err := coach.DecodeAdvice(data)
	if err != nil || len(advice) != len(request.Question.Boards) {
		return l.lose(ErrDied)
	}
	*l = Link{worker: l.worker, started: true, ready: true}
	request.Answer(advice)
	return nil
}

// Expire gives up on a worker that has been silent past the deadline.
func (l *Link) Expire() error {
	switch late := l.worker.Now().Sub(l.deadline); {
	case l.deadline.IsZero() || late < 0:
		return nil
	case late > time.Second: // the page was asleep, and so was the worker
		l.await()
		return nil
	case l.loading:
		return l.lose(ErrUnreachable)
	}
	return l.lose(ErrDied)
}

func (l *Link) lose(why error) error {
	*l = Link{worker: l.worker}
	return why
}
