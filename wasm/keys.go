//go:build js

package wasm

import (
	"syscall/js"

	"game2048/ui/input"
	"game2048/ui/markup"
	"game2048/wasm/bridge"
)

// listenToKeys passes on each key as it comes, and whatever is typed or chosen in a field.
func (p *Page) listenToKeys() {
	bridge.On(window, "keydown", func(e js.Value) {
		key := input.Key{
			Code: e.Get("code").String(), Name: e.Get("key").String(),
			Command: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(),
			Shift:   e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(), Repeat: e.Get("repeat").Truthy(),
			OnControl: e.Get("target").Get("tagName").String() == "BUTTON",
		}
		// A phone's own keyboard comes up only in panels.
		if !p.keyboard && !p.dom.dialog.open {
			p.keyboard = true
			p.deviceChanged()
		}
		p.run(func() {
			if p.app.Press(key) {
				e.Call("preventDefault")
			}
		})
	})
	bridge.On(window, "input", func(e js.Value) {
		field := e.Get("target")
		p.run(func() { p.app.Edit(field.Get("id").String(), valueOf(field)) })
	})
}

func valueOf(field js.Value) string {
	switch {
	case field.Get("type").String() != "checkbox":
		// Composed accents and syllables are what the font has glyphs for.
		return window.Get("String").Get("prototype").Get("normalize").Call("call", field.Get("value")).String()
	case field.Get("checked").Bool():
		return markup.Checked
	}
	return ""
}
