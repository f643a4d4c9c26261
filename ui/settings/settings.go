// Package settings gives the player's stored choices their types. One that has
// not been made follows the device.
package settings

import (
	"slices"
	"time"

	"game2048/core/coach"
	"game2048/core/save"
	"game2048/ui/host"
	"game2048/ui/phrase"
	"game2048/ui/theme"
)

// Settings reads and writes the choices in a library.
type Settings struct{ Library *save.Library }

// A Flag is a setting that is off until turned on. Its text is its stored name.
type Flag string

// The flags.
const (
	Arrows    Flag = "arrows"
	Timer     Flag = "clock"
	Vibrate   Flag = "vibrate"
	Sound     Flag = "sound"
	QuietUndo Flag = "quiet-undo" // Undo does not ask in a long unaided game
)

const on = "on"

// On reports whether a flag is on.
func (s Settings) On(flag Flag) bool { return s.Library.Setting(string(flag)) == on }

// Turn sets a flag.
func (s Settings) Turn(flag Flag, to bool) {
	value := ""
	if to {
		value = on
	}
	s.Library.Choose(string(flag), value)
}

// A Choice is a setting with several values. Its text is its stored name.
type Choice string

// The choices.
const (
	Language Choice = "language"
	Theme    Choice = "theme"
	Motion   Choice = "motion"
	Level    Choice = "level"
	Labels   Choice = "labels"
	Guided   Choice = "guided" // which game is played with the guide
	pace     Choice = "pace"
)

// Stored values of Motion and Level.
const (
	MotionNormal = "normal"
	MotionFast   = "fast"
	MotionOff    = "off"
	LevelQuick   = "quick"
)

// Chosen is the stored value of a choice, or "".
func (s Settings) Chosen(choice Choice) string { return s.Library.Setting(string(choice)) }

// Choose stores a choice.
func (s Settings) Choose(choice Choice, value string) { s.Library.Choose(string(choice), value) }

// Language is the one to speak on a device.
func (s Settings) Language(device host.Device) phrase.Language {
	if chosen := s.Chosen(Language); chosen != "" {
		return phrase.Match(chosen)
	}
	return phrase.Match(device.Languages...)
}

// Theme is the one to wear on a device.
func (s Settings) Theme(device host.Device) *theme.Theme {
	chosen := slices.IndexFunc(theme.All, func(t *theme.Theme) bool { return t.Name == s.Chosen(Theme) })
	switch {
	case chosen >= 0:
		return theme.All[chosen]
	case device.MoreContrast:
		return theme.HighContrast
	case device.Dark:
		return theme.Dark
	}
	return theme.Light
}

// MotionPace multiplies the duration of every motion on a device.
func (s Settings) MotionPace(device host.Device) float64 {
	switch chosen := s.Chosen(Motion); {
	case chosen == MotionOff, chosen == "" && device.ReducedMotion:
		return 0
	case chosen == MotionFast:
		return 0.5
	}
	return 1
}

// Level is how hard the coach thinks about hints and autoplay.
func (s Settings) Level() coach.Level {
	if s.Chosen(Level) == LevelQuick {
		return coach.Quick
	}
	return coach.Strong
}

// A Pace is a speed of autoplay and replay.
type Pace struct {
	Name     phrase.Phrase
	Interval time.Duration // between moves; 0 is as fast as they come
	Real     bool          // a move that has a time takes that long instead
	stored   string
}

var paces = [...]Pace{
	{Name: "Normal", Interval: 220 * time.Millisecond},
	{Name: "Fast", Interval: 50 * time.Millisecond, stored: "fast"},
	{Name: "Fastest", stored: "top"},
	{Name: "Slow", Interval: 700 * time.Millisecond, stored: "slow"},
	{Name: "Real time", Interval: 220 * time.Millisecond, Real: true, stored: "real"},
}

// offered leaves out real time for moves that have no times.
func offered(timed bool) []Pace {
	if timed {
		return paces[:]
	}
	return paces[:len(paces)-1]
}

// Pace is the speed for moves that have times, or for those that have none.
func (s Settings) Pace(timed bool) Pace {
	for _, p := range offered(timed) {
		if p.stored == s.Chosen(pace) {
			return p
		}
	}
	return paces[0]
}

// NextPace goes round the speeds.
func (s Settings) NextPace(timed bool) {
	round := offered(timed)
	s.Choose(pace, round[(slices.Index(round, s.Pace(timed))+1)%len(round)].stored)
}
