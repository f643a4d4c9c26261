//go:build js

// Package stage keeps the board's place in the page.
package stage

import (
	"math"
	"strconv"
	"syscall/js"

	"game2048/core"
	"game2048/ui/scene"
	"game2048/wasm/bridge"
)

// A Stage lays out the board inside its element.
type Stage struct {
	element js.Value
	size    core.Size
}

// New takes charge of an element whose size the page's CSS decides.
func New(element js.Value) *Stage {
	s := &Stage{element: element}
	js.Global().Get("ResizeObserver").New(bridge.Callback(func(js.Value) { s.measure() })).Call("observe", element)
	return s
}

// Show makes the board look like the picture.
func (s *Stage) Show(picture *scene.Picture) {
	if picture.Board.Size != s.size {
		s.size = picture.Board.Size
		s.measure()
	}
}

func (s *Stage) measure() {
	if !s.size.Valid() {
		return
	}
	box, ratio := s.element.Call("getBoundingClientRect"), js.Global().Get("devicePixelRatio").Float()
	grid := scene.Fit(s.size, math.Round(box.Get("width").Float()*ratio), math.Round(box.Get("height").Float()*ratio))
	for name, length := range map[string]float64{"--side": grid.Side, "--gap": grid.Gap, "--left": grid.Left, "--top": grid.Top} {
		s.element.Get("style").Call("setProperty", name, strconv.Itoa(int(length/ratio*1000))+"e-3px")
	}
}
