package ui

import (
	"game2048/core"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/input"
	m "game2048/ui/markup"
	"game2048/ui/panels"
	"game2048/ui/scene"
	"game2048/ui/session"
	"game2048/ui/settings"
	"game2048/ui/words"
)

// Press handles a key, and reports whether it was the game's and not the browser's.
func (a *App) Press(k input.Key) bool {
	action := k.Action()
	switch {
	case a.shell.top() != nil:
		return false
	case action.Verb == input.None || action.Verb == input.Close && a.env.Session.Mode().InGame():
		if !k.Operates() { // those must still reach autoplay's own controls
			a.Interrupt()
		}
		return false
	case !k.Repeat || a.repeats(action.Verb):
		a.Do(action)
	}
	return true
}

// repeats reports whether holding a key does its action again.
func (a *App) repeats(verb input.Verb) bool {
	switch verb {
	case input.Move:
		return a.movesStep()
	case input.Undo: // held, it must not run on into the game that it has brought back
		return a.shown.Picture.Motion.Kind == scene.Rewind && !a.env.Games.CanGoBack()
	}
	return verb == input.Redo
}

// movesStep reports whether a move steps through a replay, as it does until analysis is turned on.
func (a *App) movesStep() bool {
	mode := a.env.Session.Mode()
	return mode.InReplay() && mode != session.SideLine && !a.advisor.Analysing()
}

// Do takes an action from a swipe, a key or a gamepad.
func (a *App) Do(action input.Action) {
	if a.shell.top() == nil {
		a.act(func() { a.do(action) })
	}
}

// Interrupt is an input that means nothing, but stops autoplay as any does.
func (a *App) Interrupt() {
	if a.env.Session.Mode() == session.Autoplay {
		a.act(a.env.Session.StopAutoplay)
	}
}

// Edit presses the button with this id, or gives the field with it a new value.
func (a *App) Edit(id, value string) {
	a.act(func() {
		if node := a.shown.Find(id); node != nil && node.On != nil {
			node.On(value)
		}
	})
}

// Back closes the panels or, with none open, the replay or the exercise.
func (a *App) Back() {
	a.act(func() {
		if a.shell.top() != nil {
			a.shell.Close()
		} else {
			a.do(input.Action{Verb: input.Close})
		}
	})
}

func (a *App) do(action input.Action) {
	play, w := a.env.Session, a.env.Form().Words
	if action.Verb != input.PlayOrPause {
		play.StopAutoplay()
	}
	if button := a.exerciseButton(action.Verb); button != nil {
		button.On("")
		return
	}
	switch now := play.Shown().Position; action.Verb {
	case input.Move:
		a.steer(action.Direction)
	case input.Undo:
		a.undo()
	case input.Redo:
		play.Redo()
	case input.Hint:
		a.hint()
	case input.Analyse:
		a.toggleAnalysis()
	case input.PlayOrPause:
		a.playOrPause()
	case input.NewGame:
		a.newGame()
	case input.KeepGoing:
		play.KeepGoing()
	case input.Menu:
		a.visit(door.Menu)
	case input.Close:
		if !play.Mode().InGame() {
			a.env.Games.Leave()
		}
	case input.ReadRow:
		a.narrator.speak(w.Row(now.Board, action.Line))
	case input.ReadColumn:
		a.narrator.speak(w.Column(now.Board, action.Line))
	case input.ReadBoard:
		a.narrator.speak(words.Sentences(w.Board(now.Board), w.Say("Score {}.", now.Score)))
	}
}

// exerciseButtons names the buttons that keys press in an exercise.
var exerciseButtons = map[input.Verb]string{input.KeepGoing: "continue", input.Hint: "hint", input.NewGame: "new"}

// exerciseButton is the one on an exercise's desk that a key stands for, or nil.
func (a *App) exerciseButton(verb input.Verb) *m.Node {
	id := exerciseButtons[verb]
	if id == "" || a.env.Session.Mode() != session.Exercising {
		return nil
	}
	if button := a.shown.Desk.Find(id); button != nil && button.On != nil {
		return button
	}
	return nil
}

func (a *App) steer(d core.Direction) {
	switch play := a.env.Session; {
	case !a.movesStep():
		play.Move(d)
	case d == core.Left || d == core.Up:
		play.Undo()
	default:
		play.Redo()
	}
}

func (a *App) undo() {
	play := a.env.Session
	switch {
	case a.env.Games.CanGoBack():
		a.env.Games.GoBack()
	case a.advisor.Warning() != nil:
		a.advisor.TakeBack()
	case play.Mode() == session.Manual && play.CanUndo() && !a.env.Settings.On(settings.QuietUndo):
		a.withConsent(save.Undo, play.Undo)
	default:
		play.Undo()
	}
}

// newGame keeps the guide on if it was.
func (a *App) newGame() {
	guided := a.advisor.Guided() && !a.env.Games.LeadsBack()
	a.env.Games.DealAgain()
	if guided {
		a.advisor.SetGuided(true)
	}
}

func (a *App) playOrPause() {
	switch play := a.env.Session; {
	case play.Mode() == session.Autoplay:
		play.StopAutoplay()
	case play.Mode().InReplay():
		play.PlayOrPause()
	case play.Mode() == session.Manual && play.Shown().State != session.Over && a.coachAllowed():
		a.withConsent(save.Autoplay, play.StartAutoplay)
	}
}

func (a *App) hint() {
	switch play := a.env.Session; {
	case play.Mode().InReplay():
		a.toggleAnalysis()
	case play.Mode() == session.Manual && play.Shown().State == session.Playing && a.coachAllowed():
		a.withConsent(save.Hint, a.advisor.Hint)
	}
}

func (a *App) toggleAnalysis() {
	switch {
	case a.advisor.Analysing():
		a.advisor.Analyse(false)
	case a.advisor.CanAnalyse() && a.coachAllowed():
		a.advisor.Analyse(true)
	}
}

// toggleGuide leads to the player's game, or to a classic one where that cannot be guided.
func (a *App) toggleGuide() {
	a.shell.Close()
	if !a.env.Session.Mode().InGame() {
		a.env.Games.Leave()
	}
	if a.advisor.Guided() {
		a.advisor.SetGuided(false)
		a.narrator.catchUp()
		a.env.Inform(a.env.Say("Guided play is off."))
		return
	}
	if a.env.Session.Shown().State == session.Over && a.advisor.CanGuide() {
		a.env.Games.DealAgain()
	} else if !a.advisor.CanGuide() {
		a.env.Games.PlayBy(core.Default())
	}
	a.narrator.catchUp()
	a.withConsent(save.Hint, func() {
		a.advisor.SetGuided(true)
		a.narrator.speak(a.env.Say("Guided play: the coach speaks up only when a move is costly."))
	})
}

// coachAllowed says so if the coach may not look at the board.
func (a *App) coachAllowed() bool {
	barred := a.advisor.Barred()
	if barred {
		a.env.Inform(a.env.Say("The daily game is played without help."))
	}
	return !barred
}

// withConsent gives help, after asking if that would end a long game's standing.
func (a *App) withConsent(kind save.Help, help func()) {
	const long = 300 // moves
	game := a.env.Session.Game()
	costly := game.Unassisted() || kind == save.Autoplay && game.CountsForBest()
	if costly && game.Moves >= long && !game.Over {
		a.env.Open(panels.Consent{Env: a.env, Game: game, Kind: kind, Help: help})
	} else {
		help()
	}
}
