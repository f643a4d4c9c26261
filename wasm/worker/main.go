//go:build js

// Command worker is the coach's engine as a program for a Web Worker.
//
// It posts "ready", then answers each encoded coach.Question, in order, with one
// message of encoded advice. For a size's weights it calls the global
// loadWeights(name, done), which passes done a Uint8Array. If it cannot use them
// it posts "damaged" in place of the answer.
package main

import (
	"runtime"
	"syscall/js"

	"game2048/core/coach"
	"game2048/core/coach/engine"
)

var scope = js.Global()

func main() {
	// An answer may wait for weights, which a callback from JavaScript must not do.
	const mostWaiting = 64
	messages := make(chan []byte, mostWaiting)
	scope.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		messages <- bytesOf(args[0].Get("data"))
		return nil
	}))
	scope.Call("postMessage", "ready")

	thinker := engine.New(loadWeights)
	for message := range messages {
		question, err := coach.DecodeQuestion(message)
		if err != nil {
			panic(err) // the page then hears that the worker died, and does not wait for an answer
		}
		answer, err := thinker.Answer(question)
		if err != nil {
			scope.Call("postMessage", "damaged")
			continue
		}
		data := coach.EncodeAdvice(answer)
		array := scope.Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(array, data)
		scope.Call("postMessage", array)
	}
}

func loadWeights(name string) ([]byte, error) {
	runtime.GC() // wasm memory never shrinks, so the last size's room must be used again
	loaded := make(chan []byte, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		loaded <- bytesOf(args[0])
		return nil
	})
	defer done.Release()
	scope.Call("loadWeights", name, done)
	return <-loaded, nil
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
