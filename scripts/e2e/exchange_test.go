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
	for _, receive := range []func(){
		func() { p.Go(sharedFragment(sender)) },
		func() { p.Upload("#import-file", file) },
		func() { p.Run(scripts.Call("drop", file, name)) },
		func() { p.Run(scripts.Call("paste", file, 1)) },
	} {
		receive()
		p.Wait("#scrubber")
		wantGame(t, p, game)
		tap(p, "close-replay")
		wantMirror(t, p, own)
	}

	tap(p, "menu", "open-history")
	if p.Count("#games li") != 2 {
		t.Errorf("four imports of one game left %d games", p.Count("#games li"))
	}
	p.Press("Escape")
	p.Run(scripts.Call("paste", []byte("x"), 100_000_000))
	waitText(p, "#notice", "over the limit")
	p.Upload("#import-file", file[:len(file)-1])
	waitText(p, "#notice", "cut short")
	tap(p, "dismiss")
	wantMirror(t, p, own)
}

func TestAResultIsSharedAsAPictureWhereTheSheetTakesOne(t *testing.T) {
	p := browser.Options{Script: catchSharing + preload(t, finished(1)...)}.Open(t, "")
	tap(p, "share-result")
	if !p.Is(`shared.url.includes("#game=") && shared.text.includes("🟧") && !shared.files`) {
		t.Error("without files, the emoji or the link is missing")
	}
	p.Run("navigator.canShare = () => true; 0")
	tap(p, "share-result")
	if width := browser.Eval[int](p, "createImageBitmap(shared.files[0]).then((picture) => picture.width)"); width != 900 {
		t.Errorf("the picture is %d wide", width)
	}
}

func TestInsideWeChatABackupTravelsAsText(t *testing.T) {
	p := browser.Options{UserAgent: "iPhone AppleWebKit MicroMessenger/8.0", Script: catchSharing}.Open(t, "#seed=7")
	game := playOn(t, p)
	tap(p, "menu", "open-backup")
	p.Tap("dialog .primary")
	waitText(p, "#panel-status", "Copied")

	elsewhere := browser.Open(t, "#open=backup")
	elsewhere.Fill("#import-text", browser.Eval[string](p, "shared.text"))
	tap(elsewhere, "import")
	waitText(elsewhere, "#panel-status", "restored")
	wantMirror(t, elsewhere, game)
}
