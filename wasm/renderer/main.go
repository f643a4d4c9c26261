//go:build js

// Renderer is the program that draws the board with Ebiten. It keeps no game, and
// draws only when package stage hands it a frame.
//
// Once it can draw, it sends the canvas a "ready" event whose detail has two
// functions. draw(bytes, count) draws that many shapes, or returns false if Ebiten
// is still busy with the last ones. stop() ends the program.
package main

import (
	"slices"
	"syscall/js"
	"time"

	"game2048/ui/canvas"
	"game2048/ui/shape"
	"game2048/wasm/bridge"
	"game2048/wasm/renderer/shield"
)

func main() {
	err := run()
	if err != nil {
		js.Global().Get("console").Call("warn", "The canvas has stopped: "+err.Error())
	}
}

// run starts Ebiten in steps, between which the player's input is handled.
func run() error {
	var f feed
	yield()
	board, err := canvas.New(f.next)
	if err != nil {
		return err
	}
	yield()
	go f.announce()
	shield.HideBody()
	shield.HideGamepads()
	return board.Run()
}

// yield lets the browser run its other tasks.
func yield() {
	done := make(chan struct{})
	wake := bridge.Callback(func(js.Value) { close(done) })
	defer wake.Release()
	js.Global().Call("setTimeout", wake)
	<-done
}

// A feed passes frames from the game to Ebiten.
type feed struct {
	frame   []shape.Shape
	stopped bool
}

func (f *feed) next() (frame []shape.Shape, more bool) { return f.frame, !f.stopped }

// announce waits for Ebiten's first frame, and for the page to be itself again.
func (f *feed) announce() {
	yield()
	for !shield.WantsFrame() {
		yield()
	}
	detail := map[string]any{"draw": js.FuncOf(f.draw), "stop": bridge.Callback(func(js.Value) { go f.stop() })}
	shield.Canvas.Call("dispatchEvent", js.Global().Get("CustomEvent").New("ready", map[string]any{"detail": detail}))
}

func (f *feed) draw(_ js.Value, args []js.Value) any {
	count := args[1].Int()
	f.frame = slices.Grow(f.frame[:0], count)[:count]
	js.CopyBytesToGo(shape.Bytes(f.frame), args[0])
	return shield.GrantFrame()
}

func (f *feed) stop() {
	f.stopped = true
	for !shield.GrantFrame() {
		time.Sleep(time.Millisecond)
	}
}
