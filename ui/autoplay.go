package ui

import (
	"slices"
	"time"

	"game2048/core"
	"game2048/ui/phrase"
	"game2048/ui/scene"
)

// maxAutoplay is the move at which autoplay pauses. A game that long takes 78,000
// characters of storage; an 8x8 game would otherwise go on for years.
const maxAutoplay = 250_000

// A pace is a speed of autoplay and replay.
type pace struct {
	id       string // as stored
	name     phrase.Phrase
	interval time.Duration // between moves; 0 is as fast as they come
}

var paces = []pace{
	{"", "Normal", 220 * time.Millisecond},
	{"fast", "Fast", 50 * time.Millisecond},
	{"top", "Fastest", 0},
	{"slow", "Slow", 700 * time.Millisecond},
}

func (a *App) paceIndex() int {
	return max(0, slices.IndexFunc(paces, func(p pace) bool { return p.id == a.library.Setting(paceSetting) }))
}

func (a *App) pace() pace { return paces[a.paceIndex()] }

func (a *App) nextPace() { a.library.Choose(paceSetting, paces[(a.paceIndex()+1)%len(paces)].id) }

// stepped times the next move, and drops a motion that would have no time to show.
func (a *App) stepped() {
	const leastForMotion = 100 * time.Millisecond
	interval := a.pace().interval
	if a.nextStep = a.host.Now().Add(interval); interval < leastForMotion {
		a.motion.Kind = scene.Still
	}
}

// playOrPause is the one control of autoplay and of a replay.
func (a *App) playOrPause() {
	switch a.mode {
	case manual:
		a.startAutoplay()
	case autoplaying:
		a.stopAutoplay()
	case replayPaused:
		a.startReplay()
	case replayRunning:
		a.mode = replayPaused
	}
}

func (a *App) startAutoplay() {
	if a.mode != manual || a.state() == Over || a.coachBarred(&a.game.Entry) {
		return
	}
	a.withConsent(a.game.CountsForBest(), "Autoplay takes this game out of your records, and stops it raising your best score.", func() {
		a.stopClock()
		a.keepGoing()
		a.mode, a.nextStep = autoplaying, a.host.Now()
		a.announce(a.say("Autoplay started. Any key or tap stops it."))
	})
}

func (a *App) stopAutoplay() {
	if a.mode == autoplaying {
		a.mode = manual
		a.announce(a.say("Autoplay stopped.") + " " + a.ending())
	}
}

// pauseAutoplay stops it for want of room.
func (a *App) pauseAutoplay() {
	a.mode = manual
	a.complain(a.say("Autoplay has paused, so that this game does not outgrow the browser’s storage."))
}

// interrupting makes an input stop autoplay before it does its own work.
func (a *App) interrupting(action func()) func() {
	if action == nil {
		return nil
	}
	return func() {
		a.stopAutoplay()
		action()
	}
}

// autoplay makes the coach's move.
func (a *App) autoplay(d core.Direction) {
	if a.game.Game.Cursor() >= maxAutoplay {
		a.pauseAutoplay()
		return
	}
	moved := a.move(d)
	a.game.Marks.Autoplay = a.game.Marks.Autoplay || moved
	a.game.Continued = a.game.Continued || a.game.Game.Won()
	a.stepped()
	if !moved || a.state() == Over {
		a.stopAutoplay()
	}
}
