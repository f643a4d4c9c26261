// Package input turns keys, gestures and gamepads into actions. It knows
// nothing of games.
package input

import "game2048/core"

// An Action is what the player asks for.
type Action struct {
	Verb      Verb
	Direction core.Direction // of Move
	Line      int            // of ReadRow and ReadColumn, from 0
}

// A Verb is a kind of Action.
type Verb uint8

// The verbs. None is an input that is not the game's.
const (
	None Verb = iota
	Move
	Undo
	Redo
	Hint
	Analyse
	PlayOrPause
	NewGame
	KeepGoing
	Menu
	Close
	ReadRow
	ReadColumn
	ReadBoard
)

func move(d core.Direction) Action { return Action{Verb: Move, Direction: d} }

// dominant is the direction of a vector's longer axis, with y pointing down.
func dominant(x, y float64) core.Direction {
	switch {
	case x*x > y*y && x > 0:
		return core.Right
	case x*x > y*y:
		return core.Left
	case y > 0:
		return core.Down
	}
	return core.Up
}
