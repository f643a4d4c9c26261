// Package review is the review of a game as a player sees it: the words for a
// reason, the panel, the mistakes to play again, and a part of Records.
package review

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/review"
	"game2048/ui/coachlink"
	"game2048/ui/door"
	"game2048/ui/phrase"
	"game2048/ui/session"
	"game2048/ui/words"
)

// A Room holds the review of the replay that is open.
type Room struct {
	env     door.Env
	subject *subject
}

// A subject is a replay and how far its review has come.
type subject struct {
	replay  *session.Replay
	work    *review.Review // once it is begun, until there is a report
	running bool
	report  *review.Report
}

// New returns a room without a review.
func New(env door.Env) *Room { return &Room{env: env} }

// current is the subject of the open replay, or nil. A new replay starts from the report kept with its game.
func (r *Room) current() *subject {
	switch replay := r.env.Session.Replay(); {
	case replay == nil:
		r.subject = nil
	case r.subject == nil || r.subject.replay != replay:
		kept, _ := review.DecodeReport(r.env.Library.Review(&replay.Record), replay.Game) // without one, Open makes it
		r.subject = &subject{replay: replay, report: kept}
	}
	return r.subject
}

// Open shows the review of the open replay, and starts it unless it is kept.
func (r *Room) Open() {
	s := r.current()
	if s.report == nil && s.work == nil {
		s.work = review.NewReview(s.replay.Game)
	}
	s.running = s.work != nil
	r.env.Open(panel{r.env, s})
}

// Request is what the review wants to ask the coach now.
func (r *Room) Request() coachlink.Request {
	s := r.current()
	if s == nil || !s.running {
		return coachlink.Request{}
	}
	question, _ := s.work.Next()
	return coachlink.Request{Question: question, Answer: func(answer []coach.Advice) {
		s.work.Record(answer)
		s.report = s.work.Report()
		if s.report != nil {
			r.finish(s)
		}
	}}
}

func (r *Room) finish(s *subject) {
	s.work, s.running = nil, false
	if s.report.Judged() {
		r.env.Library.KeepReview(&s.replay.Record, s.report.Encode(), s.report.Summary.Encode())
		r.env.Announce(r.env.Say("Review finished. Accuracy {}.", s.report.Accuracy))
	}
}

// Abandon stops waiting for a coach that is lost, and returns how to begin again.
func (r *Room) Abandon() (retry func()) {
	s := r.current()
	if s == nil || !s.running {
		return func() {}
	}
	s.running = false
	return func() { s.running = s.work != nil }
}

// Report is the finished review of the open replay, or nil.
func (r *Room) Report() *review.Report {
	if s := r.current(); s != nil && s.report != nil && s.report.Judged() {
		return s.report
	}
	return nil
}

// A Comment is what a review says of the move about to be played.
type Comment struct {
	Text   string
	Better *core.Direction
	Marked uint64
}

// Comment is empty outside a replay's own line, and where there is nothing to say.
func (r *Room) Comment() Comment {
	report := r.Report()
	if report == nil || r.env.Session.Mode() == session.SideLine {
		return Comment{}
	}
	game := r.subject.replay.Game
	fault, found := report.FaultAt(game.Cursor())
	if !found {
		return Comment{}
	}
	return comment(r.env.Form().Words, fault, game)
}

func comment(w words.Words, fault review.Fault, game *core.Game) Comment {
	why := fault.Reason(game)
	verdict := w.Say("Before move {} ({}, {}).", words.Grouped(fault.Move+1), w.Direction(fault.Played), gradeNames[fault.Grade])
	return Comment{words.Sentences(verdict, Correction(w, why)), &fault.Better, why.Cells}
}

var gradeNames = [...]phrase.Phrase{
	review.Slip: "a slip", review.Inaccuracy: "an inaccuracy", review.Mistake: "a mistake", review.Blunder: "a blunder",
}
