package e2e

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
)

// withFault answers for the file of this plain name, such as "game.wasm", in a site's place.
func withFault(site http.Handler, name string, fault http.HandlerFunc) http.Handler {
	stem, extension, _ := strings.Cut(name, ".")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/"+stem+".") && strings.HasSuffix(r.URL.Path, "."+extension) {
			fault(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	})
}

// inShares sends a file up to each share of it that it is given, with no useful type.
func inShares(content []byte, shares <-chan float64) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		for sent := 0; sent < len(content); {
			select {
			case share := <-shares:
				end := int(share * float64(len(content)))
				w.Write(content[sent:end])
				http.NewResponseController(w).Flush()
				sent = end
			case <-r.Context().Done():
				return
			}
		}
	}
}

// cutOff sends half of any file as if it were whole, and lets the browser keep it.
func cutOff(t *testing.T) http.HandlerFunc {
	built := browser.Sources(t).Assemble()
	return func(w http.ResponseWriter, r *http.Request) {
		content := built[strings.TrimPrefix(r.URL.Path, "/")]
		w.Header().Set("Cache-Control", "max-age=600")
		w.Write(content[:len(content)/2])
	}
}

func neverAnswer(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// loadingErrors are what the console says of a download that went wrong.
var loadingErrors = []string{".wasm", ".css", ".js", "Response body loading was aborted"}

func cornerColour(p *browser.Page) string {
	r, g, b, _ := p.Screenshot().At(1, 1).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// wantFailure fails unless the page has given up and says all these things, aloud too.
func wantFailure(t *testing.T, p *browser.Page, parts ...string) {
	t.Helper()
	p.Wait("body[data-state=failed]")
	shown := browser.Eval[string](p, `document.getElementById("loader").innerText`)
	for _, part := range parts {
		if notice := p.Text("#notice"); !strings.Contains(shown, part) || !strings.Contains(notice, part) {
			t.Errorf("the page shows %q and announces %q, want %q in both", shown, notice, part)
		}
	}
}

func TestLoaderShowsRealProgressFromAHostThatKnowsNoWasm(t *testing.T) {
	shares := make(chan float64, 1)
	server := browser.Serve(t, withFault(browser.Site(t), "game.wasm", inShares(browser.Sources(t)["game.wasm"], shares)))
	shares <- 0.5
	p := browser.Options{Server: server}.Blank(t)
	p.Navigate("")
	p.WaitFor(`Math.abs(document.getElementById("loader-progress").value - 0.5) < 0.001`)
	if board := p.Box("#loader-board"); p.Mirror().State != "loading" || board.Width != board.Height || board.Width < 280 {
		t.Errorf("half-way the state is %q and the placeholder is %+v", p.Mirror().State, board)
	}
	if violations := p.AxeViolations(); len(violations) > 0 {
		t.Errorf("while loading: %q", violations)
	}
	if early := append(server.Requests("renderer."), server.Requests("sw.js")...); len(early) > 0 {
		t.Errorf("%v competes with the game's download", early)
	}

	shares <- 1
	p.Wait("body[data-state=playing]")
	if p.Box("#loader").Width != 0 {
		t.Error("the placeholder still covers the game")
	}
	p.Wait("body[data-canvas]")
	if !p.Is(`[...document.querySelectorAll("meta[name=viewport]")].at(-1).content.includes("viewport-fit=cover")`) {
		t.Error("the viewport tag in force does not reach into the safe areas")
	}
}

func TestThePlaceholderLiesWhereTheBoardWill(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	for _, size := range [][2]int{{320, 568}, {390, 844}, {768, 1024}, {844, 390}, {1440, 900}} {
		p.Resize(size[0], size[1], 0)
		p.Run(`document.getElementById("loader").style.display = "grid"`)
		p.Frame()
		got, want := p.Box("#loader-board"), p.Box("#stage")
		if math.Abs(got.X-want.X)+math.Abs(got.Y-want.Y)+math.Abs(got.Width-want.Width) > 2 {
			t.Errorf("at %v the placeholder is %+v and the board %+v", size, got, want)
		}
	}
	colour := func(selector string) string {
		return browser.Eval[string](p, "getComputedStyle("+browser.Query(selector)+").backgroundColor")
	}
	for _, colours := range theme.All {
		p.Run("document.documentElement.dataset.theme = " + browser.Quote(colours.Name))
		for selector, want := range map[string]string{
			"#loader": colour("html"), "#loader-board": rgb(colours.Board), "#loader-board i": rgb(colours.Cell),
		} {
			if got := colour(selector); got != want {
				t.Errorf("in the %s theme %s is %s, want %s", colours.Name, selector, got, want)
			}
		}
	}
}

func rgb(c theme.Color) string {
	return fmt.Sprintf("rgb(%d, %d, %d)", uint8(c>>16), uint8(c>>8), uint8(c))
}

func TestLoaderFollowsTheBrowserUnlessThePlayerChose(t *testing.T) {
	stored := func(choices string) string { return `localStorage["game2048/loader"] = "` + choices + `"` }
	const blocked = `Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked") }})`
	for name, test := range map[string]struct {
		device     browser.Options
		says, page string
	}{
		"unknown language": {browser.Options{Lang: "fr"}, "safe", "#faf6ee"},
		"second language":  {browser.Options{Lang: "fr,zh-CN", Dark: true, Script: blocked}, "存档", "#1c1917"},
		"chosen language":  {browser.Options{Lang: "zh-CN", Dark: true, Script: stored("en ")}, "safe", "#1c1917"},
		"Taiwan":           {browser.Options{Lang: "zh-TW"}, "存檔", "#faf6ee"},
		"Hong Kong":        {browser.Options{Lang: "zh-HK"}, "存檔", "#faf6ee"},
		"chosen script":    {browser.Options{Lang: "zh-CN", Script: stored("zh-Hant dark")}, "存檔", "#1c1917"},
		"chosen theme":     {browser.Options{Lang: "zh-CN", Script: stored(" contrast")}, "存档", "#000000"},
	} {
		t.Run(name, func(t *testing.T) {
			test.device.Script += "; delete globalThis.WebAssembly"
			p := test.device.Open(t, "")
			wantFailure(t, p, "WebAssembly", test.says)
			if got := cornerColour(p); got != test.page {
				t.Errorf("the page is %s, want %s", got, test.page)
			}
		})
	}
}

func TestAFailedLoadOffersARetryThatKeepsTheLink(t *testing.T) {
	game := browser.Sources(t)["game.wasm"]
	server := browser.Serve(t, withFault(browser.Site(t), "game.wasm", http.NotFound))
	p := browser.Options{Server: server, Expect: loadingErrors}.Open(t, "#board=1234")
	wantFailure(t, p, "could not be loaded")
	if violations := p.AxeViolations(); len(violations) > 0 {
		t.Errorf("after the failure: %q", violations)
	}

	server.Host(browser.Folder, withFault(browser.Site(t), "game.wasm", func(w http.ResponseWriter, _ *http.Request) {
		w.Write(game[:len(game)/2])
		panic(http.ErrAbortHandler)
	}))
	p.Reloading(func() { p.Click("#loader-retry") })
	wantFailure(t, p, "could not be loaded")

	server.Host(browser.Folder, browser.Site(t))
	p.Reloading(func() { p.Click("#loader-retry") })
	if got := p.Mirror(); got.Board != "1234" || got.Notice != "" {
		t.Errorf("after the retry: %+v", got)
	}
}

func TestEveryDamagedFileIsReportedAndThenAskedForAgain(t *testing.T) {
	for _, name := range []string{"game.wasm", "style.css", "wasm_exec.js", "files.js", "loader.js"} {
		for damage, fault := range map[string]http.HandlerFunc{"cut off": cutOff(t), "missing": http.NotFound} {
			t.Run(name+" "+damage, func(t *testing.T) {
				server := browser.Serve(t, withFault(browser.Site(t), name, fault))
				p := browser.Options{Server: server, Expect: loadingErrors}.Open(t, "")
				wantFailure(t, p, "could not be loaded")
				server.Host(browser.Folder, browser.Site(t))
				p.Reloading(func() { p.Click("#loader-retry") })
				if got := p.Mirror(); got.State != "playing" {
					t.Errorf("after the retry: %+v", got)
				}
			})
		}
	}
}

func TestWithoutThePlaceholdersScriptThePageAsksForAReloadThatHelps(t *testing.T) {
	server := browser.Serve(t, withFault(browser.Site(t), "placeholder.js", cutOff(t)))
	p := browser.Options{Server: server, Expect: loadingErrors}.Blank(t)
	p.Navigate("")
	p.WaitFor(`document.readyState === "complete" && /reload the page/.test(document.body.innerText)`)
	server.Host(browser.Folder, browser.Site(t))
	p.Reload()
	playOn(t, p)
}

func TestAStalledDownloadSaysSoAndASlowOneGoesOn(t *testing.T) {
	// The pages wait side by side, as each takes a quarter of a minute.
	open := func(name string, fault http.HandlerFunc) *browser.Page {
		server := browser.Serve(t, withFault(browser.Site(t), name, fault))
		p := browser.Options{Server: server, Expect: loadingErrors}.Blank(t)
		p.Navigate("")
		p.WaitFor("globalThis.placeholder")
		return p
	}
	game, trickle, burst := browser.Sources(t)["game.wasm"], make(chan float64, 1), make(chan float64, 1)
	slow, resumed := open("game.wasm", inShares(game, trickle)), open("game.wasm", inShares(game, burst))
	burst <- 0.5
	withoutCanvas := open("renderer.wasm", neverAnswer)
	stalled := []*browser.Page{open("game.wasm", neverAnswer), open("style.css", neverAnswer), open("loader.js", neverAnswer)}
	for step := 1; step <= 6; step++ {
		trickle <- float64(step) / 10
		time.Sleep(3 * time.Second)
		if !slow.Is(browser.Query("#loader-retry[hidden]")) {
			t.Fatalf("a download that moves is reported as %q", slow.Text("#loader-message"))
		}
	}
	for _, p := range append(stalled, resumed) {
		p.WaitFor(`/stalled/.test(document.getElementById("loader").innerText)`)
	}

	trickle <- 1
	burst <- 1
	playOn(t, withoutCanvas)
	withoutCanvas.Server.Host(browser.Folder, browser.Site(t))
	for _, p := range stalled {
		p.Server.Host(browser.Folder, browser.Site(t))
		p.Reloading(func() { p.Click("#loader-retry") })
	}
	for _, p := range append(stalled, resumed, slow) {
		p.Wait("body[data-state=playing] #notice:empty")
	}
	withoutCanvas.Wait("body[data-canvas]")
	withoutCanvas.WaitInstalled()
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	// To a browser that does not know this keyword, it is as if it were not there.
	sources := maps.Clone(browser.Sources(t))
	sources["index.html"] = bytes.ReplaceAll(sources["index.html"], []byte("'wasm-unsafe-eval'"), nil)
	for name, device := range map[string]browser.Options{
		"policy":  {Server: browser.Serve(t, sources.Assemble().Handler()), Expect: []string{"Content Security Policy"}},
		"dialogs": {Script: "delete globalThis.HTMLDialogElement"},
	} {
		t.Run(name, func(t *testing.T) {
			p := device.Open(t, "")
			wantFailure(t, p, "too old", "Safari 16")
			if p.Box("#loader-retry").Width != 0 {
				t.Error("it offers a retry that cannot help")
			}
		})
	}
}

func TestAPageDarkenerLeavesTheColoursAlone(t *testing.T) {
	p := browser.Options{Dark: true}.Open(t, "#seed=7")
	p.Run(`document.documentElement.dataset.theme = "light"`)
	want := cornerColour(p)
	browser.Call(p, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
	p.Frame()
	if got := cornerColour(p); got != want || !p.Is(`/only/.test(getComputedStyle(document.body).colorScheme)`) {
		t.Errorf("the page is %s, want %s and only its own scheme", got, want)
	}
	if p.Count("meta[name=darkreader-lock]") != 1 {
		t.Error("Dark Reader is not asked to keep off")
	}
}

func TestTheRendererIsFetchedAgainOnlyAfterAFailure(t *testing.T) {
	server := browser.Serve(t, withFault(browser.Site(t), "renderer.wasm", http.NotFound))
	p := browser.Options{Server: server, Expect: loadingErrors}.Open(t, "#seed=7")
	if !p.Is("await startRenderer().then(() => false, () => true)") {
		t.Fatal("a missing renderer is not reported")
	}
	playOn(t, p)

	server.Host(browser.Folder, browser.Site(t))
	p.Run(`dispatchEvent(new Event("online"))`)
	p.Wait("body[data-canvas]")
	p.WaitInstalled()
	downloads := len(server.Requests("renderer."))
	p.Reload()
	p.Wait("body[data-canvas]")
	if again := len(server.Requests("renderer.")) - downloads; again > 0 {
		t.Errorf("the renderer was asked for %d more times", again)
	}
}

func TestWithoutJavaScriptThePageSaysSo(t *testing.T) {
	p := browser.Options{}.Blank(t)
	browser.Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.Navigate("")
	p.WaitFor(`document.readyState === "complete" && /needs JavaScript.*safe/.test(document.body.innerText)`)
}

func TestAfterAPanicThePageSaysSoAndTheSaveIsSafe(t *testing.T) {
	p := browser.Options{Expect: []string{"wasm_exec"}}.Open(t, "#seed=7")
	p.Press("ArrowLeft", "ArrowDown", "ArrowRight")
	before := p.Mirror()

	// An exception in a call from Go is a panic.
	p.Run(`HTMLDialogElement.prototype.showModal = () => { throw new Error("broken") }`)
	p.Click("#menu")
	wantFailure(t, p, "error", "safe")
	if got := cornerColour(p); got != "#faf6ee" {
		t.Errorf("the page is %s", got)
	}

	p.Reloading(func() { p.Click("#loader-retry") })
	if after := p.Mirror(); after != before || before.Moves == 0 {
		t.Errorf("reopened on %+v, want %+v", after, before)
	}
}
