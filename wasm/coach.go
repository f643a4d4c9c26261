//go:build js

package wasm

import (
	"syscall/js"

	"game2048/wasm/bridge"
)

// StartCoach implements host.Host.
func (p *Page) StartCoach() {
	if p.worker.Truthy() {
		p.worker.Call("terminate") // which also drops the messages that it has queued
	}
	report := func(word string) { p.run(func() { p.app.CoachReported(word) }) }
	err := bridge.Try(func() { p.worker = window.Get("Worker").New(body.Get("dataset").Get("coach")) })
	if err != nil {
		report("failed")
		return
	}
	bridge.On(p.worker, "error", func(e js.Value) {
		// Only an error inside the script has a message; without one, the script did not load.
		if e.Get("message").Truthy() {
			report("failed")
		} else {
			report("unreachable")
		}
	})
	bridge.On(p.worker, "message", func(e js.Value) {
		switch data := e.Get("data"); data.Type() {
		case js.TypeNumber:
			p.run(func() { p.app.CoachLoading(data.Float()) })
		case js.TypeString:
			report(data.String())
		default:
			p.run(func() { p.app.CoachAnswered(bridge.Bytes(data)) })
		}
	})
}

// AskCoach implements host.Host.
func (p *Page) AskCoach(question []byte) { p.worker.Call("postMessage", bridge.Array(question)) }
