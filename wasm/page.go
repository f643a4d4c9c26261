//go:build js

// Package wasm is the page, through syscall/js: it passes events to the App and
// shows its views. It makes no decision about the game.
package wasm

import (
	"math/rand/v2"
	"syscall/js"
	"time"

	"game2048/ui"
	"game2048/wasm/bridge"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	body      = document.Get("body")
)

func byID(id string) js.Value { return document.Call("getElementById", id) }

// closest finds the element around an event's target that the selector matches, or null.
func closest(event js.Value, selector string) js.Value {
	target := event.Get("target")
	if !target.Get("closest").Truthy() {
		return js.Null() // the window or the document
	}
	return target.Call("closest", selector)
}

func within(event js.Value, selector string) bool { return closest(event, selector).Truthy() }

// A Page is the App's host.
type Page struct {
	app   *ui.App
	queue []func() // events that came while the App was busy with the first

	dom      *dom
	back     *backButton
	alarm    *alarm
	keyboard bool // a key has been pressed
	worker   js.Value
	speaker
}

// Open starts the game, which takes the loader away.
func Open() {
	p := &Page{}
	goBack := func() { p.run(p.app.Back) }
	p.dom, p.back = newDOM(goBack), newBackButton(goBack)
	p.alarm = newAlarm(func() { p.run(p.app.Tick) })
	link := takeLink()
	p.run(func() {
		p.app = ui.Start(ui.Setup{Host: p, Show: p.show, Storage: localStorage, Device: p.device(), Game: tabGame(), Link: link})
	})
	p.listenToKeys()
	p.listenToPointers()
	p.listenToPads()
	p.listenToFiles()
	p.listenToLifecycle()
	p.watchDevice()
	p.openJournal()
}

// run gives the App one event at a time. Showing a view can raise more events,
// as when a focused field is removed, and those wait their turn.
func (p *Page) run(event func()) {
	p.queue = append(p.queue, event)
	if len(p.queue) > 1 {
		return
	}
	for i := 0; i < len(p.queue); i++ {
		p.queue[i]()
	}
	clear(p.queue)
	p.queue = p.queue[:0]
}

func (p *Page) show(view *ui.View) {
	p.alarm.set(view.Alarm)
	p.back.arm(view.Closable)
	remember(&p.dom.shown, view)
	p.dom.show(view)
}

// Now implements host.Host.
func (p *Page) Now() time.Time { return p.Local(time.Now()) }

// Local implements host.Host. Go's own zone for the browser is one fixed offset.
func (*Page) Local(t time.Time) time.Time {
	minutesWest := window.Get("Date").New(t.UnixMilli()).Call("getTimezoneOffset").Int()
	return t.In(time.FixedZone("", -60*minutesWest))
}

// Random implements host.Host.
func (*Page) Random() uint64 { return rand.Uint64() }

// An alarm is the App's one timer.
type alarm struct {
	at    time.Time
	ring  js.Func
	timer js.Value
}

func newAlarm(ring func()) *alarm {
	a := &alarm{}
	a.ring = bridge.Callback(func(js.Value) {
		a.at = time.Time{}
		ring()
	})
	return a
}

func (a *alarm) set(at time.Time) {
	if at.Equal(a.at) {
		return
	}
	a.at = at
	window.Call("clearTimeout", a.timer)
	if !at.IsZero() {
		a.timer = window.Call("setTimeout", a.ring, time.Until(at).Milliseconds()+1)
	}
}
