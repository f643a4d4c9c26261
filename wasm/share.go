//go:build js

package wasm

import (
	"encoding/base64"
	"strconv"
	"strings"
	"syscall/js"

	"game2048/ui/host"
	"game2048/wasm/bridge"
)

// Share implements host.Host. The link goes as a url, without which some apps refuse.
func (p *Page) Share(message host.Message) {
	if !navigator.Get("share").Truthy() {
		p.Copy(message.Plain())
		return
	}
	data := map[string]any{"url": message.Link}
	if message.Text != "" {
		data["text"] = message.Text
	}
	if message.Picture != nil && navigator.Get("canShare").Truthy() {
		files := []any{pictureFile(message.Picture)}
		if navigator.Call("canShare", map[string]any{"files": files}).Truthy() {
			data["files"] = files
		}
	}
	bridge.Settle(navigator.Call("share", data), func(reason js.Value, ok bool) {
		if !ok && reason.Get("name").String() != "AbortError" { // which is the player's own no
			p.Copy(message.Plain())
		}
	})
}

// pictureFile draws a PNG. It does so at once, since Safari shares only within the tap.
func pictureFile(patches []host.Patch) js.Value {
	canvas := document.Call("createElement", "canvas")
	canvas.Set("width", patches[0].Width)
	canvas.Set("height", patches[0].Height)
	pen := canvas.Call("getContext", "2d")
	pen.Set("textAlign", "center")
	pen.Set("textBaseline", "middle")
	pen.Set("lineJoin", "round")
	for _, patch := range patches {
		if patch.Fill != "" { // a thick outline rounds the corners, as roundRect is newer than Chrome 97
			inner := []any{patch.X + patch.Radius, patch.Y + patch.Radius, patch.Width - 2*patch.Radius, patch.Height - 2*patch.Radius}
			pen.Set("fillStyle", patch.Fill)
			pen.Set("strokeStyle", patch.Fill)
			pen.Set("lineWidth", 2*patch.Radius)
			pen.Call("fillRect", inner...)
			pen.Call("strokeRect", inner...)
		}
		pen.Set("fillStyle", patch.Ink)
		pen.Set("font", "bold "+strconv.Itoa(int(patch.TextSize))+"px system-ui, sans-serif")
		pen.Call("fillText", patch.Text, patch.X+patch.Width/2, patch.Y+patch.Height/2+patch.TextSize*0.04, patch.Width)
	}
	_, encoded, _ := strings.Cut(canvas.Call("toDataURL").String(), ",")
	png, _ := base64.StdEncoding.DecodeString(encoded) // the browser wrote it
	return window.Get("File").New([]any{bridge.Array(png)}, "2048.png", map[string]any{"type": "image/png"})
}

// Copy implements host.Host.
func (p *Page) Copy(text string) {
	report := func(_ js.Value, ok bool) { p.run(func() { p.app.Copied(text, ok) }) }
	if clipboard := navigator.Get("clipboard"); clipboard.Truthy() {
		bridge.Settle(clipboard.Call("writeText", text), report)
	} else { // a page served without HTTPS
		report(js.Undefined(), false)
	}
}
