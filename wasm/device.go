//go:build js

package wasm

import (
	"strings"
	"syscall/js"

	"game2048/ui/host"
	"game2048/wasm/bridge"
)

const (
	darkQuery     = "(prefers-color-scheme: dark)"
	contrastQuery = "(prefers-contrast: more)"
	motionQuery   = "(prefers-reduced-motion: reduce)"
	touchQuery    = "(pointer: coarse)"
)

func media(query string) js.Value { return window.Call("matchMedia", query) }

func matches(query string) bool { return media(query).Get("matches").Bool() }

func (p *Page) device() host.Device {
	address, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	installed := matches("(display-mode: standalone)") || navigator.Get("standalone").Truthy()
	return host.Device{
		Languages:     goStrings(navigator.Get("languages")),
		Address:       address,
		Dark:          matches(darkQuery),
		MoreContrast:  matches(contrastQuery),
		ReducedMotion: matches(motionQuery),
		Touch:         matches(touchQuery),
		Keyboard:      p.keyboard || !matches(touchQuery),
		CanVibrate:    navigator.Get("vibrate").Truthy(),
		IOS:           onIOS(),
		InApp:         !installed && host.InApp(userAgent()),
		Installed:     installed,
	}
}

func userAgent() string { return navigator.Get("userAgent").String() }

// onIOS knows an iPad, which calls itself a Mac, by its touch screen.
func onIOS() bool {
	agent := userAgent()
	return strings.Contains(agent, "iPhone") || strings.Contains(agent, "Mac OS X") && navigator.Get("maxTouchPoints").Int() > 1
}

func (p *Page) deviceChanged() { p.run(func() { p.app.SetDevice(p.device()) }) }

func (p *Page) watchDevice() {
	changed := func(js.Value) { p.deviceChanged() }
	for _, query := range []string{darkQuery, contrastQuery, motionQuery, touchQuery} {
		bridge.On(media(query), "change", changed)
	}
	bridge.On(window, "languagechange", changed)
}
