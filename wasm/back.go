//go:build js

package wasm

import (
	"syscall/js"

	"game2048/ui"
	"game2048/wasm/bridge"
)

var history = window.Get("history")

// ourEntry marks the history entry that turns the browser's Back into the game's.
const ourEntry = "panel"

// A backButton lets the browser's Back close a panel, a replay or an exercise.
// It does nothing on iOS, where any entry turns on the edge swipe, and a move
// begun near the edge would leave the page.
type backButton struct {
	unused bool
	armed  bool // something is open
	// onEntry is whether ourEntry is the current one. It stays after things are
	// closed, because going back is asynchronous and could undo whatever the player does next.
	onEntry bool
}

func newBackButton(goBack func()) *backButton {
	b := &backButton{unused: onIOS(), onEntry: atOurEntry()}
	bridge.On(window, "popstate", func(js.Value) {
		wasOnEntry := b.onEntry
		b.onEntry = atOurEntry()
		switch {
		case !wasOnEntry || ui.IsLink(window.Get("location").Get("hash").String()): // a link was followed
		case b.armed:
			goBack()
		case !b.onEntry: // the entry was spent, so this Back is meant for the page
			history.Call("back")
		}
	})
	return b
}

func atOurEntry() bool { return history.Get("state").Equal(js.ValueOf(ourEntry)) }

func (b *backButton) arm(closable bool) {
	b.armed = closable
	if closable && !b.onEntry && !b.unused {
		history.Call("pushState", ourEntry, "")
		b.onEntry = true
	}
}
