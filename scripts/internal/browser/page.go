package browser

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	patience     = 45 * time.Second // bounds every command and wait; only a failing test uses it up
	pollInterval = 15 * time.Millisecond
)

// Options describe the device. The zero value is a small English phone in the
// light scheme, at ratio 1 because software rendering is slow.
type Options struct {
	Width, Height int     // CSS pixels; 320x568 if zero
	Scale         float64 // emulated pixel ratio
	ForcedScale   float64 // real pixel ratio, needed for sharp fractional ones; implies OwnProcess
	Desktop       bool    // no touch screen
	Lang          string  // as "zh-CN"
	UserAgent     string
	Dark          bool
	ReducedMotion bool
	Script        string   // runs in every document before its own scripts
	Expect        []string // parts of console errors that do not fail the test
	OwnProcess    bool     // a browser of its own with a profile on disk, not a private one
	Server        *Server  // one with the built site if nil
}

// A Page is one tab.
type Page struct {
	Server *Server

	t       T
	options Options
	profile profile
	tab     context.Context
	close   func()

	lastPress press
}

// Open starts the game at a link, such as "" or "#seed=7", in a fresh profile.
func Open(t T, link string) *Page {
	t.Helper()
	return Options{}.Open(t, link)
}

// Open starts the game at a link, such as "" or "#seed=7", in a fresh profile.
func (o Options) Open(t T, link string) *Page {
	t.Helper()
	p := o.Blank(t)
	p.Go(link)
	return p
}

// Blank opens an empty tab in a fresh profile.
func (o Options) Blank(t T) *Page {
	t.Helper()
	if o.Server == nil {
		o.Server = Serve(t, Site(t))
	}
	return o.newTab(t, o.newProfile(t))
}

// Tab starts the game at a link in another tab of the same profile. Each tab
// has its own window, so all are visible.
func (p *Page) Tab(link string) *Page {
	p.t.Helper()
	tab := p.options.newTab(p.t, p.profile)
	tab.Go(link)
	return tab
}

func (o Options) newTab(t T, in profile) *Page {
	t.Helper()
	p := &Page{Server: o.Server, t: t, options: o, profile: in}
	p.tab, p.close = chromedp.NewContext(in.process, chromedp.WithExistingBrowserContext(in.id))
	Check(t, chromedp.Do(p.tab))
	p.watch()
	p.Resize(cmp.Or(o.Width, 320), cmp.Or(o.Height, 568), o.Scale)
	p.Media(o.Dark, o.ReducedMotion)
	Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: !o.Desktop, MaxTouchPoints: 2})
	Call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: cmp.Or(o.UserAgent, Eval[string](p, "navigator.userAgent")), AcceptLanguage: cmp.Or(o.Lang, "en-US"),
	})
	p.BeforeLoad(o.Script)
	return p
}

// Call sends any DevTools command to the page.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return run(p, func(ctx context.Context, tab *chromedp.Target) (R, error) { return cdp.Call(ctx, tab, command, params) })
}

// CallBrowser sends any DevTools command to the page's browser.
func CallBrowser[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return run(p, func(ctx context.Context, _ *chromedp.Target) (R, error) {
		return chromedp.CallBrowser(ctx, command, params)
	})
}

func run[R any](p *Page, action chromedp.Action[R]) R {
	p.t.Helper()
	result, err := try(p, action)
	Check(p.t, err)
	return result
}

func try[R any](p *Page, action chromedp.Action[R]) (R, error) {
	ctx, cancel := context.WithTimeout(p.tab, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// URL is the address of a link in Folder, or of a path from the server's root.
func (p *Page) URL(link string) string {
	if !strings.HasPrefix(link, "/") {
		link = Folder + link
	}
	return p.Server.Origin + link
}

// Navigate goes to a link and does not wait for the game.
func (p *Page) Navigate(link string) {
	p.t.Helper()
	if result := Call(p, page.Navigate, page.NavigateParams{URL: p.URL(link)}); result.ErrorText != "" {
		p.t.Fatalf("opening %s: %s", p.URL(link), result.ErrorText)
	}
}

// Leave goes to an empty page, so that the next link loads the site again.
func (p *Page) Leave() {
	p.t.Helper()
	run(p, chromedp.Navigate("about:blank"))
}

// Go goes to a link and waits until the game has started or failed. As in the
// address bar, a new fragment alone does not reload the page.
func (p *Page) Go(link string) {
	p.t.Helper()
	p.Navigate(link)
	p.WaitFor(started)
	p.Frame()
}

const started = `location.protocol === "http:" && (document.body?.dataset.state ?? "loading") !== "loading"`

// Reload loads the page again and waits until the game has started or failed.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloading(func() { Call(p, page.Reload, page.ReloadParams{}) })
}

// Reloading runs a step that makes the page load again, and waits for the new game.
func (p *Page) Reloading(step func()) {
	p.t.Helper()
	p.Run("globalThis.beforeReload = true")
	step()
	p.WaitFor("!globalThis.beforeReload && " + started)
}

// WaitInstalled waits until the service worker has the whole site and answers for this page.
func (p *Page) WaitInstalled() {
	p.t.Helper()
	p.WaitFor(`navigator.serviceWorker.controller?.state === "activated"`)
}

// Close closes the tab as a player would.
func (p *Page) Close() { p.close() }

// Kill crashes the tab's process, so that no unload event runs. Go revives it.
func (p *Page) Kill() {
	p.t.Helper()
	crash := chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		go cdp.Call(ctx, tab, page.Crash, cdp.Empty{}) // is never answered
		return nil
	})
	run(p, chromedp.WaitEvent(inspector.TargetCrashed, func(inspector.EventTargetCrashed) bool { return true }, crash))
}

// BeforeLoad adds a script that runs in every later document before its own scripts.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize sets the viewport in CSS pixels, and an emulated pixel ratio unless scale is 0.
func (p *Page) Resize(width, height int, scale float64) {
	p.t.Helper()
	Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: scale, Mobile: !p.options.Desktop,
	})
}

// Media sets the system's colour scheme and its wish for less motion.
func (p *Page) Media(dark, reducedMotion bool) {
	p.t.Helper()
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: map[bool]string{false: "light", true: "dark"}[dark]},
		{Name: "prefers-reduced-motion", Value: map[bool]string{false: "no-preference", true: "reduce"}[reducedMotion]},
	}})
}

// Throttle slows the page's processor by a factor.
func (p *Page) Throttle(factor float64) {
	p.t.Helper()
	Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: factor})
}
