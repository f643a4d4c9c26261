package ui

import (
	"game2048/core"
	"game2048/core/save"
	"game2048/ui/phrase"
	"game2048/ui/scene"
)

// A control is a drawn button and what it does.
type control struct {
	scene.Control
	spoken string // its name for screen readers, where the label is not enough
	on     func(value string)
}

func (a *App) control(id string, label phrase.Phrase, icon scene.Icon, press func()) control {
	return control{Control: scene.Control{ID: id, Label: a.say(label), Icon: icon}, on: func(string) { press() }}
}

// controls returns the rows of buttons for the mode and state, from the top.
func (a *App) controls() (rows [][]control) {
	newGame := a.control("new", "New game", scene.Plus, a.newGame)
	newGame.Weight, newGame.Primary = 1.5, a.replay == nil && a.state() == Over
	menu := a.control("menu", "Menu", scene.Menu, a.openMenu)
	if a.replay != nil {
		return append(a.replayControls(), []control{newGame, a.control("close-replay", "Close", scene.Close, a.closeReplay), menu})
	}
	if a.on(showArrows) {
		rows = append(rows, a.arrowControls())
	}
	middle := a.control("rules", "Rules", scene.Cells, a.openRules)
	middle.Label, middle.spoken = sizeName(a.game.Rules.Size), a.say("%s: choose size and rules", sizeName(a.game.Rules.Size))
	own, over := a.waitingGame(), a.state() == Over
	switch {
	case a.mode == autoplaying:
		middle = a.paceControl()
	case a.game.Origin == save.Daily:
		middle = a.control("daily", "Daily", scene.Chart, a.openDaily)
		if over {
			middle.Label = a.say("Result")
		}
		if own != nil {
			newGame.Label, newGame.Icon = a.say("My game"), scene.Back
		}
		middle.Primary, newGame.Primary = over, false
	case own != nil:
		middle = a.control("my-game", "My game", scene.Back, func() { a.resume(own.Ref) })
		middle.Weight, middle.Primary, newGame.Primary = 1.3, over, false
	}
	return append(rows, a.playControls(), []control{newGame, middle, menu})
}

func (a *App) stepControls() (undo, redo control) {
	undo, redo = a.control("undo", "Undo", scene.Undo, a.interrupting(a.undo)), a.control("redo", "Redo", scene.Redo, a.interrupting(a.redo))
	undo.Disabled, redo.Disabled = !a.canUndo() && !a.canGoBack(), !a.canRedo()
	return undo, redo
}

func (a *App) playControls() []control {
	undo, redo := a.stepControls()
	if a.state() == Over {
		replay := a.control("replay", "Replay", scene.Play, func() { a.watchFromStart(a.game) })
		review := a.control("review", "Review", scene.Chart, func() { a.reviewGame(a.game) })
		return []control{undo, redo, replay, review}
	}
	hint, auto := a.control("hint", "Hint", scene.Bulb, a.interrupting(a.askHint)), a.control("auto", "Auto", scene.Play, a.playOrPause)
	if a.mode == autoplaying {
		auto.Label, auto.Icon, auto.Primary = a.say("Stop"), scene.Pause, true
	}
	hint.Disabled, auto.Disabled = a.game.Origin == save.Daily || a.state() == Won, a.game.Origin == save.Daily
	return []control{undo, redo, hint, auto}
}

// keepGoingControl stands in the banner, where a second tap presses nothing else.
func (a *App) keepGoingControl() control {
	c := a.control("continue", "Keep going", scene.Play, a.keepGoing)
	c.Primary = true
	return c
}

// rowOfDirections is their order from left to right, for the arrows and for a hint's gauges.
var rowOfDirections = [4]core.Direction{core.Left, core.Up, core.Down, core.Right}

func (a *App) arrowControls() (row []control) {
	for _, d := range rowOfDirections {
		arrow := a.control("move-"+d.String(), "", scene.ArrowIcon(d), a.interrupting(func() { a.steer(d) }))
		arrow.Label, arrow.IconOnly = a.say("Slide %s", a.direction(d)), true
		row = append(row, arrow)
	}
	return row
}

func (a *App) paceControl() control {
	c := a.control("pace", a.pace().name, scene.Fast, a.nextPace)
	c.spoken = a.say("Speed: %s", c.Label)
	return c
}

func (a *App) replayControls() [][]control {
	game := a.replay.Game
	play := a.control("play", "Play", scene.Play, a.playOrPause)
	if a.mode == replayRunning {
		play.Label, play.Icon = a.say("Pause"), scene.Pause
	}
	play.IconOnly, play.Primary = true, true
	scrubber := control{on: a.scrub, Control: scene.Control{ID: "scrubber", Label: a.say("Move number"), Weight: 2.8,
		Slider: &scene.Slider{At: game.Cursor(), Max: game.Len(), Marks: a.replay.marks}}}
	speed := a.paceControl()
	play.Weight, speed.Weight = 1.15, 1.4

	back, forward := a.stepControls()
	back.Label, back.Icon, back.IconOnly, back.Weight = a.say("Step back"), scene.Back, true, 0.75
	forward.Label, forward.Icon, forward.IconOnly, forward.Weight = a.say("Step forward"), scene.Forward, true, 0.75
	playOn := a.control("play-on", "Play on", scene.Branch, a.playOn)
	playOn.spoken, playOn.Disabled = a.say("Play on from here"), a.state() == Over
	if playOn.Disabled {
		playOn.on = func(string) { a.inform("Step back to a position that can still move.") }
	}
	return [][]control{{play, scrubber, speed}, {back, forward, playOn, a.control("review", "Review", scene.Chart, a.openReview)}}
}
