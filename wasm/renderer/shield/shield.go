//go:build js

// Package shield keeps Ebiten away from the page. Ebiten expects to own it: as it
// starts it restyles html and body, adds a viewport tag and a canvas, and listens
// for input, resizes and a lost context, on which it reloads. Here it meets
// stand-ins for all of that, and gets nothing real but the board's WebGL context.
//
// This package's init must run before Ebiten's. It does, because Go initialises
// packages in the order of their import paths once their imports are ready, and
// this one needs only syscall/js, as Ebiten does too.
package shield

import "syscall/js"

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	reflect   = window.Get("Reflect")
	// nothing is a function that takes anything and returns undefined.
	nothing = window.Get("Function").Get("prototype")
)

// Canvas is the element that package stage has made for this run.
var Canvas = document.Call("getElementById", "canvas")

// requests gathers the callbacks that Ebiten means for requestAnimationFrame.
var requests = window.Get("Array").New()

type object = map[string]any

func init() {
	lend(window, "requestAnimationFrame", requests.Get("push").Call("bind", requests))
	lend(window, "ResizeObserver", nil)
	lend(window, "addEventListener", nothing)
	lend(document, "addEventListener", nothing)
	lend(document, "createElement", js.FuncOf(func(js.Value, []js.Value) any { return element() }))
	lend(document, "documentElement", element())
	lend(document, "head", element())
	HideBody()
}

// HideBody puts a stand-in for the body until this program next waits.
func HideBody() { lend(document, "body", element()) }

// HideGamepads keeps Ebiten from asking for gamepads, as it does in every frame,
// until this program next waits. Asking sets the browser polling them, and throws
// where a permissions policy forbids it.
func HideGamepads() { lend(navigator, "getGamepads", nothing) }

// WantsFrame reports whether Ebiten waits for an animation frame.
func WantsFrame() bool { return requests.Length() > 0 }

// GrantFrame runs one of Ebiten's frames, unless it has not finished the last.
func GrantFrame() (granted bool) {
	resume := requests.Call("pop")
	if resume.IsUndefined() {
		return false
	}
	HideGamepads()
	resume.Invoke()
	return true
}

// element returns a stand-in for any element that Ebiten touches.
func element() object {
	return object{
		"style": object{}, "clientWidth": 1, "clientHeight": 1,
		"appendChild": nothing, "setAttribute": nothing, "addEventListener": nothing,
		"getContext": Canvas.Get("getContext").Call("bind", Canvas),
	}
}

// lend replaces a property until the present call from JavaScript returns. The
// browser itself puts it back, so that happens even after a panic.
func lend(owner js.Value, name string, standIn any) {
	window.Call("queueMicrotask", restorer(owner, name))
	reflect.Call("defineProperty", owner, name, object{"value": standIn, "configurable": true})
}

// restorer returns a function that makes a property what it is now.
func restorer(owner js.Value, name string) js.Value {
	own := reflect.Call("getOwnPropertyDescriptor", owner, name)
	if own.IsUndefined() {
		return reflect.Get("deleteProperty").Call("bind", nil, owner, name)
	}
	return reflect.Get("defineProperty").Call("bind", nil, owner, name, own)
}
