//go:build js

package wasm

import (
	"strings"
	"syscall/js"

	"game2048/core/save"
	"game2048/ui"
	"game2048/ui/markup"
)

// fields take their own keys, drags and pastes.
const fields = "input, select, textarea"

// listen takes input from DOM events, one by one. Ebiten's polling keeps one
// state a frame, and loses quick keys and flicks.
func (p *Page) listen() {
	p.listenToKeys()
	p.listenToPointers()
	p.listenToControls()
	p.listenToFiles()
	p.listenToLifecycle()
	p.watchDevice()
}

func (p *Page) listenToKeys() {
	on(window, "keydown", func(e js.Value) {
		key := ui.Key{
			Code: e.Get("code").String(), Name: e.Get("key").String(),
			Command: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(),
			Shift:   e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(), Repeat: e.Get("repeat").Truthy(),
			OnControl: e.Get("target").Get("tagName").String() == "BUTTON",
		}
		p.run(func() {
			if p.app.Press(key) {
				e.Call("preventDefault")
			}
		})
	})
}

func (p *Page) listenToPointers() {
	pointer := func(e js.Value) ui.Pointer {
		return ui.Pointer{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float(), Primary: e.Get("isPrimary").Bool()}
	}
	on(window, "pointerdown", func(e js.Value) {
		if e.Get("button").Int() != 0 || within(e, fields) {
			p.app.PointerCancel()
			return
		}
		down := pointer(e)
		down.OnControl = within(e, "button")
		p.app.PointerDown(down)
	})
	on(window, "pointerup", func(e js.Value) { p.run(func() { p.app.PointerUp(pointer(e)) }) })
	on(window, "pointercancel", func(js.Value) { p.app.PointerCancel() })
}

func (p *Page) listenToControls() {
	on(window, "click", func(e js.Value) {
		if button := closest(e, "button"); button.Truthy() {
			p.run(func() { p.app.Click(button.Get("id").String(), e.Get("detail").Truthy()) })
		}
	})
	on(window, "input", func(e js.Value) {
		field := e.Get("target")
		// Composed accents and syllables are what the font has glyphs for.
		value := window.Get("String").Get("prototype").Get("normalize").Call("call", field.Get("value")).String()
		if field.Get("type").String() == "checkbox" {
			if value = ""; field.Get("checked").Bool() {
				value = markup.Checked
			}
		}
		p.run(func() { p.app.Edit(field.Get("id").String(), value) })
	})
}

func (p *Page) listenToLifecycle() {
	on(window, "hashchange", func(js.Value) { p.followLink() })
	on(window, "storage", func(e js.Value) {
		if key := e.Get("key"); key.IsNull() || strings.HasPrefix(key.String(), save.Prefix) {
			p.run(p.app.StorageChanged)
		}
	})
	on(window, "pageshow", func(e js.Value) {
		if e.Get("persisted").Truthy() {
			p.run(p.app.StorageChanged)
			p.frames.request()
		}
	})
	on(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			p.run(p.app.Hide)
			return
		}
		p.deviceChanged() // the time zone may have
		p.run(p.app.StorageChanged)
	})
}

// followLink clears the address's fragment, so that a reload resumes, and opens it.
func (p *Page) followLink() {
	location := window.Get("location")
	if fragment := location.Get("hash").String(); ui.IsLink(fragment) {
		history.Call("replaceState", nil, "", location.Get("pathname").String()+location.Get("search").String())
		p.run(func() { p.app.OpenLink(fragment) })
	}
}
