package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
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

func TestBackAndForwardKeepTheGame(t *testing.T) {
	p := browser.Options{Script: watchCanvas}.Open(t, "#seed=7")
	circle(p, 12)
	other := p.Tab("")
	p.Server.Host("/elsewhere/", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `<html><link rel="icon" href="data:,">`) }))
	p.Navigate("/elsewhere/")
	circle(other, 8)
	p.Run("setTimeout(() => history.back())") // later, since a script that leaves the page may get no answer
	p.WaitFor(`document.getElementById("moves")?.textContent === ` + browser.Quote(other.Text("#moves")))
	wantMirror(t, p, other.Mirror())
	wantBoardSeen(t, p, theme.Light)
}

func TestASecondTabFollowsAndLosesNothing(t *testing.T) {
	a := browser.Open(t, "#seed=7&size=5x5")
	b := a.Tab("")
	circle(a, 60)
	moves := a.Mirror().Moves
	b.WaitFor(`document.getElementById("moves").textContent === ` + browser.Quote(a.Text("#moves")))
	circle(b, 4)
	a.WaitFor(`document.getElementById("moves").textContent === ` + browser.Quote(b.Text("#moves")))
	wantMirror(t, a, b.Mirror())
	if a.Mirror().Moves <= moves {
		t.Errorf("%d moves became %d", moves, a.Mirror().Moves)
	}
}

func TestADamagedSaveIsKept(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	circle(p, 8)
	p.Run(`for (const key of Object.keys(localStorage)) localStorage[key] = "{}"`)
	keys := browser.Eval[[]string](p, `Object.keys(localStorage).filter((key) => key.includes("/play/"))`)
	p.Reload()
	waitText(p, "#notice", "damaged")
	playOn(t, p)
	if len(keys) == 0 || !p.Is(browser.Quote(keys)+`.every((key) => localStorage[key] === "{}")`) {
		t.Error("the damaged data is gone")
	}
}

func TestBlockedStorageStillPlaysAndBacksUp(t *testing.T) {
	p := browser.Options{Script: `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError"); }})`}.Open(t, "#seed=7")
	waitText(p, "#notice", "not being saved")
	game := playOn(t, p)
	_, backup := p.Download(func() { tap(p, "unsaved-backup", "backup") })

	elsewhere := browser.Open(t, "")
	elsewhere.Upload("#import-file", backup)
	waitText(elsewhere, "#status", "restored")
	game.Notice = ""
	wantMirror(t, elsewhere, game)
}

func TestSavingResumesWhenAFullStorageHasRoom(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	p.Run(scripts.Call("fillstorage"))
	playOn(t, p)
	waitText(p, "#notice", "not being saved")
	const leavingAsks = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	if !p.Is(leavingAsks) {
		t.Error("leaving would drop the unsaved moves without a word")
	}
	p.Run(`localStorage.removeItem("other0")`)
	p.WaitFor(`!document.getElementById("notice").textContent`)
	if p.Is(leavingAsks) {
		t.Fatal("leaving still asks")
	}
	game := p.Mirror()
	p.Reload()
	wantMirror(t, p, game)
}

func TestAnIPhoneIsToldToInstallAndStorageIsAskedToPersist(t *testing.T) {
	p := browser.Options{UserAgent: "iPhone Safari/604.1", ReducedMotion: true, Script: "navigator.storage.persist = async () => globalThis.asked = true"}.Open(t, "#seed=7&size=6x6")
	circle(p, 56)
	waitText(p, "#message", "Home Screen")
	p.WaitFor("globalThis.asked")
}

func TestALongGameReopensSmall(t *testing.T) {
	game := coretest.Play(core.New(coretest.Square(8), 1), 30_000)
	p := browser.Options{Script: preload(t, game)}.Open(t, "")
	wantGame(t, p, game)
	tap(p, "undo", "consent-yes")
	p.Reload()
	game.Seek(game.Len() - 1)
	wantGame(t, p, game)
	if chars := browser.Eval[int](p, `Object.entries(localStorage).flat().join("").length`); 2*chars > 20_000 {
		t.Errorf("it takes %d characters", chars)
	}
}

func TestAKilledBrowserLosesNothingOlderThanHalfASecond(t *testing.T) {
	p := browser.Options{OwnProcess: true}.Open(t, "#seed=7&size=5x5")
	for round := range 3 {
		if round == 2 {
			tap(p, "new")
		}
		circle(p, 45)
		shown := p.Mirror()
		time.Sleep(500 * time.Millisecond)
		p = p.KillBrowser()
		p.Go("")
		p.Wait(fmt.Sprintf(`#moves[data-value="%d"]`, shown.Moves))
		wantMirror(t, p, shown)
	}
	tap(p, "menu", "open-history")
	if p.Count("#games li") != 2 {
		t.Errorf("History lists %d games", p.Count("#games li"))
	}
}

func TestATabKeepsItsOwnGameWhileAnotherAutoplays(t *testing.T) {
	a := browser.Open(t, "#seed=7&size=6x6")
	tap(a, "auto", "pace")
	b := a.Tab("#seed=9")
	own := playOn(t, b)
	a.WaitFor(fmt.Sprintf(`document.getElementById("moves").dataset.value > %d`, a.Mirror().Moves+20))
	wantMirror(t, b, own)
	b.Reload()
	wantMirror(t, b, own)
	tap(b, "menu", "open-history")
	if b.Count("#games li") != 2 {
		t.Errorf("History lists %d games", b.Count("#games li"))
	}
}

func TestDatesFollowTheZoneOfTheirOwnDay(t *testing.T) {
	storage := savetest.New()
	library := save.Open(storage, time.Now, 1)
	for i, month := range []time.Month{time.January, time.July} {
		library.Save(save.NewRecord(finished(2)[i], save.Own, time.Date(2026, month, 15, 12, 0, 0, 0, time.UTC)))
	}
	browser.Check(t, library.Flush())
	p := browser.Options{Script: scripts.Call("preload", storage.Items)}.Blank(t)
	browser.Call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/Berlin"})
	p.Go("#open=history")
	waitText(p, "#games", "2026-01-15 13:00")
	waitText(p, "#games", "2026-07-15 14:00")
}
