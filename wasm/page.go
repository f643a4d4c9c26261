//go:build js

// Package wasm is the page, through syscall/js: it passes events to the App and
// shows its views. It makes no decision about the game.
package wasm

import (
	"fmt"
	"math/rand/v2"
	"syscall/js"
	"time"

	"game2048/ui"
	"game2048/ui/scene"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	body      = document.Get("body")
)

// A Page is the App's Host and the canvas's Source.
type Page struct {
	app      *ui.App
	view     *ui.View
	dom      *dom // nil until the first frame, while the loader shows
	noCanvas bool
	worker   js.Value

	queue  []func() // events that came while the App was busy with the first
	alarm  alarm
	frames frames
}

// Open starts the game, behind the loader until Run.
func Open() *Page {
	p := &Page{noCanvas: !claimCanvas()}
	p.alarm.ring = callback(func(js.Value) {
		p.alarm.at = time.Time{}
		p.run(p.app.Tick)
	})
	p.frames = newFrames()
	p.run(func() { p.app = ui.Start(p, localStorage{}, p.measure()) })
	p.followLink()
	p.listen()
	return p
}

// run gives the App one event at a time. Showing a view can raise more events,
// as when a focused field is removed, and those wait their turn.
func (p *Page) run(event func()) {
	if p.queue = append(p.queue, event); len(p.queue) > 1 {
		return
	}
	for i := 0; i < len(p.queue); i++ {
		p.queue[i]()
	}
	clear(p.queue)
	p.queue = p.queue[:0]
}

// Now implements ui.Host.
func (*Page) Now() time.Time { return time.Now() }

// Random implements ui.Host.
func (*Page) Random() uint64 { return rand.Uint64() }

// Show implements ui.Host.
func (p *Page) Show(view *ui.View) {
	if p.view == nil || !view.Screen.Same(p.view.Screen) {
		p.frames.request()
	}
	p.view = view
	p.alarm.set(view.Alarm)
	if p.dom != nil {
		p.dom.show(view)
	}
}

// Screen implements canvas.Source.
func (p *Page) Screen() *scene.Screen { return p.view.Screen }

// Idle implements canvas.Source.
func (p *Page) Idle() { p.frames.wait() }

// Drawn implements canvas.Source. The first call takes the loader away.
func (p *Page) Drawn() {
	p.frames.wanted = false
	if p.dom == nil {
		p.dom = newDOM(func() { p.run(p.app.ClosePanels) })
		p.run(func() { p.dom.show(p.view) })
	}
}

// Run draws the canvas for as long as it can, and then goes on with the mirror
// alone. It never returns.
func (p *Page) Run(draw func() error) {
	if !p.noCanvas { // an Ebiten that has failed to start panics on the next resize
		window.Get("console").Call("error", fmt.Sprint("The canvas has stopped: ", draw()))
	}
	p.noCanvas = true
	p.deviceChanged()
	p.Drawn()
	select {}
}

// An alarm is the App's one timer.
type alarm struct {
	at    time.Time
	ring  js.Func
	timer js.Value
}

func (a *alarm) set(at time.Time) {
	if at.Equal(a.at) {
		return
	}
	window.Call("clearTimeout", a.timer)
	if a.at = at; !at.IsZero() {
		a.timer = window.Call("setTimeout", a.ring, time.Until(at).Milliseconds()+1)
	}
}
