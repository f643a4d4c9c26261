//go:build js

package wasm

import "syscall/js"

// frames parks the canvas's loop while nothing changes, and lets it go inside
// the browser's next animation frame.
type frames struct {
	wanted bool // something has changed since the last frame
	parked bool
	wake   chan struct{}
	resume js.Func
}

func newFrames() frames {
	wake := make(chan struct{}, 1)
	return frames{wake: wake, resume: callback(func(js.Value) { wake <- struct{}{} })}
}

func (f *frames) request() {
	if f.wanted = true; f.parked {
		f.parked = false
		window.Call("requestAnimationFrame", f.resume)
	}
}

func (f *frames) wait() {
	if !f.wanted {
		f.parked = true
		<-f.wake
	}
}
