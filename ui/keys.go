package ui

import (
	"strings"

	"game2048/core"
	"game2048/ui/scene"
)

// A Key is a key press.
type Key struct {
	Code    string // its place on the keyboard
	Name    string // what it types
	Command bool   // Ctrl or Cmd
	Shift   bool
	Alt     bool
	Repeat  bool

	OnControl bool // a button has the focus
}

// steering goes by place, so that WASD and HJKL keep their shape on any layout.
var steering = map[string]core.Direction{
	"ArrowUp": core.Up, "ArrowRight": core.Right, "ArrowDown": core.Down, "ArrowLeft": core.Left,
	"KeyW": core.Up, "KeyD": core.Right, "KeyS": core.Down, "KeyA": core.Left,
	"KeyK": core.Up, "KeyL": core.Right, "KeyJ": core.Down, "KeyH": core.Left,
}

// Press handles a key, and reports whether it was the game's and not the browser's.
func (a *App) Press(k Key) bool {
	if len(a.panels) > 0 {
		return false
	}
	action, repeats := a.keyAction(k)
	if action == nil {
		// Keys that move the focus or press a button must still reach autoplay's own controls.
		operating := k.Name == "Tab" || k.Name == "Shift" || k.OnControl && (k.Name == "Enter" || k.Name == " ")
		if a.mode == autoplaying && !operating {
			a.act(a.stopAutoplay)
		}
		return false
	}
	if repeats || !k.Repeat {
		a.act(action)
	}
	return true
}

// keyAction finds what a key does, and whether holding it does that again.
func (a *App) keyAction(k Key) (action func(), repeats bool) {
	name := strings.ToLower(k.Name)
	if len(name) > 1 && len([]rune(name)) == 1 && strings.HasPrefix(k.Code, "Key") {
		name = strings.ToLower(k.Code[3:]) // a layout without Latin letters
	}
	d, steers := steering[k.Code]
	if !steers {
		d, steers = steering[k.Name] // the arrows of a number pad
	}
	line, isDigit := strings.CutPrefix(k.Code, "Digit")
	switch {
	case k.Alt:
	case k.Command && (name == "y" || name == "z" && k.Shift):
		return a.interrupting(a.redo), true
	case k.Command && name == "z":
		// Held, it must not run on into the game that it has brought back.
		return a.interrupting(a.undo), a.motion.Kind == scene.Rewind
	case k.Command:
	case steers:
		return a.interrupting(func() { a.steer(d) }), a.replay != nil
	case isDigit && line >= "1" && line <= "8":
		return a.interrupting(func() { a.readLine(int(line[0]-'1'), k.Shift) }), false
	case name == "p":
		return a.playOrPause, false
	default:
		return a.interrupting(a.letterAction(name)), false
	}
	return nil, false
}

func (a *App) letterAction(name string) func() {
	switch name {
	case "b":
		return a.readBoard
	case "c":
		return a.keepGoing
	case "m":
		return a.openMenu
	case "n":
		return a.newGame
	case "t", "?":
		return a.askHint
	case "escape":
		if a.replay != nil {
			return a.closeReplay
		}
	}
	return nil
}
