// Package review is the review of a game as a player sees it.
package review

import (
	"game2048/core"
	"game2048/core/review"
	"game2048/core/save"
	"game2048/ui/coachlink"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
)

// A Room holds the review of the replay that is open.
type Room struct{ env door.Env }

// New returns a room without a review.
func New(env door.Env) *Room { return &Room{env: env} }

// Open shows the review of the open replay, and starts it unless it is kept.
func (r *Room) Open() {}

// Relearn begins the mistakes that are due.
func (r *Room) Relearn() {}

// Request is what the review wants to ask the coach now.
func (r *Room) Request() coachlink.Request { return coachlink.Request{} }

// Abandon stops waiting for a coach that is lost, and returns how to begin again.
func (r *Room) Abandon() (retry func()) { return func() {} }

// Report is the finished review of the open replay, or nil.
func (r *Room) Report() *review.Report { return nil }

// A Comment is what a review says of the move about to be played.
type Comment struct {
	Text   string
	Better *core.Direction
	Marked uint64
}

// Comment is empty outside a replay's own line, and where there is nothing to say.
func (r *Room) Comment() Comment { return Comment{} }

// Records is the review's part of the Records panel, or nil.
func (r *Room) Records(f form.Form, slot save.Slot) *m.Node { return nil }
