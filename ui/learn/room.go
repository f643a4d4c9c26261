// Package learn is the place to learn: the Learn panel, and the lessons, puzzles
// and drills that it puts on the board.
package learn

import (
	"game2048/core/lesson"
	"game2048/core/puzzle"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
)

// A Room is the Learn panel and what lies behind it.
type Room struct {
	env    door.Env
	guided func() bool
	opened bool // the panel or a lesson has been seen since the page loaded
}

// New returns the room. guided reports whether guided play is on.
func New(env door.Env, guided func() bool) *Room { return &Room{env: env, guided: guided} }

// Entry is the card on the first screen. It offers a newcomer the first lesson.
func (r *Room) Entry(f form.Form) *m.Node {
	if r.newcomer() {
		return form.Card("learn", form.Cap, f.Say("New here?"), f.Say("Try a lesson"), func() { r.OpenLesson(lesson.Course()[0].Name) })
	}
	return form.Card("learn", form.Cap, f.Say("Learn"), f.Say("Lessons, puzzles"), r.Open)
}

// newcomer reports whether the player is in the first moves of a first game.
func (r *Room) newcomer() bool {
	const firstMoves = 30
	return !r.opened && r.env.Session.Game().Game.Len() < firstMoves && r.env.Games.Previous() == nil && !lesson.AnyFinished(r.env.Library)
}

// Open shows the panel.
func (r *Room) Open() {
	r.opened = true
	r.env.Open(&panel{Room: r, course: lesson.Course(), sets: puzzle.Sets()})
}

// OpenPuzzle begins a day's puzzle. The day is not in the future.
func (r *Room) OpenPuzzle(day save.Day) { beginDaily(r.env, day) }

// OpenLesson begins the lesson of this name, if there is one.
func (r *Room) OpenLesson(name string) {
	r.opened = true
	course := lesson.Course()
	for i, l := range course {
		if l.Name == name {
			beginLesson(r.env, course, i)
		}
	}
}

// learnTool leads from an exercise to the panel.
func learnTool(env door.Env, f form.Form) *m.Node {
	return f.Tool("learn", form.Cap, "Learn", func() { env.Visit(door.Learn) })
}
