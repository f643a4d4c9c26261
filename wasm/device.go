//go:build js

package wasm

import (
	"fmt"
	"math"
	"strings"
	"syscall/js"
	"time"

	"game2048/ui"
	"game2048/ui/scene"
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
		SafariTab:     inSafariTab(),
		NoCanvas:      p.noCanvas,
	}
}

// inSafariTab reports iOS outside the Home Screen. An iPad calls itself a Mac, but has touch.
func inSafariTab() bool {
	agent := navigator.Get("userAgent").String()
	iOS := strings.Contains(agent, "iPhone") || strings.Contains(agent, "Mac OS X") && navigator.Get("maxTouchPoints").Int() > 1
	return iOS && !navigator.Get("standalone").Truthy()
}

// measureViewport reads #app, which fills the window and is padded by the safe-area insets.
func measureViewport() scene.Viewport {
	app, ratio := byID("app"), window.Get("devicePixelRatio").Float()
	box, style := app.Call("getBoundingClientRect"), window.Call("getComputedStyle", app)
	inset := func(side string) float64 {
		return math.Ceil(window.Call("parseFloat", style.Get("padding"+side)).Float() * ratio)
	}
	width, height := max(1, math.Round(box.Get("width").Float()*ratio)), max(1, math.Round(box.Get("height").Float()*ratio))
	sizeCanvas(width, height, ratio)
	left, top := inset("Left"), inset("Top")
	return scene.Viewport{Width: int(width), Height: int(height), Ratio: ratio,
		Safe: scene.Rect{X: left, Y: top, W: width - left - inset("Right"), H: height - top - inset("Bottom")}}
}

// sizeCanvas gives the canvas one pixel for each of the device's. Ebiten takes
// its size from the body's clientWidth and clientHeight on every resize event.
func sizeCanvas(width, height, ratio float64) {
	canvas := document.Call("querySelector", "canvas")
	canvas.Call("setAttribute", "aria-hidden", "true")
	canvas.Call("removeAttribute", "tabindex")
	canvas.Get("style").Set("cssText", fmt.Sprintf("width:%.4fpx;height:%.4fpx", width/ratio, height/ratio))
	for name, size := range map[string]float64{"clientWidth": width, "clientHeight": height} {
		object.Call("defineProperty", body, name, map[string]any{"value": size, "configurable": true})
	}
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
	observe(document.Call("querySelector", "canvas"), redraw)
}

// watchRatio waits for the pixel ratio to leave its present value.
func (p *Page) watchRatio() {
	query := media(fmt.Sprintf("(resolution: %vdppx)", window.Get("devicePixelRatio").Float()))
	query.Call("addEventListener", "change", callback(func(js.Value) {
		p.deviceChanged()
		p.watchRatio()
	}), map[string]any{"once": true})
}
