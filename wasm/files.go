//go:build js

package wasm

import (
	"syscall/js"

	"game2048/ui"
)

func (p *Page) listenToFiles() {
	picker := byID("import-file")
	on(picker, "change", func(js.Value) {
		p.importFrom(picker.Get("files"), "")
		picker.Set("value", "") // so that the same file can be picked again
	})
	on(window, "dragover", func(e js.Value) { e.Call("preventDefault") })
	for event, property := range map[string]string{"drop": "dataTransfer", "paste": "clipboardData"} {
		on(window, event, func(e js.Value) {
			data := e.Get(property)
			files, text := data.Get("files"), data.Call("getData", "text/plain").String()
			// A field keeps its text, even where a spreadsheet sends a picture along.
			if !within(e, "textarea, input:not([type])") || text == "" {
				e.Call("preventDefault")
				p.importFrom(files, text)
			}
		})
	}
}

// importFrom imports the first of the files or, with none, the text.
func (p *Page) importFrom(files js.Value, text string) {
	if files.Length() == 0 {
		if text != "" {
			p.run(func() { p.app.Import([]byte(text)) })
		}
		return
	}
	settle(files.Index(0).Call("slice", 0, ui.MaxFileBytes+1).Call("arrayBuffer"), func(buffer js.Value, ok bool) {
		var data []byte // a folder, or a file that has gone, reads as nothing
		if ok {
			data = fromJS(uint8Array.New(buffer))
		}
		p.run(func() { p.app.Import(data) })
	})
}

// PickFile implements ui.Host.
func (*Page) PickFile() { byID("import-file").Call("click") }

// lastDownload is the object URL of the latest file, kept until the next.
var lastDownload js.Value

// Download implements ui.Host.
func (*Page) Download(name string, data []byte) {
	url, link := window.Get("URL"), document.Call("createElement", "a")
	url.Call("revokeObjectURL", lastDownload)
	lastDownload = url.Call("createObjectURL", window.Get("Blob").New([]any{toJS(data)}, map[string]any{"type": "application/octet-stream"}))
	link.Set("href", lastDownload)
	link.Set("download", name)
	link.Call("click")
}
