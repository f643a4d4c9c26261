package ui

import (
	"slices"

	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/theme"
)

// Stored names of the settings. One that is not set follows the device.
const (
	languageSetting = "language"
	themeSetting    = "theme"
	motionSetting   = "motion"
	labelsSetting   = "labels"
	levelSetting    = "level"
	paceSetting     = "pace"
	showArrows      = "arrows"
	showClock       = "clock"
	vibrate         = "vibrate"
)

func (a *App) on(setting string) bool { return a.library.Setting(setting) == m.Checked }

func (a *App) language() phrase.Language {
	if chosen := a.library.Setting(languageSetting); chosen != "" {
		return phrase.Match(chosen)
	}
	return phrase.Match(a.device.Languages...)
}

func (a *App) theme() *theme.Theme {
	chosen := slices.IndexFunc(theme.All, func(t *theme.Theme) bool { return t.Name == a.library.Setting(themeSetting) })
	switch {
	case chosen >= 0:
		return theme.All[chosen]
	case a.device.MoreContrast:
		return theme.HighContrast
	case a.device.Dark:
		return theme.Dark
	}
	return theme.Light
}

// motionPace multiplies the duration of every motion.
func (a *App) motionPace() float64 {
	switch chosen := a.library.Setting(motionSetting); {
	case chosen == "off", chosen == "" && a.device.ReducedMotion:
		return 0
	case chosen == "fast":
		return 0.5
	}
	return 1
}

func (a *App) openSettings() {
	choice := func(setting string, label phrase.Phrase, options ...option) *m.Node {
		return a.choice("set-"+setting, label, a.library.Setting(setting), options, func(value string) { a.library.Choose(setting, value) })
	}
	toggle := func(setting string, label phrase.Phrase) *m.Node {
		return a.toggle("set-"+setting, label, a.on(setting), func(value string) { a.library.Choose(setting, value) })
	}
	a.openPanel("settings", "Settings", func() *m.Node {
		automatic := option{"", a.say("Automatic")}
		return m.El("div.fields",
			choice(languageSetting, "Language", automatic, option{"en", "English"}, option{"zh", "简体中文"}),
			choice(themeSetting, "Theme", automatic, option{theme.Light.Name, a.say("Light")},
				option{theme.Dark.Name, a.say("Dark")}, option{theme.HighContrast.Name, a.say("High contrast")}),
			choice(motionSetting, "Motion", automatic, option{"normal", a.say("Normal")}, option{"fast", a.say("Fast")}, option{"off", a.say("Off")}),
			choice(levelSetting, "Coach", option{"", a.say("Strong")}, option{"quick", a.say("Quick")}),
			toggle(showArrows, "On-screen arrows"),
			toggle(showClock, "Show the clock"),
			m.If(a.device.CanVibrate, toggle(vibrate, "Vibrate on merges")),
		)
	})
}
