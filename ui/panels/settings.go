package panels

import (
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/settings"
	"game2048/ui/theme"
)

// Settings holds the player's choices.
type Settings struct{ door.Env }

// Title implements door.Panel.
func (Settings) Title() (string, phrase.Phrase) { return "settings", "Settings" }

// Body implements door.Panel.
func (p Settings) Body(f form.Form) *m.Node {
	choices := p.Env.Settings
	choice := func(name settings.Choice, label phrase.Phrase, options ...form.Option) *m.Node {
		return f.Choice("set-"+string(name), label, choices.Chosen(name), options, func(value string) { choices.Choose(name, value) })
	}
	flag := func(name settings.Flag, label phrase.Phrase) *m.Node {
		return f.Toggle("set-"+string(name), label, choices.On(name), func(on bool) { choices.Turn(name, on) })
	}
	option := func(value string, text phrase.Phrase) form.Option {
		return form.Option{Value: value, Text: f.Say(text)}
	}
	automatic := option("", "Automatic")
	return m.El("div.fields",
		choice(settings.Language, "Language", automatic,
			form.Option{Value: "en", Text: "English"}, form.Option{Value: "zh", Text: "简体中文"}, form.Option{Value: "zh-Hant", Text: "繁體中文"}),
		choice(settings.Theme, "Theme", automatic,
			option(theme.Light.Name, "Light"), option(theme.Dark.Name, "Dark"), option(theme.HighContrast.Name, "High contrast")),
		choice(settings.Motion, "Motion", automatic,
			option(settings.MotionNormal, "Normal"), option(settings.MotionFast, "Fast"), option(settings.MotionOff, "Off")),
		choice(settings.Level, "Coach", option("", "Strong"), option(settings.LevelQuick, "Quick")),
		flag(settings.Timer, "Timer and splits"),
		flag(settings.Arrows, "On-screen arrows"),
		m.If(p.Device().CanVibrate, flag(settings.Vibrate, "Vibrate on merges")),
		f.Toggle("set-ask-undo", "Ask before Undo ends an unaided game", !choices.On(settings.QuietUndo), func(on bool) { choices.Turn(settings.QuietUndo, !on) }))
}
