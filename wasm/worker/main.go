//go:build js

// Command worker is the coach's engine as a program for a Web Worker.
//
// It reads the weights file from the global Uint8Array "weights" and posts
// "ready", or "damaged" if it cannot use them. From then on it answers each
// encoded coach.Question with one message of encoded advice.
package main

import (
	"syscall/js"

	"game2048/core/coach"
	"game2048/core/coach/engine"
	"game2048/core/coach/ntuple"
)

func main() {
	scope := js.Global()
	network, err := ntuple.Decode(bytesOf(scope.Get("weights")))
	scope.Delete("weights")
	if err != nil {
		scope.Call("postMessage", "damaged")
		select {}
	}
	thinker := engine.New(network)
	scope.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		question, err := coach.DecodeQuestion(bytesOf(args[0].Get("data")))
		if err != nil {
			panic(err) // the page then hears that the worker died, and does not wait for an answer
		}
		answer := coach.EncodeAdvice(thinker.Answer(question))
		array := scope.Get("Uint8Array").New(len(answer))
		js.CopyBytesToJS(array, answer)
		return scope.Call("postMessage", array)
	}))
	scope.Call("postMessage", "ready")
	select {}
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
