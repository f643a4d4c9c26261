package e2e

import (
	"maps"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"game2048/scripts/internal/browser"
	"game2048/scripts/internal/site"
)

// Another build ID makes a program that works the same and is another file.
var (
	nextGame   = sync.OnceValues(func() ([]byte, error) { return site.Compile("game2048", "-buildid=next") })
	nextWorker = sync.OnceValues(func() ([]byte, error) { return site.Compile("game2048/wasm/worker", "-buildid=next") })
)

// nextVersion is the site with one program built again.
func nextVersion(t *testing.T, name string, compile func() ([]byte, error)) http.Handler {
	program, err := compile()
	if err != nil {
		t.Fatal(err)
	}
	sources := maps.Clone(browser.Sources(t))
	sources[name] = program
	return sources.Assemble().Handler()
}

// lookForUpdate brings the tab back into view, and waits until the version
// that it finds is "activated" or, if refused, "redundant".
func lookForUpdate(p *browser.Page) (outcome string) {
	return browser.Eval[string](p, scripts.Call("update"))
}

func runningProgram(p *browser.Page) string { return p.Attr("link[rel=preload]", "href") }

func cacheNames(p *browser.Page) []string { return browser.Eval[[]string](p, "caches.keys()") }

func goOffline(p *browser.Page) {
	p.Server.Stop()
	browser.Call(p, network.ClearBrowserCache, cdp.Empty{})
}

func awaitHint(p *browser.Page) {
	p.Click("#hint")
	p.Wait("#board[data-hint]")
}

// playOn fails unless the game takes a move, and returns where it then stands.
func playOn(t *testing.T, p *browser.Page) browser.Mirror {
	t.Helper()
	before := p.Mirror()
	p.Press("ArrowLeft", "ArrowDown", "ArrowRight")
	after := p.Mirror()
	if after.Moves <= before.Moves {
		t.Fatalf("no move was played on %+v", after)
	}
	return after
}

func TestFewBytesAreEnoughToPlay(t *testing.T) {
	const budget = 1_400_000 // bytes, gzipped
	server := browser.Serve(t, withFault(browser.Site(t), "renderer.wasm", neverAnswer))
	p := browser.Options{Server: server}.Open(t, "#seed=7")
	playOn(t, p)
	sent := server.Sent()
	t.Logf("%d bytes until playable", sent)
	if sent > budget {
		t.Errorf("that is over the budget of %d", budget)
	}
}

func TestAHostMayRedirectTheFolderToItsPageOrBack(t *testing.T) {
	for from, to := range map[string]string{"/{$}": "index.html", "/index.html": ""} {
		host := http.NewServeMux()
		host.Handle("/", browser.Site(t))
		host.Handle(from, http.RedirectHandler(browser.Folder+to, http.StatusFound))
		p := browser.Options{Server: browser.Serve(t, host), Expect: []string{"net::ERR_"}}.Open(t, "#seed=7")
		p.WaitInstalled()
		goOffline(p)
		for _, link := range []string{"", "index.html"} {
			p.Leave()
			p.Go(link)
			playOn(t, p)
		}
	}
}

func TestOneSmallVisitIsEnoughToInstallAndPlayOffline(t *testing.T) {
	const budget = 4_400_000 // bytes, gzipped
	p := browser.Options{OwnProcess: true, Expect: []string{"net::ERR_"}}.Open(t, "#seed=7")
	p.WaitInstalled()
	for _, problem := range browser.Call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", problem.ErrorID)
	}
	if programs := p.Server.Requests(".wasm"); len(programs) != 2 || len(p.Server.Requests("weights")) > 0 {
		t.Errorf("want the game and the renderer once each, and no coach, got %v", p.Server.Requests(""))
	}
	sent := p.Server.Sent()
	t.Logf("%d bytes in a first visit", sent)
	if sent > budget {
		t.Errorf("that is over the budget of %d", budget)
	}
	before := playOn(t, p)

	goOffline(p)
	p.Reload()
	if after := p.Mirror(); after != before {
		t.Errorf("offline it reopens on %+v, want %+v", after, before)
	}
	p.Wait("body[data-canvas]")
	p.Go("index.html?from=chat#board=110000000")
	if got := p.Mirror().Board; got != "110000000" {
		t.Errorf("offline a link opens %s", got)
	}
	p.Click("#hint")
	p.WaitFor(`document.getElementById("notice").textContent`)
	playOn(t, p)
}

