package ui

import (
	"strconv"
	"time"

	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/scene"
	"game2048/ui/theme"
)

// A View is everything that the player can see or hear, at one moment.
type View struct {
	Screen  *scene.Screen // the canvas
	Mirror  *m.Node       // real elements over the canvas
	Dialog  *m.Node       // nil while no panel is open
	Notices *m.Node
	Status  string // for screen readers

	State    State
	Won      bool
	Plain    bool // there is no canvas, so the mirror is what the player sees
	Language phrase.Language
	Theme    *theme.Theme
	// Preference is the language and theme that the player chose, for the loader.
	Preference string

	Alarm time.Time // when to call App.Tick, or zero
}

func (a *App) view() *View {
	controls := a.controls()
	screen := a.screen(controls)
	v := &View{
		Screen: screen, Mirror: a.mirror(screen, controls), Dialog: a.dialog(), Notices: a.notices(), Status: a.status,
		State: a.state(), Won: a.won(), Plain: a.device.NoCanvas, Language: a.language(), Theme: a.theme(),
		Preference: a.library.Setting(languageSetting) + " " + a.library.Setting(themeSetting),
		Alarm:      a.alarm(),
	}
	if v.Dialog != nil {
		// The dialog has the notices' buttons; the page behind keeps only their words.
		for _, toast := range v.Notices.Children {
			toast.Children = toast.Children[:1]
		}
	}
	return v
}

// Find returns the element with this id, if the player can reach it.
func (v *View) Find(id string) *m.Node {
	if v.Dialog != nil {
		return v.Dialog.Find(id)
	}
	if n := v.Notices.Find(id); n != nil {
		return n
	}
	return v.Mirror.Find(id)
}

func truth(b bool) string { return strconv.FormatBool(b) }
