package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
)

var kills = flag.Int("kills", 50, "how many times to kill the page")

func TestAKilledPageReopensOnTheLastMoveShown(t *testing.T) {
	p, random := browser.Open(t, "#seed=7&size=6x6"), rand.New(rand.NewPCG(2, 2))
	for range *kills {
		for range 1 + random.IntN(6) {
			p.Press(append(browser.Arrows[:], "Ctrl+z")[random.IntN(5)])
		}
		shown := p.Mirror()
		p.Kill()
		p.Go("")
		wantMirror(t, p, shown)
	}
}

func TestALostContextAndBackForwardKeepTheGame(t *testing.T) {
	p := browser.Options{Script: countFrames}.Open(t, "#seed=7")
	circle(p, 12)
	shown := p.Mirror()
	p.Reloading(func() {
		p.Run(`document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	})
	wantMirror(t, p, shown)

	other := p.Tab("")
	p.Server.Host("/elsewhere/", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `<html><link rel="icon" href="data:,">`) }))
	p.Navigate("/elsewhere/")
	circle(other, 8)
	p.Run("history.back()")
	p.WaitFor(`document.getElementById("moves")?.textContent === ` + browser.Quote(other.Text("#moves")))
	wantMirror(t, p, other.Mirror())
	wantPixels(t, p, theme.Light)
}

func TestASecondTabFollowsAndLosesNothing(t *testing.T) {
	a := browser.Open(t, "#seed=7&size=5x5")
	b := a.Tab("")
	circle(a, 60)
	moves := a.Mirror().Moves
	b.WaitFor(`document.getElementById("moves").textContent === ` + browser.Quote(a.Text("#moves")))
	circle(b, 4)
	a.WaitFor(`document.getElementById("moves").textContent === ` + browser.Quote(b.Text("#moves")))
	if wantMirror(t, a, b.Mirror()); a.Mirror().Moves <= moves {
		t.Errorf("%d moves became %d", moves, a.Mirror().Moves)
	}
}

func TestADamagedSaveIsKept(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	circle(p, 8)
	p.Run(`for (const key of Object.keys(localStorage)) localStorage[key] = "{}"`)
	keys := browser.Eval[[]string](p, "Object.keys(localStorage)")
	p.Reload()
	waitText(p, "#notice", "damaged")
	if playOn(t, p); !p.Is(browser.Quote(keys) + `.every((key) => localStorage[key] === "{}")`) {
		t.Error("the damaged data is gone")
	}
}

func TestBlockedStorageStillPlaysAndBacksUp(t *testing.T) {
	p := browser.Options{Script: `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError"); }})`}.Open(t, "#seed=7")
	waitText(p, "#notice", "not being saved")
	game := playOn(t, p)
	_, backup := p.Download(func() { tap(p, "unsaved-backup") })

	elsewhere := browser.Open(t, "")
	elsewhere.Upload("#import-file", backup)
	waitText(elsewhere, "#status", "restored")
	game.Notice = ""
	wantMirror(t, elsewhere, game)
}

func TestSavingResumesWhenAFullStorageHasRoom(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	p.Run(`for (let size = 1 << 22, i = 0; size >= 1; ) try { localStorage["other" + i++] = "x".repeat(size); } catch { size >>= 1; }`)
	playOn(t, p)
	waitText(p, "#notice", "not being saved")
	p.Run(`localStorage.removeItem("other0")`)
	p.WaitFor(`!document.getElementById("notice").textContent`)
	game := p.Mirror()
	p.Reload()
	wantMirror(t, p, game)
}

func TestAnIPhoneIsToldToInstallAndStorageIsAskedToPersist(t *testing.T) {
	p := browser.Options{UserAgent: "iPhone", ReducedMotion: true, Script: "navigator.storage.persist = async () => globalThis.asked = true"}.Open(t, "#seed=7&size=6x6")
	circle(p, 56)
	waitText(p, "#message", "Home Screen")
	p.WaitFor("globalThis.asked")
}

func TestALongGameReopensSmall(t *testing.T) {
	game := coretest.Play(core.New(coretest.Square(8), 1), 30_000)
	p := browser.Options{Script: preload(t, game)}.Open(t, "")
	wantGame(t, p, game)
	p.Press("Ctrl+z")
	p.Reload()
	game.Seek(game.Len() - 1)
	wantGame(t, p, game)
	if chars := browser.Eval[int](p, `Object.entries(localStorage).flat().join("").length`); 2*chars > 20_000 {
		t.Errorf("it takes %d characters", chars)
	}
}
