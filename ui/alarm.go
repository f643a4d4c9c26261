package ui

import (
	"time"

	"game2048/ui/phrase"
)

// The App has one timer. Each view says when it next needs Tick, so there is
// nothing to cancel and an idle game has no timer at all.

// A task is work that may hold the page, put off until its label is on screen.
type task struct {
	label phrase.Phrase
	due   time.Time
	run   func()
}

// later shows a label with a progress bar, and then runs the work.
func (a *App) later(label phrase.Phrase, run func()) {
	const twoFrames = 34 * time.Millisecond
	if waiting := a.task; waiting != nil {
		a.task = nil
		waiting.run()
	}
	a.task = &task{label, a.host.Now().Add(twoFrames), run}
}

// laterIf runs light work at once, and heavy work later.
func (a *App) laterIf(heavy bool, label phrase.Phrase, run func()) {
	if heavy {
		a.later(label, run)
	} else {
		run()
	}
}

// Tick does whatever has come due.
func (a *App) Tick() {
	a.react(func() {
		now := a.host.Now()
		due := func(t time.Time) bool { return !t.IsZero() && !t.After(now) }
		if due(a.storage.staleAt) {
			a.followOtherTabs()
		}
		if due(a.storage.scanAt) {
			a.scan()
		}
		if due(a.coach.deadline) {
			a.giveUpOnCoach()
		}
		if a.mode == replayRunning && due(a.nextStep) {
			a.runReplay()
		}
		if task := a.task; task != nil && due(task.due) {
			a.task = nil
			a.followOtherTabs()
			task.run()
		}
	})
}

// alarm is when Tick is next needed, or the zero time.
func (a *App) alarm() (first time.Time) {
	at := func(t time.Time) {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	at(a.storage.staleAt)
	at(a.storage.scanAt)
	at(a.storage.retryAt)
	at(a.coach.deadline)
	if a.task != nil {
		at(a.task.due)
	}
	if a.mode == replayRunning || a.mode == autoplaying && a.coach.free() {
		at(a.nextStep)
	}
	if a.on(showClock) {
		at(a.clock.nextSecond(a.game.Played, a.host.Now()))
	}
	return first
}
