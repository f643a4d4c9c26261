//go:build js

package wasm

import "syscall/js"

// callback wraps a function of one argument, which is undefined if none is given.
func callback(f func(arg js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(append(args, js.Undefined())[0])
		return nil
	})
}

// on listens for an event for as long as the page lives.
func on(target js.Value, event string, f func(event js.Value)) {
	target.Call("addEventListener", event, callback(f))
}

// settle calls done with a promise's value, or with the reason that it failed.
func settle(promise js.Value, done func(result js.Value, ok bool)) {
	var resolved, rejected js.Func
	end := func(ok bool) js.Func {
		return callback(func(result js.Value) {
			resolved.Release()
			rejected.Release()
			done(result, ok)
		})
	}
	resolved, rejected = end(true), end(false)
	promise.Call("then", resolved, rejected)
}

// try turns an exception in a call to JavaScript into an error.
func try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			var isJS bool
			if err, isJS = thrown.(js.Error); !isJS {
				panic(thrown)
			}
		}
	}()
	f()
	return nil
}

var uint8Array = window.Get("Uint8Array")

func toJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func byID(id string) js.Value { return document.Call("getElementById", id) }

// within reports whether an event's target is inside an element that the selector matches.
func within(event js.Value, selector string) bool { return closest(event, selector).Truthy() }

func closest(event js.Value, selector string) js.Value {
	if target := event.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return js.Null() // the window or the document
}
