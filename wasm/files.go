//go:build js

package wasm

import (
	"syscall/js"

	"game2048/ui"
	"game2048/wasm/bridge"
)

func (p *Page) listenToFiles() {
	picker := byID("import-file")
	bridge.On(picker, "change", func(js.Value) {
		if files := picker.Get("files"); files.Length() > 0 {
			p.importFile(files.Index(0))
		}
		picker.Set("value", "") // so that the same file can be picked again
	})
	bridge.On(window, "dragover", func(e js.Value) { e.Call("preventDefault") })
	bridge.On(window, "drop", func(e js.Value) { p.receive(e, e.Get("dataTransfer")) })
	bridge.On(window, "paste", func(e js.Value) { p.receive(e, e.Get("clipboardData")) })
}

// receive imports the first file that was dropped or pasted or, with none, the
// text. Text is measured where it lies, so that too much is refused before it is copied.
func (p *Page) receive(e, data js.Value) {
	text := data.Call("getData", "text/plain")
	length := window.Call("Object", text).Length()
	files := data.Get("files")
	switch {
	case length > ui.MaxFileBytes:
		p.run(p.app.RefuseLargeFile)
	case length > 0 && within(e, "textarea, input:not([type])"):
		return // a field keeps its text, even where a spreadsheet sends a picture along
	case files.Length() > 0:
		p.importFile(files.Index(0))
	case length > 0:
		p.run(func() { p.app.Import([]byte(text.String())) })
	}
	e.Call("preventDefault")
}

func (p *Page) importFile(file js.Value) {
	if file.Get("size").Float() > ui.MaxFileBytes {
		p.run(p.app.RefuseLargeFile)
		return
	}
	bridge.Settle(file.Call("arrayBuffer"), func(buffer js.Value, ok bool) {
		var data []byte // a folder, or a file that has gone, reads as nothing
		if ok {
			data = bridge.Bytes(window.Get("Uint8Array").New(buffer))
		}
		p.run(func() { p.app.Import(data) })
	})
}

// PickFile implements host.Host.
func (*Page) PickFile() { byID("import-file").Call("click") }

// lastDownload is the object URL of the latest file, kept until the next.
var lastDownload js.Value

// Download implements host.Host.
func (*Page) Download(name string, data []byte) {
	url, link := window.Get("URL"), document.Call("createElement", "a")
	url.Call("revokeObjectURL", lastDownload)
	file := window.Get("Blob").New([]any{bridge.Array(data)}, map[string]any{"type": "application/octet-stream"})
	lastDownload = url.Call("createObjectURL", file)
	link.Set("href", lastDownload)
	link.Set("download", name)
	link.Call("click")
}
