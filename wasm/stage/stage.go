//go:build js

// Package stage keeps the board's place in the page. It measures it, gives the
// table its geometry, and lays the renderer's canvas over the table whenever that
// can draw. It asks for frames only while the picture changes.
package stage

import (
	"math"
	"strconv"
	"syscall/js"
	"time"

	"game2048/core"
	"game2048/ui/scene"
	"game2048/wasm/bridge"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// A Stage shows pictures in an element.
type Stage struct {
	element  js.Value
	renderer *renderer
	scene    scene.Scene
	size     core.Size
	grid     scene.Grid

	frameAsked bool
	onFrame    js.Func
}

// New takes charge of an element whose size the page's CSS decides.
func New(element js.Value) *Stage {
	s := &Stage{element: element}
	s.renderer = newRenderer(element, s.fitCanvas)
	s.onFrame = bridge.Callback(func(js.Value) {
		s.frameAsked = false
		s.draw()
	})
	window.Get("ResizeObserver").New(bridge.Callback(func(js.Value) { s.measure() })).Call("observe", element)
	s.watchRatio()
	return s
}

// Show makes the canvas look like the picture from the next frame on. It does
// nothing if the picture is the same as the last.
func (s *Stage) Show(picture *scene.Picture) {
	if !s.scene.Show(picture, time.Now()) {
		return
	}
	if picture.Board.Size != s.size {
		s.size = picture.Board.Size
		s.measure()
	}
	s.askForFrame()
}

func (s *Stage) askForFrame() {
	if !s.frameAsked && s.renderer.canDraw() {
		s.frameAsked = true
		window.Call("requestAnimationFrame", s.onFrame)
	}
}

func (s *Stage) draw() {
	if !s.renderer.canDraw() || !s.size.Valid() {
		return
	}
	frame, moving := s.scene.Paint(time.Now())
	drawn := s.renderer.draw(frame)
	if moving || !drawn {
		s.askForFrame()
	}
}

// measure lays the board out anew, for the table and the canvas alike.
func (s *Stage) measure() {
	if !s.size.Valid() {
		return
	}
	box, ratio := s.element.Call("getBoundingClientRect"), window.Get("devicePixelRatio").Float()
	// Whole CSS pixels, because some browsers would stretch the canvas to them.
	pixels := func(side string) float64 { return max(1, math.Round(math.Round(box.Get(side).Float())*ratio)) }
	grid := scene.Fit(s.size, pixels("width"), pixels("height"), ratio)
	if grid == s.grid {
		return
	}
	s.grid = grid
	s.scene.Place(grid)
	set := func(name string, length float64) {
		s.element.Get("style").Call("setProperty", name, strconv.Itoa(int(math.Ceil(length/ratio*1000)))+"e-3px")
	}
	set("--board-width", grid.Width)
	set("--board-height", grid.Height)
	set("--left", grid.Left)
	set("--top", grid.Top)
	set("--side", grid.Side)
	set("--gap", grid.Gap)
	s.fitCanvas()
}

// fitCanvas gives the canvas one pixel for each of the device's, and draws at once
// so that it is never seen blank.
func (s *Stage) fitCanvas() {
	if s.renderer.canDraw() {
		s.renderer.resize(max(1, s.grid.Width), max(1, s.grid.Height))
		s.draw()
	}
}

// watchRatio waits for the pixel ratio to leave its present value.
func (s *Stage) watchRatio() {
	ratio := window.Call("String", window.Get("devicePixelRatio")).String()
	var changed js.Func
	changed = bridge.Callback(func(js.Value) {
		changed.Release()
		s.measure()
		s.watchRatio()
	})
	window.Call("matchMedia", "(resolution: "+ratio+"dppx)").Call("addEventListener", "change", changed, map[string]any{"once": true})
}
