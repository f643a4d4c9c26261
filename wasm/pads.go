//go:build js

package wasm

import (
	"syscall/js"

	"game2048/ui/input"
	"game2048/wasm/bridge"
)

// listenToPads polls gamepads, which have no events, for as long as one is connected.
func (p *Page) listenToPads() {
	const interval = 12 // milliseconds
	var timer js.Value
	pads := map[int]*input.Pad{}
	poll := bridge.Callback(func(js.Value) {
		connected := connectedPads()
		if len(connected) == 0 {
			window.Call("clearInterval", timer)
		}
		for _, pad := range connected {
			index := pad.Get("index").Int()
			if pads[index] == nil {
				pads[index] = &input.Pad{}
			}
			for _, action := range pads[index].Read(stateOf(pad)) {
				p.run(func() { p.app.Do(action) })
			}
		}
	})
	bridge.On(window, "gamepadconnected", func(js.Value) {
		window.Call("clearInterval", timer)
		timer = window.Call("setInterval", poll, interval)
	})
}

// connectedPads finds none where the host's Permissions-Policy forbids them.
func connectedPads() (pads []js.Value) {
	_ = bridge.Try(func() {
		list := navigator.Call("getGamepads")
		for i := range list.Length() {
			if list.Index(i).Truthy() {
				pads = append(pads, list.Index(i))
			}
		}
	})
	return pads
}

func stateOf(pad js.Value) (state input.PadState) {
	const standardButtons = 16
	buttons, axes := pad.Get("buttons"), pad.Get("axes")
	for i := range min(buttons.Length(), standardButtons) {
		if buttons.Index(i).Get("pressed").Truthy() {
			state.Buttons |= 1 << i
		}
	}
	if axes.Length() >= 2 {
		state.Stick = input.Point{X: axes.Index(0).Float(), Y: axes.Index(1).Float()}
	}
	return state
}
