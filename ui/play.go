package ui

import (
	"errors"

	"game2048/core"
	"game2048/ui/scene"
)

// A State is where the game on the board stands, as body[data-state] spells it.
type State string

// The states.
const (
	Playing State = "playing"
	Won     State = "won" // waiting for the choice to go on
	Over    State = "over"
)

func (a *App) state() State {
	switch game := a.onBoard(); {
	case game.Over():
		return Over
	case a.replay == nil && game.Won() && !a.game.Continued:
		return Won
	}
	return Playing
}

// won reports whether the game on the board has made its goal.
func (a *App) won() bool { return a.onBoard().Won() || a.replay == nil && a.game.Won }

// steer is a swipe or an arrow.
func (a *App) steer(d core.Direction) {
	switch {
	case a.replay != nil && (d == core.Left || d == core.Up):
		a.undo()
	case a.replay != nil:
		a.redo()
	case a.state() == Won:
		a.nudge(d)
		a.announce(a.ending())
	case a.move(d):
		a.stopClock()
		if a.state() == Playing {
			a.clock = clock{a.host.Now()}
		}
		a.dropComplaint()
		a.announceStep(&a.motion.Step)
		if a.motion.Step.Points > 0 && a.on(vibrate) {
			a.host.Vibrate()
		}
	}
}

// move plays d, for the player or for autoplay, and reports whether it could.
func (a *App) move(d core.Direction) bool {
	game := a.game.Game
	err := game.Move(d)
	if errors.Is(err, core.ErrTooLong) {
		a.complain(a.explain(err))
	} else if err != nil {
		a.nudge(d)
		a.announce(a.say("Cannot move %s.", a.direction(d)) + " " + a.ending())
	} else {
		a.changed = true
		a.animate(scene.Slide, game.Step(game.Cursor()-1))
	}
	return err == nil
}

// nudge shows that a move was heard, though nothing could slide.
func (a *App) nudge(d core.Direction) {
	a.motion = scene.Motion{Kind: scene.Nudge, Step: core.Step{Direction: d}, Start: a.host.Now()}
}

func (a *App) canUndo() bool {
	return a.onBoard().Cursor() > 0 && (a.replay != nil || !a.game.Rules.NoUndo)
}

func (a *App) canRedo() bool { return a.onBoard().Cursor() < a.onBoard().Len() }

// canGoBack reports whether undo would take back the start of this game.
func (a *App) canGoBack() bool {
	return a.replay == nil && a.game.Game.Len() == 0 && a.previous() != nil
}

func (a *App) undo() {
	switch game := a.onBoard(); {
	case a.canGoBack():
		a.goBack()
	case a.canUndo():
		a.step(-1)
		a.animate(scene.Rewind, game.Step(game.Cursor()))
		a.announce(a.say("Back to move %d.", game.Cursor()))
	case game.Cursor() > 0:
		a.inform("This game is played without undo.")
	default:
		a.announce(a.say("Nothing to undo."))
	}
}

func (a *App) redo() {
	if !a.canRedo() {
		a.announce(a.say("Nothing to redo."))
		return
	}
	step := a.onBoard().Step(a.onBoard().Cursor())
	a.step(+1)
	a.animate(scene.Slide, step)
	a.announceStep(&step)
}

// step moves the cursor of the game on the board.
func (a *App) step(by int) {
	game := a.onBoard()
	game.Seek(game.Cursor() + by)
	if a.replay != nil {
		a.mode = replayPaused
		return
	}
	a.library.KeepResult(a.game)
	a.game.Marks.Undo, a.changed = true, true
}

func (a *App) keepGoing() {
	if a.state() == Won {
		a.game.Continued, a.changed = true, true
		a.announce(a.say("Playing on."))
	}
}
