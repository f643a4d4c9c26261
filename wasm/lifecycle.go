//go:build js

package wasm

import (
	"strings"
	"syscall/js"

	"game2048/core/save"
	"game2048/ui"
	"game2048/wasm/bridge"
)

func (p *Page) listenToLifecycle() {
	bridge.On(window, "hashchange", func(js.Value) {
		if link := takeLink(); link != "" {
			p.run(func() { p.app.OpenLink(link) })
		}
	})
	bridge.On(window, "storage", func(e js.Value) {
		if key := e.Get("key"); key.IsNull() || strings.HasPrefix(key.String(), save.Prefix) {
			p.run(p.app.StorageChanged)
		}
	})
	bridge.On(window, "pageshow", func(e js.Value) {
		if e.Get("persisted").Truthy() {
			p.run(p.app.StorageChanged)
		}
	})
	bridge.On(window, "pagehide", func(js.Value) { p.run(p.app.Hide) })
	bridge.On(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			p.run(p.app.Hide)
		} else {
			p.run(p.app.StorageChanged)
		}
	})
}

// takeLink returns the address's fragment if it is one of the game's links, and
// clears it, so that a reload resumes.
func takeLink() string {
	location := window.Get("location")
	fragment := location.Get("hash").String()
	if !ui.IsLink(fragment) {
		return ""
	}
	history.Call("replaceState", nil, "", location.Get("pathname").String()+location.Get("search").String())
	return fragment
}

// What outlives the page, beside the library.
const (
	loaderKey  = save.Prefix + "loader" // in localStorage: the language and theme, for loader.js
	tabGameKey = save.Prefix + "tab"    // in sessionStorage: the game that this tab reopens
)

func tabGame() string { return sessionStorage.Get(tabGameKey) }

var askBeforeLeaving = bridge.Callback(func(e js.Value) {
	e.Call("preventDefault")
	e.Set("returnValue", true) // what Chrome before 119 needs
})

// remember prepares for the page's end, whenever that comes. A refused write
// only means that the next start follows the device and opens the latest game.
func remember(before, view *ui.View) {
	if view.Preference != before.Preference {
		localStorage.keep(loaderKey, view.Preference)
	}
	if view.Game != before.Game {
		sessionStorage.keep(tabGameKey, view.Game)
	}
	// The listener is there only while needed, as it can bar the back/forward cache.
	switch {
	case view.Unsaved && !before.Unsaved:
		window.Call("addEventListener", "beforeunload", askBeforeLeaving)
	case before.Unsaved && !view.Unsaved:
		window.Call("removeEventListener", "beforeunload", askBeforeLeaving)
	}
}
