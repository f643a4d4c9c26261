//go:build js

package wasm

import (
	"syscall/js"

	"game2048/ui/markup"
)

var history = window.Get("history")

// panelEntry marks the history entry that lets the phone's Back close the dialog.
const panelEntry = "panel"

// A dialog is the page's one <dialog>.
type dialog struct {
	*element
	open bool
	// onEntry is whether panelEntry is the current history entry. It stays after
	// the dialog closes, because going back is asynchronous and could undo
	// whatever the player does next.
	onEntry bool
}

// newDialog calls dismiss when the player closes the dialog by the browser's means.
func newDialog(dismiss func()) *dialog {
	d := &dialog{element: adopt("panel"), onEntry: atPanelEntry()}
	d.Call("setAttribute", "aria-labelledby", "panel-title")
	on(d.Value, "cancel", func(js.Value) { dismiss() })
	on(d.Value, "close", func(js.Value) {
		if d.open && !d.Get("open").Bool() {
			dismiss()
		}
	})
	// Closing on the press would let its release reach the game underneath.
	fromBackdrop := false
	on(d.Value, "pointerdown", func(e js.Value) { fromBackdrop = e.Get("target").Equal(d.Value) })
	on(d.Value, "click", func(e js.Value) {
		if fromBackdrop && e.Get("target").Equal(d.Value) {
			dismiss()
		}
	})
	on(window, "popstate", func(js.Value) {
		wentBack := d.onEntry && window.Get("location").Get("hash").String() == ""
		if d.onEntry = atPanelEntry(); wentBack && !d.open && !d.onEntry {
			history.Call("back") // the entry was spent, so this Back is meant for the page
		}
		dismiss()
	})
	return d
}

func atPanelEntry() bool { return history.Get("state").Equal(js.ValueOf(panelEntry)) }

// show opens the dialog on a node, or closes it for nil.
func (d *dialog) show(node *markup.Node) {
	wasOpen := d.open
	switch d.open = node != nil; {
	case d.open && wasOpen:
		d.patch(node)
	case d.open:
		d.patch(node)
		d.Call("showModal")
		byID("panel-title").Call("focus")
		if !d.onEntry {
			history.Call("pushState", panelEntry, "")
			d.onEntry = true
		}
	case wasOpen:
		d.Call("close")
		d.patch(&markup.Node{})
	}
}
