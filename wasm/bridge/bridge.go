//go:build js

// Package bridge holds the few ways in which the game, the renderer and the
// coach all call JavaScript.
package bridge

import "syscall/js"

// Callback wraps a function of one argument, which is undefined if none is given.
func Callback(f func(arg js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(append(args, js.Undefined())[0])
		return nil
	})
}

// On listens for an event for as long as the page lives.
func On(target js.Value, event string, f func(event js.Value)) {
	target.Call("addEventListener", event, Callback(f))
}

// Settle calls done with a promise's value, or with the reason that it failed.
func Settle(promise js.Value, done func(result js.Value, ok bool)) {
	var resolved, rejected js.Func
	end := func(ok bool) js.Func {
		return Callback(func(result js.Value) {
			resolved.Release()
			rejected.Release()
			done(result, ok)
		})
	}
	resolved, rejected = end(true), end(false)
	promise.Call("then", resolved, rejected)
}

// Try turns an exception in a call to JavaScript into an error.
func Try(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

var uint8Array = js.Global().Get("Uint8Array")

// Array copies bytes into a new Uint8Array.
func Array(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
