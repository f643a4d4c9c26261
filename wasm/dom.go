//go:build js

package wasm

import (
	"strconv"
	"syscall/js"

	"game2048/ui"
	"game2048/ui/markup"
	"game2048/ui/scene"
	"game2048/ui/session"
	"game2048/wasm/bridge"
	"game2048/wasm/stage"
)

// A dom is the elements of index.html that show a view.
type dom struct {
	body, app, head, grid, desk, status, notice *element

	dialog *dialog
	stage  *stage.Stage
	shown  ui.View
}

func newDOM(dismiss func()) *dom {
	d := &dom{
		body: &element{Value: body, node: &markup.Node{}}, app: adopt("app"), head: adopt("head"), grid: adopt("grid"),
		desk: adopt("desk"), status: adopt("status"), notice: adopt("notice"),
		dialog: newDialog(dismiss), stage: stage.New(byID("stage")),
	}
	bridge.On(d.app.Value, "focusin", func(e js.Value) {
		if e.Get("target").Get("id").String() != "board" {
			d.app.Call("removeAttribute", ledHere)
		}
	})
	return d
}

func (d *dom) show(view *ui.View) {
	root := document.Get("documentElement")
	if view.Language != d.shown.Language {
		root.Set("lang", string(view.Language))
	}
	if d.shown.Picture == nil || view.Picture.Theme != d.shown.Picture.Theme {
		dress(root, view.Picture.Theme.Name)
	}
	hadFocus := !lostFocus()
	d.app.patch(markup.El("main").Set("style", "--aspect:"+strconv.Itoa(int(scene.Aspect(view.Picture.Board.Size)*1e4))+"e-4"))
	d.head.patch(view.Head)
	d.grid.patch(view.Grid)
	d.desk.patch(view.Desk)
	d.notice.patch(view.Notices)
	d.status.patch(markup.Text("div", view.Status))
	d.body.patch(bodyOf(view))
	d.dialog.show(view.Dialog)
	d.stage.Show(view.Picture)
	d.keepFocus(view, hadFocus)
	d.shown = *view
}

// bodyOf is the attributes that tell scripts and stylesheets how things stand.
func bodyOf(view *ui.View) *markup.Node {
	node := markup.El("body").Set("data-state", string(view.State)).SetIf(view.Won, "data-won", "")
	if view.Dialog != nil {
		node.Set("data-panel", view.Dialog.Children[0].ID)
	}
	return node.SetIf(view.Picture.Motion.Pace == 0, "data-still", "")
}

// dress gives the page, and the browser's bars, a theme's colours.
func dress(root js.Value, theme string) {
	if root.Get("dataset").Get("theme").String() == theme {
		return // the loader has done it
	}
	root.Get("dataset").Set("theme", theme)
	colour := window.Call("getComputedStyle", root).Call("getPropertyValue", "--page")
	document.Call("querySelector", "meta[name=theme-color]").Set("content", colour)
}

// keepFocus leads the focus to a new board and to a choice that the game waits
// for, and never leaves it on something that has gone.
func (d *dom) keepFocus(view *ui.View, hadFocus bool) {
	motion := &view.Picture.Motion
	dealt := motion.Kind == scene.Deal && (d.shown.Picture == nil || motion.Start != d.shown.Picture.Motion.Start)
	switch {
	case view.Dialog != nil:
		if lostFocus() {
			byID("panel-title").Call("focus")
		}
	case view.State == session.Won && d.shown.State != session.Won:
		byID("continue").Call("focus")
	case dealt || hadFocus && lostFocus():
		byID("board").Call("focus")
		d.app.Call("setAttribute", ledHere, "")
	}
}

// ledHere marks a focus on the board that the player did not move there, and
// that needs no ring: the keys work wherever the focus is.
const ledHere = "data-led"

func lostFocus() bool {
	focused := document.Get("activeElement")
	return focused.IsNull() || focused.Equal(body) || focused.Get("hidden").Truthy()
}
