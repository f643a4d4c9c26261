package e2e

import (
	"testing"

	"game2048/scripts/internal/browser"
)

func TestAGameTravelsByLinkFileDropAndPaste(t *testing.T) {
	game := finished(1)[0]
	sender := browser.Options{Script: catchSharing + preload(t, game)}.Open(t, "")
	tap(sender, "menu", "open-share", "share-game")
	name, file := sender.Download(func() { tap(sender, "export-verse") })

	p := browser.Open(t, "#seed=99")
	own := playOn(t, p)
	// A page cannot be handed a real drag, so these two events are made in it.
	transfer := func(event, fill string) func() {
		return func() {
			p.Run(`{ const data = new DataTransfer(); ` + fill + `; document.body.dispatchEvent(new ` + event + `: data, bubbles: true, cancelable: true})); }`)
		}
	}
	for _, receive := range []func(){
		func() { p.Go(sharedFragment(sender)) },
		func() { p.Upload("#import-file", file) },
		transfer(`DragEvent("drop", {dataTransfer`, `data.items.add(new File([Uint8Array.fromBase64(`+browser.Quote(file)+`)], `+browser.Quote(name)+`))`),
		transfer(`ClipboardEvent("paste", {clipboardData`, `data.setData("text/plain", atob(`+browser.Quote(file)+`) + "\r\n")`),
	} {
		receive()
		p.Wait("#scrubber")
		wantGame(t, p, game)
		tap(p, "close-replay")
		wantMirror(t, p, own)
	}

	p.Upload("#import-file", file[:len(file)-1])
	waitText(p, "#notice", "cut short")
	tap(p, "dismiss")
	wantMirror(t, p, own)
}
