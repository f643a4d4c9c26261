//go:build js

package wasm

import (
	"syscall/js"

	"game2048/core/save"
	"game2048/ui"
	"game2048/ui/markup"
	"game2048/ui/scene"
	"game2048/ui/theme"
)

// A dom is the elements of index.html that show a view.
type dom struct {
	mirror, status, notice, body *element
	dialog                       *dialog
	shown                        ui.View
}

func newDOM(dismiss func()) *dom {
	d := &dom{
		mirror: adopt("app"), status: adopt("status"), notice: adopt("notice"),
		body: &element{Value: body, node: &markup.Node{}}, dialog: newDialog(dismiss),
	}
	on(d.mirror.Value, "focusin", func(e js.Value) {
		if e.Get("target").Get("id").String() != "board" {
			d.mirror.Call("removeAttribute", ledHere)
		}
	})
	return d
}

func (d *dom) show(view *ui.View) {
	if view.Theme != d.shown.Theme {
		dress(view.Theme)
	}
	if view.Language != d.shown.Language {
		document.Get("documentElement").Set("lang", string(view.Language))
	}
	if view.Preference != d.shown.Preference {
		tellLoader(view.Preference)
	}
	hadFocus := !lostFocus()
	d.mirror.patch(view.Mirror)
	d.notice.patch(view.Notices)
	d.status.patch(markup.Text("div", view.Status))
	d.dialog.show(view.Dialog)
	d.body.patch(markup.El("body").Set("data-state", string(view.State)).SetIf(view.Won, "data-won", "").SetIf(view.Plain, "data-plain", ""))
	d.keepFocus(view, hadFocus)
	d.shown = *view
}

// keepFocus leads the focus to a new board and to the choice after a win, and
// never leaves it on something that has gone.
func (d *dom) keepFocus(view *ui.View, hadFocus bool) {
	motion := &view.Screen.Motion
	dealt := motion.Kind == scene.Deal && (d.shown.Screen == nil || motion.Start != d.shown.Screen.Motion.Start)
	switch {
	case view.Dialog != nil:
		if lostFocus() {
			byID("panel-title").Call("focus")
		}
	case view.State == ui.Won && d.shown.State != ui.Won:
		byID("continue").Call("focus")
	case dealt || hadFocus && lostFocus():
		byID("board").Call("focus")
		d.mirror.Call("setAttribute", ledHere, "")
	}
}

// ledHere marks a focus on the board that the player did not move there, and
// that needs no ring: the keys work wherever the focus is.
const ledHere = "data-led"

func lostFocus() bool {
	focused := document.Get("activeElement")
	return focused.IsNull() || focused.Equal(body) || focused.Get("hidden").Truthy()
}

// dress gives game.css the theme's colours.
func dress(t *theme.Theme) {
	css := "color-scheme:light"
	if t.Dark {
		css = "color-scheme:dark"
	}
	for name, color := range map[string]theme.Color{
		"page": t.Page.Fill, "ink": t.Page.Ink, "card": t.Card.Fill, "accent": t.Accent.Fill, "accent-ink": t.Accent.Ink,
		"muted": t.Muted, "faint": t.Faint, "board": t.Board,
	} {
		css += ";--" + name + ":" + color.String()
	}
	document.Get("documentElement").Get("style").Set("cssText", css)
	document.Call("querySelector", "meta[name=theme-color]").Set("content", t.Page.Fill.String())
}

// tellLoader leaves the player's language and theme where loader.js reads them.
func tellLoader(preference string) {
	const key, none = save.Prefix + "loader", " "
	if preference == none {
		localStorage{}.Remove(key)
	} else {
		_ = localStorage{}.Set(key, preference) // without it, the loader follows the device
	}
}
