package ui

import (
	"cmp"
	"strings"
	"time"

	"game2048/ui/form"
	"game2048/ui/input"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/scene"
	"game2048/ui/screen"
	"game2048/ui/session"
	"game2048/ui/settings"
)

// A View is everything that the player can see or hear, at one moment.
type View struct {
	screen.Parts
	Notices *m.Node
	Dialog  *m.Node // nil while no panel is open
	Status  string  // for screen readers

	State    session.State
	Won      bool
	Language phrase.Language

	Closable   bool   // Back has something to close
	Unsaved    bool   // leaving the page would lose play
	Preference string // the language and theme that the player chose, for the loader
	Game       string // for Setup, when this tab starts again

	Alarm time.Time // when to call App.Tick, or zero
}

func (a *App) view() *View {
	env, f, shown := a.env, a.env.Form(), a.env.Session.Shown()
	play := screen.Screen{Env: env, Advisor: a.advisor, Review: a.review, Learn: a.learn, Do: a.do, Idle: a.guard.remark(), Points: a.feel.Points()}
	v := &View{
		Notices: a.notices(f), State: shown.State, Won: shown.Won, Language: f.Language,
		Closable:   a.shell.top() != nil || !env.Session.Mode().InGame(),
		Unsaved:    env.Keeper.Failing() && a.touched && (!env.Session.Game().Untouched() || env.Games.Previous() != nil),
		Preference: strings.TrimRight(env.Settings.Chosen(settings.Language)+" "+env.Settings.Chosen(settings.Theme), " "),
		Game:       env.Games.Name(),
	}
	if a.shell.top() == nil {
		play.Caption, play.Progress = a.shell.voice.Caption(), a.shell.progress(f)
	} else {
		// The dialog has the notices' buttons; the page behind keeps only their words.
		v.Dialog = a.shell.dialog(f, a.notices(f))
		for _, toast := range v.Notices.Children {
			toast.Children = toast.Children[:1]
		}
	}
	v.Parts, v.Status, v.Alarm = play.Build(), a.shell.voice.Status(), a.alarm()
	a.feel.Animate(v.Picture, env.Settings.MotionPace(env.Device()))
	return v
}

// notices lists what went wrong, and what to do.
func (a *App) notices(f form.Form) *m.Node {
	list := m.El("div", a.guard.notices(f)...)
	if complaint := a.shell.voice.Complaint(); complaint.Text != "" {
		list.Add(toast(complaint.Text,
			m.If(complaint.Retry != nil, f.Button("coach-retry", "Try again", complaint.Retry)),
			f.Button("dismiss", "OK", func() { a.shell.Complain("") })))
	}
	return list
}

// Leaning is the picture while a finger has dragged this far. It changes nothing.
func (a *App) Leaning(drag input.Point) *scene.Picture {
	picture := *a.shown.Picture
	if a.shown.State == session.Playing && !a.movesStep() {
		picture.Lean = scene.Lean(drag)
	}
	return &picture
}

// Find returns the element with this id, if the player can reach it.
func (v *View) Find(id string) *m.Node {
	if v.Dialog != nil {
		return v.Dialog.Find(id)
	}
	return cmp.Or(v.Desk.Find(id), v.Head.Find(id), v.Grid.Find(id), v.Notices.Find(id))
}
