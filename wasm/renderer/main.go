//go:build js

// Renderer is the program that draws the board with Ebiten. It keeps no game, and
// draws only when package stage hands it a frame.
//
// Once it can draw, it sends the canvas a "ready" event, whose detail has two
// functions: draw(bytes, count) draws that many shapes, and stop() ends the program.
package main

import (
	"slices"
	"syscall/js"

	"game2048/ui/canvas"
	"game2048/ui/shape"
	"game2048/wasm/bridge"
	"game2048/wasm/renderer/shield"
)

// A loop takes the browser's place in Ebiten's cycle of animation frames.
type loop struct {
	frame   []shape.Shape
	stopped bool
	due     bool     // Ebiten has not yet seen the frame, or the order to stop
	resume  js.Value // runs one of Ebiten's frames; undefined while one is running
}

func main() {
	var l loop
	shield.OnRequest = func(resume js.Value) {
		shield.OnRequest = l.park
		l.park(resume)
		js.Global().Call("setTimeout", bridge.Callback(func(js.Value) { l.announce() })) // once the shield is down
	}
	shield.HideGamepads()
	err := canvas.Run(l.next)
	if err != nil {
		js.Global().Get("console").Call("warn", "The canvas has stopped: "+err.Error())
	}
}

func (l *loop) announce() {
	draw := js.FuncOf(func(_ js.Value, args []js.Value) any {
		count := args[1].Int()
		l.frame = slices.Grow(l.frame[:0], count)[:count]
		js.CopyBytesToGo(shape.Bytes(l.frame), args[0])
		l.step()
		return nil
	})
	stop := bridge.Callback(func(js.Value) {
		l.stopped = true
		l.step()
	})
	detail := map[string]any{"draw": draw, "stop": stop}
	shield.Canvas.Call("dispatchEvent", js.Global().Get("CustomEvent").New("ready", map[string]any{"detail": detail}))
}

// step runs a frame now or, if Ebiten has not finished the last, as soon as it has.
func (l *loop) step() {
	resume := l.resume
	l.due, l.resume = true, js.Undefined()
	if resume.Truthy() {
		shield.HideGamepads()
		resume.Invoke()
	}
}

func (l *loop) park(resume js.Value) {
	l.resume = resume
	if l.due {
		l.step()
	}
}

func (l *loop) next() (frame []shape.Shape, more bool) {
	l.due = false
	return l.frame, !l.stopped
}
