// Package ui routes whatever happens to the part that it concerns, and puts the
// View together. An event that may change anything ends in react: ask the coach,
// store, tell what happened, and show one View.
//
// It imports neither Ebiten nor syscall/js, so plain tests can play it whole.
package ui

import (
	"time"

	"game2048/core/save"
	"game2048/ui/advisor"
	"game2048/ui/coachlink"
	"game2048/ui/door"
	"game2048/ui/feel"
	"game2048/ui/host"
	"game2048/ui/learn"
	"game2048/ui/review"
	"game2048/ui/session"
	"game2048/ui/settings"
)

// Setup is what an App starts from.
type Setup struct {
	Host    host.Host
	Show    func(*View) // makes the page match a view
	Storage save.Storage
	Device  host.Device
	Game    string // the View.Game that this tab last showed, if any
	Link    string // a fragment to open, if any
}

// An App is the whole game.
type App struct {
	env   door.Env
	shell *shell
	show  func(*View)
	shown *View

	coach    *coachlink.Link
	advisor  *advisor.Advisor
	review   *review.Room
	learn    *learn.Room
	feel     *feel.Feel
	narrator narrator
	places   places
	guard    guard

	touched bool // the player has done something in this visit
	claimed bool // the tab had a game of its own before it
}

// Start opens the stored game, or deals a first one, and shows it.
func Start(setup Setup) *App {
	h := setup.Host
	library := save.Open(setup.Storage, h.Now, h.Random())
	play := session.New(library, h.Now, h.Random)
	games := session.NewGames(play, setup.Game)
	choices := settings.Settings{Library: library}

	a := &App{show: setup.Show, coach: coachlink.New(h), feel: feel.New(h, choices), claimed: setup.Game != ""}
	a.shell = &shell{host: h, device: setup.Device, settings: choices, session: play, coach: a.coach, visit: a.visit}
	a.env = door.Env{Door: a.shell, Host: h, Library: library, Settings: choices, Session: play, Games: games, Keeper: session.NewKeeper(games)}
	a.advisor = advisor.New(play, choices, games.CoachBarred, a.narrator.tellOpinion, a.narrator.tellWarning)
	a.narrator = narrator{a.env, a.feel, &a.advisor.Guide}
	a.review, a.learn = review.New(a.env), learn.New(a.env, a.advisor.Guided)
	a.places, a.guard = newPlaces(a.env, a.importData), guard{Env: a.env}
	a.react(func() {
		if setup.Link != "" {
			games.Store()
			a.touched = true
			a.openLink(setup.Link)
		}
	})
	return a
}

// act runs something that the player did, on the newest state of the game.
func (a *App) act(action func()) {
	a.react(func() {
		if a.env.Keeper.Follow() {
			a.shown = a.view() // what was pressed may have gone with the old state
		}
		a.touched = true
		a.shell.voice.Hush()
		action()
	})
}

// react runs any action, then stores and shows its result.
func (a *App) react(action func()) {
	action()
	a.narrator.catchUp()
	a.consultCoach() // before storing, so that the worker thinks while this thread writes
	if a.env.Keeper.Store() {
		a.env.Inform(a.env.Say("Saving works again. Nothing was lost."))
	}
	a.narrator.catchUp()
	a.guard.protect()
	a.shown = a.view()
	a.show(a.shown)
}

// SetDevice reports a changed preference.
func (a *App) SetDevice(device host.Device) { a.react(func() { a.shell.device = device }) }

// Hide reports that the player has left the page, for now or for good.
func (a *App) Hide() { a.react(a.env.Keeper.Leave) }

// StorageChanged reports that another tab may have written.
func (a *App) StorageChanged() {
	if a.env.Keeper.Stale() {
		a.react(func() {})
	}
}

// Recover takes in the second copy of the latest writes, which a killed browser may have kept alone.
func (a *App) Recover(journal save.Journal, found map[string]string) {
	a.react(func() {
		if !a.env.Library.Recover(journal, found) {
			return
		}
		a.env.Games.Follow()
		if !a.touched && !a.claimed {
			a.env.Games.TakeLatest()
		}
	})
}

// Tick does whatever has come due. Each View says when it is next needed, so
// there is nothing to cancel, and an idle game has no timer at all.
func (a *App) Tick() {
	a.react(func() {
		a.env.Keeper.Tick()
		a.loseCoachOn(a.coach.Expire())
		a.env.Session.RunReplay()
		a.shell.work.Run(a.env.Host.Now)
		for _, timed := range a.timed() {
			if due := timed.Due(); !due.IsZero() && !due.After(a.env.Host.Now()) {
				timed.Tick()
			}
		}
	})
}

// timed lists the panel and the exercise that show, if they change by themselves.
func (a *App) timed() (parts []door.Timed) {
	for _, part := range [...]any{a.shell.top(), a.env.Session.Exercise()} {
		if timed, ok := part.(door.Timed); ok {
			parts = append(parts, timed)
		}
	}
	return parts
}

// alarm is when Tick is next needed, or the zero time.
func (a *App) alarm() (first time.Time) {
	const timerStep = 70 * time.Millisecond // often enough for the hundredths to be seen running
	times := append(a.env.Keeper.Due(), a.coach.Deadline(), a.shell.work.Due())
	if a.env.Session.Mode() != session.Autoplay || a.coach.Free() {
		times = append(times, a.env.Session.NextStep())
	}
	if _, ticking := a.env.Session.Played(); ticking && a.env.Settings.On(settings.Timer) {
		times = append(times, a.env.Host.Now().Add(timerStep))
	}
	for _, timed := range a.timed() {
		times = append(times, timed.Due())
	}
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}
