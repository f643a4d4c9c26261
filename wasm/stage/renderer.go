//go:build js

package stage

import (
	"syscall/js"

	"game2048/ui/shape"
	"game2048/wasm/bridge"
)

// The wait before the renderer is started again doubles from firstWait, and after
// maxTries only a change of circumstances brings another try.
const (
	firstWait = 500 // milliseconds
	maxTries  = 7
)

// A renderer keeps the program in wasm/renderer running for as long as it can.
// Each run has a canvas of its own, since Ebiten cannot take up a new context.
type renderer struct {
	parent  js.Value
	onReady func()

	canvas  js.Value // undefined between runs
	context js.Value
	program js.Value // what the run announced; undefined unless it can draw
	buffer  js.Value // carries a frame from this program's memory to the other's
	room    int      // the buffer's length

	tries int
	timer js.Value

	start, ready, lost js.Func
}

func newRenderer(parent js.Value, onReady func()) *renderer {
	r := &renderer{parent: parent, onReady: onReady}
	r.start = bridge.Callback(func(js.Value) { r.run() })
	r.ready = bridge.Callback(func(event js.Value) { r.attach(event.Get("detail")) })
	r.lost = bridge.Callback(func(js.Value) { r.stop() })
	tryAfresh := func(js.Value) {
		r.tries = 0
		r.runAfter(0)
	}
	bridge.On(window, "online", tryAfresh)
	bridge.On(document, "visibilitychange", tryAfresh)
	// The table is painted first.
	window.Call("requestAnimationFrame", bridge.Callback(tryAfresh))
	return r
}

func (r *renderer) runAfter(milliseconds int) {
	window.Call("clearTimeout", r.timer)
	r.timer = window.Call("setTimeout", r.start, milliseconds)
}

// run starts the program, unless it runs already or nobody would see it.
func (r *renderer) run() {
	if r.canvas.Truthy() || document.Get("hidden").Bool() {
		return
	}
	r.tries++
	r.canvas = document.Call("createElement", "canvas")
	// The first request fixes a context's options. Ebiten's own would ask for
	// multisampling, which doubles the work for shapes that are smooth already.
	r.context = r.canvas.Call("getContext", "webgl2", map[string]any{"antialias": false, "depth": false})
	if !r.context.Truthy() {
		r.ended()
		return
	}
	r.canvas.Set("id", "canvas")
	r.canvas.Call("setAttribute", "aria-hidden", "true")
	r.canvas.Call("addEventListener", "ready", r.ready)
	r.canvas.Call("addEventListener", "webglcontextlost", r.lost)
	r.parent.Call("append", r.canvas)
	bridge.Settle(window.Call("startRenderer"), func(js.Value, bool) { r.ended() })
}

func (r *renderer) attach(program js.Value) {
	r.program = program
	if r.context.Call("isContextLost").Bool() {
		r.stop()
		return
	}
	document.Get("body").Get("dataset").Set("canvas", "")
	r.onReady()
}

// stop hands the board back to the table, and ends the program.
func (r *renderer) stop() {
	program := r.program
	r.detach()
	if program.Truthy() {
		ask(program, "stop")
	}
}

func (r *renderer) detach() {
	r.program = js.Undefined()
	document.Get("body").Get("dataset").Delete("canvas")
}

// ended clears up after a run, however far it got, and plans the next.
func (r *renderer) ended() {
	r.detach()
	r.canvas.Call("removeEventListener", "webglcontextlost", r.lost)
	r.canvas.Call("remove")
	r.canvas, r.context = js.Undefined(), js.Undefined()
	if r.tries < maxTries {
		r.runAfter(firstWait << r.tries)
	}
}

func (r *renderer) canDraw() bool { return r.program.Truthy() }

// resize gives the canvas a size in pixels, and so blanks it.
func (r *renderer) resize(width, height float64) {
	r.canvas.Set("width", width)
	r.canvas.Set("height", height)
}

// draw reports false if the program was too busy to take the frame.
func (r *renderer) draw(frame []shape.Shape) (drawn bool) {
	data := shape.Bytes(frame)
	if len(data) > r.room {
		r.room = 2 * len(data)
		r.buffer = window.Get("Uint8Array").New(r.room)
	}
	js.CopyBytesToJS(r.buffer, data)
	return ask(r.program, "draw", r.buffer, len(frame))
}

// ask calls one of the program's functions. A program that crashes in the call
// throws, which must not take the game with it; its end is reported as any other.
func ask(program js.Value, function string, args ...any) (done bool) {
	err := bridge.Try(func() { done = program.Call(function, args...).Truthy() })
	return err == nil && done
}
