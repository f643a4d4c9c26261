// Package door is how panels, exercises and the play screen reach the app
// without holding it.
package door

import (
	"time"

	"game2048/core/save"
	"game2048/ui/coachlink"
	"game2048/ui/form"
	"game2048/ui/host"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/session"
	"game2048/ui/settings"
	"game2048/ui/words"
	"game2048/ui/work"
)

// A Door is all that a feature may ask of the app.
type Door interface {
	// Form makes elements and words in the present language and theme. Ask anew for every view.
	Form() form.Form
	Device() host.Device

	// Open shows a panel on top of those that are open.
	Open(Panel)
	// Visit opens a panel of another feature by its name.
	Visit(Place)
	// Close closes all panels.
	Close()

	// Announce speaks to screen readers alone.
	Announce(text string)
	// Inform also shows the text, until the next input.
	Inform(text string)
	// Complain reports a failure that has changed nothing.
	Complain(text string)

	// Run does a job in slices, behind a progress bar.
	Run(work.Job)
	// CoachProgress reports whether the coach is loading, and how far it is.
	CoachProgress() (share float64, loading bool)
}

// An Env is a Door, and the parts of the game that a feature may use directly.
type Env struct {
	Door
	Host     host.Host
	Library  *save.Library
	Settings settings.Settings
	Session  *session.Session
	Games    *session.Games
	Keeper   *session.Keeper
}

// Reading is a progress bar while the stored games are being read, and nil once
// any list or figure can be had at once.
func (e Env) Reading() *m.Node {
	if share := e.Keeper.Scanned(); share < 1 {
		return e.Form().Progress("Reading your games…", share)
	}
	return nil
}

// Today is the date on the player's calendar.
func (e Env) Today() save.Day { return save.DayOf(e.Host.Now()) }

// Say is Form().Say.
func (e Env) Say(p phrase.Phrase, args ...any) string { return e.Form().Say(p, args...) }

// A Place is the name of a panel, as in a link's open=.
type Place string

// The places.
const (
	Menu     Place = "menu"
	Rules    Place = "rules"
	Daily    Place = "daily"
	Day      Place = "day" // Daily, on the day of the game on the board
	History  Place = "history"
	Records  Place = "records"
	Practice Place = "practice"
	Labels   Place = "labels"
	Share    Place = "share"
	Backup   Place = "backup"
	Room     Place = "room"
	Settings Place = "settings"
	Help     Place = "help"
	Learn    Place = "learn"
	Review   Place = "review" // of the game on the board, which it also starts
	Guide    Place = "guide"  // turns guided play on or off
	Relearn  Place = "relearn"
)

// A Panel is one page of the dialog.
type Panel interface {
	// Title gives the name in the panel's id, and its heading.
	Title() (name string, heading phrase.Phrase)
	// Body is built anew for every view.
	Body(f form.Form) *m.Node
}

// An Exercise takes the board in place of the player's game, which waits unchanged.
type Exercise interface {
	session.Exercise
	// Heading says what the screen shows.
	Heading(f form.Form) (title, detail string)
	// Desk is what stands under the board.
	Desk(f form.Form) []*m.Node
	// Speech is what screen readers hear as it begins, and after each move.
	Speech(w words.Words) string
}

// An Asker is an Exercise that has questions for the coach.
type Asker interface {
	// Request is called after every event while the coach is free.
	Request() coachlink.Request
	// Abandon stops asking a coach that is lost, and returns how to begin again.
	Abandon() (retry func())
}

// A Timed panel or exercise changes by itself. The app calls Tick, and then shows
// it anew, once Due has come. Due is the zero time while it needs nothing.
type Timed interface {
	Due() time.Time
	Tick()
}
