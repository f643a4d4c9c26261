package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"game2048/scripts/internal/browser"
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
	game, resume := browser.Sources(t)["game.wasm"], make(chan struct{})
	server := browser.Serve(t, withFault(browser.Site(t), "game.wasm", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Write(game[:len(game)/2])
		http.NewResponseController(w).Flush()
		select {
		case <-resume:
			w.Write(game[len(game)/2:])
		case <-r.Context().Done():
		}
	}))
	p := browser.Options{Server: server}.Blank(t)
	p.Navigate("")
	p.WaitFor(`Math.abs(document.getElementById("loader-progress").value - 0.5) < 0.001`)
	if board := p.Box("#loader-board"); p.Mirror().State != "loading" || board.Width != board.Height || board.Width < 280 {
		t.Errorf("half-way the state is %q and the placeholder is %+v", p.Mirror().State, board)
	}
	if violations := p.AxeViolations(); len(violations) > 0 {
		t.Errorf("while loading: %q", violations)
	}

	close(resume)
	p.Wait("body[data-state=playing]")
	if p.Box("#loader").Width != 0 {
		t.Error("the placeholder still covers the game")
	}
	if !p.Is(`[...document.querySelectorAll("meta[name=viewport]")].at(-1).content.includes("viewport-fit=cover")`) {
		t.Error("the viewport tag in force does not reach into the safe areas")
	}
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
	p := browser.Options{Server: server, Expect: []string{".wasm", "loader.", "Response body loading was aborted"}}.Open(t, "#board=1234")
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
