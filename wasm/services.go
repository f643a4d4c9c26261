//go:build js

package wasm

import "syscall/js"

// Share implements ui.Host.
func (p *Page) Share(text string) {
	if !navigator.Get("share").Truthy() {
		p.Copy(text)
		return
	}
	settle(navigator.Call("share", map[string]any{"text": text}), func(reason js.Value, ok bool) {
		if !ok && reason.Get("name").String() != "AbortError" { // which is the player's own no
			p.Copy(text)
		}
	})
}

// Copy implements ui.Host.
func (p *Page) Copy(text string) {
	report := func(_ js.Value, ok bool) { p.run(func() { p.app.Copied(text, ok) }) }
	if clipboard := navigator.Get("clipboard"); clipboard.Truthy() {
		settle(clipboard.Call("writeText", text), report)
	} else { // a page served without HTTPS
		report(js.Undefined(), false)
	}
}

// Vibrate implements ui.Host.
func (*Page) Vibrate() {
	const milliseconds = 12
	if navigator.Get("vibrate").Truthy() {
		navigator.Call("vibrate", milliseconds)
	}
}

// Persist implements ui.Host.
func (*Page) Persist() {
	if storage := navigator.Get("storage"); storage.Truthy() && storage.Get("persist").Truthy() {
		settle(storage.Call("persist"), func(js.Value, bool) {})
	}
}
