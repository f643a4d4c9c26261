// Package learn is the place to learn: lessons, puzzles and drills.
package learn

import (
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
)

// A Room is the Learn panel and what lies behind it.
type Room struct {
	env    door.Env
	guided func() bool
}

// New returns the room. guided reports whether guided play is on.
func New(env door.Env, guided func() bool) *Room { return &Room{env: env, guided: guided} }

// Entry is the card on the first screen.
func (r *Room) Entry(f form.Form) *m.Node {
	return form.Card("learn", form.Cap, f.Say("Learn"), f.Say("Lessons, puzzles"), r.Open)
}

// Open shows the panel.
func (r *Room) Open() {}

// OpenPuzzle begins a day's puzzle. The day is not in the future.
func (r *Room) OpenPuzzle(day save.Day) {}
