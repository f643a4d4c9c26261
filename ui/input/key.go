package input

import (
	"strings"
	"unicode/utf8"

	"game2048/core"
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
var steering = [4][]string{
	core.Up:    {"ArrowUp", "KeyW", "KeyK", "Numpad8"},
	core.Right: {"ArrowRight", "KeyD", "KeyL", "Numpad6"},
	core.Down:  {"ArrowDown", "KeyS", "KeyJ", "Numpad2"},
	core.Left:  {"ArrowLeft", "KeyA", "KeyH", "Numpad4"},
}

// Action is what the key does.
func (k Key) Action() Action {
	letter := k.letter()
	switch {
	case k.Alt:
		return Action{}
	case k.Command && (letter == "y" || letter == "z" && k.Shift):
		return Action{Verb: Redo}
	case k.Command && letter == "z":
		return Action{Verb: Undo}
	case k.Command:
		return Action{}
	}
	for d, codes := range steering {
		for _, code := range codes {
			if k.Code == code || k.Name == code {
				return move(core.Direction(d))
			}
		}
	}
	digit, isDigit := strings.CutPrefix(k.Code, "Digit")
	switch {
	case !isDigit || digit < "1" || digit > "8":
		return Action{Verb: mnemonic(letter)}
	case k.Shift:
		return Action{Verb: ReadColumn, Line: int(digit[0] - '1')}
	}
	return Action{Verb: ReadRow, Line: int(digit[0] - '1')}
}

// letter is what the key types or, where an input method or a layout without
// Latin letters hides that, the letter of its place.
func (k Key) letter() string {
	place, isLetterKey := strings.CutPrefix(k.Code, "Key")
	if isLetterKey && (len(k.Name) != 1 || k.Name[0] >= utf8.RuneSelf) {
		return strings.ToLower(place)
	}
	return strings.ToLower(k.Name)
}

func mnemonic(letter string) Verb {
	switch letter {
	case "b":
		return ReadBoard
	case "c":
		return KeepGoing
	case "e":
		return Analyse
	case "m":
		return Menu
	case "n":
		return NewGame
	case "p":
		return PlayOrPause
	case "t", "?":
		return Hint
	case ",":
		return Undo
	case ".":
		return Redo
	case "escape":
		return Close
	}
	return None
}

// Operates reports whether the key moves the focus or presses the focused button.
func (k Key) Operates() bool {
	return k.Name == "Tab" || k.Name == "Shift" || k.OnControl && (k.Name == "Enter" || k.Name == " ")
}
