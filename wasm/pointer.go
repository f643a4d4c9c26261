//go:build js

package wasm

import (
	"math"
	"syscall/js"
	"time"

	"game2048/ui/input"
	"game2048/wasm/bridge"
)

// A pointer follows the finger, pen or mouse.
type pointer struct {
	page      *Page
	gesture   input.Gesture
	onControl bool // the gesture began on a button
	painting  bool // it began on a cell of the position editor
	guard     input.TapGuard
	dropping  bool    // the guard has refused this press
	moved     js.Func // listens only while the pointer is down
}

func pointOf(e js.Value) input.Point {
	return input.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}
}

func (p *Page) listenToPointers() {
	r := &pointer{page: p}
	r.moved = bridge.Callback(r.move)
	bridge.On(window, "pointerdown", r.down)
	bridge.On(window, "pointerup", r.up)
	bridge.On(window, "pointercancel", func(js.Value) { r.cancel() })
	window.Call("addEventListener", "touchmove", bridge.Callback(r.claimTouch), map[string]any{"passive": false})
	window.Call("addEventListener", "mousedown", bridge.Callback(r.press), true)
	window.Call("addEventListener", "click", bridge.Callback(r.click), true)

	// Two fingers zoom the play screen only to undo a zoom made in a panel.
	if viewport := window.Get("visualViewport"); viewport.Truthy() {
		bridge.On(viewport, "resize", func(js.Value) {
			body.Call("toggleAttribute", "data-zoomed", viewport.Get("scale").Float() > 1.001)
		})
	}
}

// down begins a gesture. A second finger ends it.
func (r *pointer) down(e js.Value) {
	r.cancel()
	switch {
	case e.Get("button").Int() != 0 || !e.Get("isPrimary").Bool() || within(e, "input, select, textarea"):
		return
	case r.page.dom.dialog.open:
		r.painting = within(e, paintable)
	default:
		r.gesture.Begin(pointOf(e))
		r.onControl = within(e, "button")
	}
	window.Call("addEventListener", "pointermove", r.moved)
	r.paint(e)
}

func (r *pointer) move(e js.Value) {
	r.paint(e)
	if r.gesture.Active() {
		r.page.dom.stage.Show(r.page.app.Leaning(r.gesture.Drag(pointOf(e))))
	}
}

func (r *pointer) up(e js.Value) {
	window.Call("removeEventListener", "pointermove", r.moved)
	if !r.gesture.Active() {
		return
	}
	app, action := r.page.app, r.gesture.End(pointOf(e))
	switch {
	case action.Verb != input.None:
		r.page.run(func() { app.Do(action) })
	case !r.onControl:
		r.page.run(app.Interrupt)
	}
	r.straighten()
}

func (r *pointer) cancel() {
	window.Call("removeEventListener", "pointermove", r.moved)
	r.gesture.Cancel()
	r.painting = false
	r.straighten()
}

func (r *pointer) straighten() { r.page.dom.stage.Show(r.page.dom.shown.Picture) }

// paintable matches the buttons that a drag presses one after another.
const paintable = "[data-control=paint]"

func (r *pointer) paint(e js.Value) {
	if !r.painting || !r.page.dom.dialog.open {
		return
	}
	at := pointOf(e)
	if cell := document.Call("elementFromPoint", at.X, at.Y); cell.Truthy() && cell.Call("matches", paintable).Bool() && r.allows(cell, e) {
		r.page.run(func() { r.page.app.Edit(cell.Get("id").String(), "") })
	}
}

// claimTouch keeps the browser from taking a swipe or a stroke of paint for a
// fling, after which Chromium drops the next tap. The wobble of a tap is left
// alone, since iOS would drop that tap.
func (r *pointer) claimTouch(e js.Value) {
	const wobble = 10 // CSS pixels
	touches := e.Get("touches")
	if touches.Length() != 1 || !e.Get("cancelable").Bool() {
		return
	}
	drag := r.gesture.Drag(pointOf(touches.Index(0)))
	if r.painting || math.Hypot(drag.X, drag.Y) > wobble && !scrollsControls(e) {
		e.Call("preventDefault")
	}
}

// scrollsControls reports whether a touch is on controls that are too many for the window.
func scrollsControls(e js.Value) bool {
	for _, column := range [...]js.Value{closest(e, "#desk, #notice"), closest(e, "#app")} {
		if column.Truthy() && column.Get("scrollHeight").Int() > column.Get("clientHeight").Int()+1 && panned(column) {
			return !within(e, "#stage")
		}
	}
	return false
}

func panned(element js.Value) bool {
	return window.Call("getComputedStyle", element).Get("touchAction").String() == "pan-y"
}

// allows puts a tap before the guard against double taps. A control is
// known by its data-control where its id does not tell: a button that has
// changed its meaning, or cells that are all one grid.
func (r *pointer) allows(control, e js.Value) bool {
	if control.Get("control").Truthy() { // a label
		control = control.Get("control")
	}
	name := control.Call("getAttribute", "data-control")
	if name.IsNull() {
		name = control.Get("id")
	}
	return r.guard.Allows(name.String(), pointOf(e), time.UnixMilli(int64(e.Get("timeStamp").Float())))
}

// refuses reports whether a mouse event belongs to a press that must do nothing.
func (r *pointer) refuses(e js.Value) bool {
	control := closest(e, "button, input, select, textarea, label, dialog")
	byPointer := e.Get("detail").Truthy()
	return byPointer && (r.dropping || r.gesture.Swiped() || control.Truthy() && !r.allows(control, e))
}

// press comes before the click, and is when a field takes the focus or opens its list.
func (r *pointer) press(e js.Value) {
	r.dropping = false
	if r.refuses(e) {
		r.dropping = true
		e.Call("preventDefault")
	}
}

func (r *pointer) click(e js.Value) {
	refused := r.refuses(e)
	r.dropping = false
	if refused {
		e.Call("preventDefault")
		e.Call("stopPropagation")
	} else if button := closest(e, "button"); button.Truthy() {
		r.page.run(func() { r.page.app.Edit(button.Get("id").String(), "") })
	}
}
