//go:build js

package wasm

import "syscall/js"

// StartCoach implements ui.Host.
func (p *Page) StartCoach() {
	if p.worker.Truthy() {
		p.worker.Call("terminate") // which also drops the messages that it has queued
	}
	failed := func(js.Value) { p.run(func() { p.app.CoachReported("failed") }) }
	if try(func() { p.worker = window.Get("Worker").New(body.Get("dataset").Get("coach")) }) != nil {
		failed(js.Undefined())
		return
	}
	on(p.worker, "error", func(e js.Value) {
		// Only an error inside the script has a message; without one, the script did not load.
		if e.Get("message").Truthy() {
			failed(e)
		} else {
			p.run(func() { p.app.CoachReported("unreachable") })
		}
	})
	on(p.worker, "message", func(e js.Value) {
		p.run(func() {
			switch data := e.Get("data"); data.Type() {
			case js.TypeNumber:
				p.app.CoachLoading(data.Float())
			case js.TypeString:
				p.app.CoachReported(data.String())
			default:
				p.app.CoachAnswered(fromJS(data))
			}
		})
	})
}

// AskCoach implements ui.Host.
func (p *Page) AskCoach(question []byte) { p.worker.Call("postMessage", toJS(question)) }
