// Package screen is the play screen as markup: the head, the board's table, and
// the desk with its caption and controls. screen.css lays them out.
package screen

import (
	"game2048/core/save"
	"game2048/ui/advisor"
	"game2048/ui/door"
	"game2048/ui/feel"
	"game2048/ui/form"
	"game2048/ui/input"
	"game2048/ui/learn"
	m "game2048/ui/markup"
	"game2048/ui/review"
	"game2048/ui/scene"
	"game2048/ui/session"
	"game2048/ui/settings"
)

// A Screen is the play screen at one moment.
type Screen struct {
	door.Env
	Advisor *advisor.Advisor
	Review  *review.Room
	Learn   *learn.Room
	Do      func(input.Action)

	Caption  string // what was said since the last input
	Idle     string // what to say about the storage when there is nothing more pressing
	Points   feel.Points
	Progress *m.Node // of a job that is running

	f     form.Form
	mode  session.Mode
	shown session.Exhibit
	game  *save.Record // the replayed one, or else the player's
}

// Parts are what a Screen comes to.
type Parts struct {
	Head, Grid, Desk *m.Node
	Picture          *scene.Picture // without its motion
}

// Build makes the parts.
func (s *Screen) Build() Parts {
	s.f, s.mode, s.shown, s.game = s.Form(), s.Session.Mode(), s.Session.Shown(), s.Session.Record()
	picture := s.picture()
	parts := Parts{Head: s.head(), Grid: s.grid(picture), Desk: m.El("div"), Picture: picture}
	switch {
	case s.mode == session.Exercising:
		parts.Desk.Add(s.exercise().Desk(s.f)...)
	case s.mode.InReplay():
		parts.Desk.Add(s.replayDesk()...)
	default:
		parts.Desk.Add(s.playDesk()...)
	}
	if s.Advisor.Analysing() { // its words change at every step, and must not move the board
		parts.Desk.Children[0].Class("roomy")
	}
	if s.Progress != nil { // it takes the caption's place, so that nothing moves
		parts.Desk.Children[0] = m.El("div.say", s.Progress).Named("working")
	}
	if s.Settings.On(settings.Arrows) {
		parts.Desk.Add(s.f.Arrows(s.Do))
	}
	// Scripts find these buttons in every mode.
	for _, id := range [...]string{"new", "undo", "redo", "continue", "hint", "auto"} {
		if parts.Desk.Find(id) == nil {
			parts.Desk.Add(m.El("button").Named(id).Set("hidden", ""))
		}
	}
	return parts
}

func (s *Screen) exercise() door.Exercise { return s.Session.Exercise().(door.Exercise) }

func (s *Screen) doing(verb input.Verb) func() { return func() { s.Do(input.Action{Verb: verb}) } }

func (s *Screen) visiting(place door.Place) func() { return func() { s.Visit(place) } }
