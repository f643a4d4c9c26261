//go:build js

package wasm

import (
	"syscall/js"

	"game2048/ui/markup"
	"game2048/wasm/bridge"
)

// A dialog is the page's one <dialog>.
type dialog struct {
	*element
	open bool
}

// newDialog calls dismiss when the player closes the dialog by the browser's means, or taps beside it.
func newDialog(dismiss func()) *dialog {
	d := &dialog{element: adopt("panel")}
	d.Call("setAttribute", "aria-labelledby", "panel-title")
	closed := func(js.Value) {
		if d.open {
			dismiss()
		}
	}
	bridge.On(d.Value, "cancel", closed)
	bridge.On(d.Value, "close", func(e js.Value) {
		if !d.Get("open").Bool() { // and not opened again since
			closed(e)
		}
	})
	// Closing on the press would let its release reach the game underneath.
	fromBackdrop := false
	bridge.On(d.Value, "pointerdown", func(e js.Value) { fromBackdrop = e.Get("target").Equal(d.Value) })
	bridge.On(d.Value, "click", func(e js.Value) {
		if fromBackdrop && e.Get("target").Equal(d.Value) {
			closed(e)
		}
	})
	return d
}

// show opens the dialog on a node, or closes it for nil.
func (d *dialog) show(node *markup.Node) {
	wasOpen := d.open
	d.open = node != nil
	switch {
	case d.open && wasOpen:
		d.patch(node)
	case d.open:
		d.patch(node)
		d.Call("showModal")
		byID("panel-title").Call("focus")
	case wasOpen:
		d.Call("close")
		d.patch(&markup.Node{})
	}
}
