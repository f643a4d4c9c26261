//go:build js

package wasm

import (
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"game2048/ui"
)

const (
	darkQuery     = "(prefers-color-scheme: dark)"
	contrastQuery = "(prefers-contrast: more)"
	motionQuery   = "(prefers-reduced-motion: reduce)"
	touchQuery    = "(pointer: coarse)"
)

func media(query string) js.Value { return window.Call("matchMedia", query) }

func matches(query string) bool { return media(query).Get("matches").Bool() }

// measure reads the device, and sizes the canvas for it.
func (p *Page) measure() ui.Device {
	address, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return ui.Device{
		Viewport:      measureViewport(),
		Languages:     strings.Split(navigator.Get("languages").Call("join").String(), ","),
		Zone:          time.FixedZone("", -60*window.Get("Date").New().Call("getTimezoneOffset").Int()),
		Address:       address,
		Dark:          matches(darkQuery),
		MoreContrast:  matches(contrastQuery),
		ReducedMotion: matches(motionQuery),
		Touch:         matches(touchQuery),
		CanVibrate:    navigator.Get("vibrate").Truthy(),
		IOS:           onIOS(),
		Installed:     matches("(display-mode: standalone)") || navigator.Get("standalone").Truthy(),
		NoCanvas:      p.noCanvas,
	}
}

// onIOS knows an iPad, which calls itself a Mac, by its touch screen.
func onIOS() bool {
	agent := navigator.Get("userAgent").String()
	return strings.Contains(agent, "iPhone") || strings.Contains(agent, "Mac OS X") && navigator.Get("maxTouchPoints").Int() > 1
}

func (p *Page) deviceChanged() {
	p.run(func() {
		device, before := p.measure(), p.view.Screen.Viewport
		p.app.SetDevice(device)
		if device.Viewport != before {
			window.Call("dispatchEvent", window.Get("Event").New("resize"))
		}
	})
}

func (p *Page) watchDevice() {
	changed := func(js.Value) { p.deviceChanged() }
	for _, query := range []string{darkQuery, contrastQuery, motionQuery, touchQuery} {
		on(media(query), "change", changed)
	}
	on(window, "languagechange", changed)
	observe := func(element js.Value, f func(js.Value)) {
		window.Get("ResizeObserver").New(callback(f)).Call("observe", element)
	}
	observe(byID("app"), changed)
	p.watchRatio()

	// Ebiten blanks the canvas on both of these, even if its size stays the same.
	redraw := func(js.Value) { p.frames.request() }
	on(window, "resize", redraw)
	observe(canvas(), redraw)
}

// watchRatio waits for the pixel ratio to leave its present value.
func (p *Page) watchRatio() {
	query := media(fmt.Sprintf("(resolution: %vdppx)", window.Get("devicePixelRatio").Float()))
	query.Call("addEventListener", "change", callback(func(js.Value) {
		p.deviceChanged()
		p.watchRatio()
	}), map[string]any{"once": true})
}