func TestAnUpdateLeavesOpenTabsAndOtherCopiesAlone(t *testing.T) {
	const otherCopy = browser.Folder + "beta/"
	old := browser.Options{Expect: []string{"net::ERR_"}}.Blank(t)
	old.Server.Host(otherCopy, browser.Site(t))
	old.Go(otherCopy)
	old.WaitInstalled()
	otherCaches := cacheNames(old)
	old.Go("#seed=7")
	old.WaitInstalled()
	oldCache := browser.Eval[string](old, "files.versionCache")
	awaitHint(old)

	old.Run("globalThis.undisturbed = true")
	old.Server.Host(browser.Folder, nextVersion(t, "game.wasm", nextGame))
	if outcome := lookForUpdate(old); outcome != "activated" {
		t.Fatalf("the update is %s", outcome)
	}
	if coach := append(old.Server.Requests("worker."), old.Server.Requests("weights-")...); len(coach) != 2 {
		t.Errorf("the unchanged coach was downloaded again: %v", coach)
	}
	goOffline(old)
	before := playOn(t, old)

	updated := old.Tab("")
	if after := updated.Mirror(); after != before || runningProgram(updated) == runningProgram(old) {
		t.Errorf("the next start runs %s on %+v, want a new program on %+v", runningProgram(updated), after, before)
	}
	awaitHint(updated)
	if !old.Is(`undisturbed && (await fetch(` + browser.Quote(runningProgram(old)) + `)).ok`) {
		t.Error("the old tab has lost its files")
	}

	old.Close()
	updated.Reload()
	updated.WaitFor("!await caches.has(" + browser.Quote(oldCache) + ")")
	want := append(otherCaches, browser.Eval[[]string](updated, "[files.coachCache, files.versionCache]")...)
	if got := cacheNames(updated); !slices.Equal(got, want) {
		t.Errorf("the caches are %q, want %q", got, want)
	}
}

func TestABrokenUpdateLeavesTheOldVersionWorking(t *testing.T) {
	next := nextVersion(t, "game.wasm", nextGame)
	program, _ := nextGame()
	p := browser.Open(t, "#seed=7")
	p.WaitInstalled()
	oldProgram, before := runningProgram(p), playOn(t, p)
	for name, fault := range map[string]http.HandlerFunc{
		"cut off": func(w http.ResponseWriter, _ *http.Request) {
			w.Write(program[:len(program)/2])
			panic(http.ErrAbortHandler)
		},
		"damaged": func(w http.ResponseWriter, _ *http.Request) { w.Write(program[:len(program)-1]) },
		"missing": http.NotFound,
	} {
		p.Server.Host(browser.Folder, withFault(next, "game.wasm", fault))
		if outcome := lookForUpdate(p); outcome != "redundant" {
			t.Fatalf("an update with its program %s is %s", name, outcome)
		}
	}
	goOffline(p)
	p.Reload()
	if after := p.Mirror(); after != before || runningProgram(p) != oldProgram {
		t.Errorf("runs %s on %+v, want %s on %+v", runningProgram(p), after, oldProgram, before)
	}
}

func TestTheCoachRecoversFromDamageAndStaysOfflineThroughItsOwnUpdate(t *testing.T) {
	weights := slices.Clone(browser.Sources(t)["weights/4x4.bin"])
	weights[len(weights)/2]++
	server := browser.Serve(t, withFault(browser.Site(t), "weights-4x4.bin", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "max-age=600")
		w.Write(weights)
	}))
	p := browser.Options{Server: server}.Open(t, "#seed=7")
	p.WaitInstalled()
	p.Click("#hint")
	p.WaitFor(`document.getElementById("notice").textContent.includes("damaged")`)
	server.Host(browser.Folder, browser.Site(t))
	awaitHint(p)

	server.Host(browser.Folder, nextVersion(t, "worker.wasm", nextWorker))
	if outcome := lookForUpdate(p); outcome != "activated" {
		t.Fatalf("the update is %s", outcome)
	}
	if weights := server.Requests("weights-"); slices.ContainsFunc(weights, func(path string) bool { return path != weights[0] }) {
		t.Errorf("the update fetched weights that were never used: %v", weights)
	}
	goOffline(p)
	p.Reload()
	awaitHint(p)
	p.WaitFor("(await (await caches.open(files.coachCache)).keys()).length === 2")
}

func TestOfflinePlayReturnsAfterAnotherSiteClearsEveryCache(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	p.WaitInstalled()
	for _, name := range cacheNames(p) {
		p.Run("caches.delete(" + browser.Quote(name) + ")")
	}
	p.Reload()
	p.WaitFor(`await caches.match("./")`)
	goOffline(p)
	p.Reload()
	playOn(t, p)
}

func TestOfflinePlayReturnsAfterTheBrowserLosesOneFile(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	p.WaitInstalled()
	p.Run("caches.open(files.versionCache).then(cache => cache.delete(build.style.url))")
	p.Reload()
	p.WaitFor("await caches.match(build.style.url)")
}

func TestGameAndCoachWorkWithoutServiceWorkersOrCaches(t *testing.T) {
	sources := maps.Clone(browser.Sources(t))
	sources["files.js"] = append([]byte(scripts.Call("insecure")+";"), sources["files.js"]...)
	p := browser.Options{Server: browser.Serve(t, sources.Assemble().Handler())}.Open(t, "#seed=7")
	playOn(t, p)
	awaitHint(p)
}
