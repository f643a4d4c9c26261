package panels

import (
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/settings"
)

// Consent asks before help ends a long game's standing, so that a slip of the thumb cannot.
type Consent struct {
	door.Env
	Game *save.Record
	Kind save.Help // the help that is asked for
	Help func()
}

// Title implements door.Panel.
func (p Consent) Title() (string, phrase.Phrase) {
	if p.Kind == save.Undo {
		return "consent", "Undo this move?"
	}
	return "consent", "Use the coach?"
}

// Body implements door.Panel.
func (p Consent) Body(f form.Form) *m.Node {
	after := func(first func()) func() {
		return func() {
			p.Close()
			if p.Session.Game() == p.Game { // another tab may have moved on while the question stood
				first()
				p.Help()
			}
		}
	}
	cost := f.Paragraph("Your unaided result stays at what you have reached. From here on the game counts as played with help.")
	if p.Kind == save.Autoplay {
		cost = f.Paragraph("Your results stay at what you have reached. From here on the game sets no records.")
	}
	cancel := f.Button("consent-no", "Cancel", p.Close)
	if p.Kind == save.Undo {
		return m.El("div", cost, form.Buttons(cancel, f.Primary("consent-yes", "Undo", after(func() {})),
			f.Button("consent-always", "Undo, and never ask", after(func() { p.Settings.Turn(settings.QuietUndo, true) }))))
	}
	return m.El("div", cost, form.Buttons(cancel, f.Button("consent-yes", "Use it here", after(func() {})),
		f.Primary("consent-copy", "Use it on a practice copy", after(p.Games.PlayOn))))
}
