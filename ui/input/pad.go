package input

import "game2048/core"

// A PadState is one reading of a gamepad in the standard layout.
type PadState struct {
	Buttons uint32 // a bit for each that is held, by its number
	Stick   Point  // the left one, from -1 to 1
}

var padButtons = [...]Action{
	0: {Verb: KeepGoing}, 1: {Verb: Undo}, 3: {Verb: Hint},
	12: {Verb: Move, Direction: core.Up}, 13: {Verb: Move, Direction: core.Down},
	14: {Verb: Move, Direction: core.Left}, 15: {Verb: Move, Direction: core.Right},
}

// A Pad follows a gamepad from reading to reading.
type Pad struct {
	held   uint32
	tilted bool
}

// Read returns what has begun since the last reading. A held button acts once,
// and the stick must come back toward the middle between moves.
func (p *Pad) Read(state PadState) (actions []Action) {
	const tilt, rest = 0.65, 0.35
	for button, action := range padButtons {
		if (state.Buttons&^p.held)>>button&1 == 1 && action.Verb != None {
			actions = append(actions, action)
		}
	}
	p.held = state.Buttons
	reach := state.Stick.distance(Point{})
	if !p.tilted && reach > tilt {
		actions = append(actions, move(dominant(state.Stick.X, state.Stick.Y)))
	}
	p.tilted = reach > tilt || p.tilted && reach > rest
	return actions
}
