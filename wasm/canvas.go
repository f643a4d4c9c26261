//go:build js

package wasm

import (
	"fmt"
	"math"
	"syscall/js"

	"game2048/ui/scene"
)

// canvas is the element that Ebiten adds before main runs.
func canvas() js.Value { return document.Call("querySelector", "canvas") }

// claimCanvas reports whether there is WebGL2, and must come before Ebiten
// starts. The first request for a context fixes its options, and the default
// multisampling would double the work of a frame for shapes that are already smooth.
func claimCanvas() bool {
	canvas().Call("setAttribute", "aria-hidden", "true")
	canvas().Call("removeAttribute", "tabindex")
	return canvas().Call("getContext", "webgl2", map[string]any{"antialias": false, "depth": false}).Truthy()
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
	canvas().Get("style").Set("cssText", fmt.Sprintf("width:%.4fpx;height:%.4fpx", width/ratio, height/ratio))
	for name, size := range map[string]float64{"clientWidth": width, "clientHeight": height} {
		object.Call("defineProperty", body, name, map[string]any{"value": size, "configurable": true})
	}
}
