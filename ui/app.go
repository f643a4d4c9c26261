// Package ui makes every decision and says every phrase of the game. Each
// exported method of App is one thing that can happen to it, and each ends in
// the same step: store what changed, then give the Host one View.
//
// It imports neither Ebiten nor syscall/js, so plain tests can play it whole.
package ui

import (
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/phrase"
	"game2048/ui/scene"
)

// A mode is who or what moves the tiles.
type mode uint8

const (
	manual mode = iota
	autoplaying
	replayPaused
	replayRunning
)

// An App is the whole game.
type App struct {
	host    Host
	device  Device
	library *save.Library

	game    *save.Record // the game in play
	changed bool         // since it was last given to the library
	storage storageState
	clock   clock

	mode     mode
	replay   *replay   // in the replay modes
	nextStep time.Time // of autoplay or a running replay
	coach    coachLink
	hint     *hint

	gesture  gesture
	motion   scene.Motion
	endShown time.Time // when the banner came up
	status   string    // for screen readers
	caption  string    // until the next input
	notice   *notice
	panels   []*panel // the last is showing
	task     *task
	drafts   map[string]*labelDraft
	deleted  []*save.Record // the last is the next to come back
	shown    *View
}

// Start opens the latest stored game, or deals a first one, and shows it.
func Start(host Host, storage save.Storage, device Device) *App {
	a := &App{host: host, device: device, drafts: map[string]*labelDraft{}, library: save.Open(storage, host.Now, host.Random())}
	a.react(func() { a.resumeOrDeal(save.All) })
	return a
}

// act runs something that the player did, on the newest state of the game.
func (a *App) act(action func()) {
	a.react(func() {
		if a.followOtherTabs() {
			a.shown = a.view() // what was pressed may have gone with the old game
		}
		a.caption = ""
		action()
	})
}

// react runs any action, then stores and shows its result.
func (a *App) react(action func()) {
	action()
	a.consultCoach() // first, so that the worker thinks while this thread saves
	a.store()
	a.shown = a.view()
	a.host.Show(a.shown)
}

// SetDevice reports a resize or a changed preference.
func (a *App) SetDevice(device Device) { a.react(func() { a.device = device }) }

// Hide reports that the player has left the page, for now.
func (a *App) Hide() { a.react(a.stopClock) }

// onBoard is the game that the screen shows.
func (a *App) onBoard() *core.Game {
	if a.replay != nil {
		return a.replay.Game
	}
	return a.game.Game
}

func (a *App) say(p phrase.Phrase, args ...any) string { return a.language().Say(p, args...) }

// inform tells every player something, until their next input.
func (a *App) inform(p phrase.Phrase, args ...any) {
	a.caption = a.say(p, args...)
	a.announce(a.caption)
}

func (a *App) animate(kind scene.MotionKind, step core.Step) {
	a.motion = scene.Motion{Kind: kind, Step: step, Start: a.host.Now()}
	a.endShown = a.motion.Start
}
