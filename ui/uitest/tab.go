// Package uitest plays the whole app in plain Go tests, behind a fake host and by the page's ids.
package uitest

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/save"
	"game2048/core/save/savetest"
	"game2048/ui"
	"game2048/ui/host"
	"game2048/ui/input"
	m "game2048/ui/markup"
	"game2048/ui/session"
)

// A Tab is an App and its host.
type Tab struct {
	*ui.App
	T       testing.TB
	Storage *savetest.Storage
	Device  host.Device
	Time    time.Time // in the device's zone
	View    *ui.View
	// Coach answers for the worker. At first it likes left, then down, then right, and dreads up.
	Coach func(coach.Question) []coach.Advice

	// What the app has asked of the host.
	File        []byte       // the last download
	Shared      host.Message // the last shared, or copied as its Text
	Vibrations  []time.Duration
	Sounds      [][]host.Tone
	Persisted   int
	CoachStarts int

	question []byte // not yet answered
	random   *rand.Rand
}

var tabsOpened atomic.Uint64

// Open starts the game on a phone with an empty storage, at noon on 2027-01-02, and follows a link if there is one.
func Open(t testing.TB, link string) *Tab {
	blank := &Tab{
		T: t, Storage: savetest.New(), Time: time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC), Coach: leftLover,
		Device: host.Device{Address: "https://example.org/2048/", Touch: true, CanVibrate: true},
	}
	return blank.Start(blank.Storage, "", link)
}

// Reopen starts another tab on the same storage. The first gets no warning.
func (p *Tab) Reopen() *Tab { return p.Start(p.Storage, "", "") }

// Reload is Reopen in the same tab, which is warned and remembers its game.
func (p *Tab) Reload() *Tab {
	p.Hide()
	return p.Start(p.Storage, p.View.Game, "")
}

// Start is Reopen with all that a page gives the app.
func (p *Tab) Start(storage save.Storage, game, link string) *Tab {
	next := &Tab{T: p.T, Storage: p.Storage, Device: p.Device, Time: p.Time, Coach: p.Coach, random: rand.New(rand.NewPCG(tabsOpened.Add(1), 0))}
	next.App = ui.Start(ui.Setup{Host: fakeHost{next}, Show: func(v *ui.View) { next.View = v }, Storage: storage, Device: p.Device, Game: game, Link: link})
	return next
}

// Wait lets time pass, ringing every alarm on the way.
func (p *Tab) Wait(d time.Duration) {
	end := p.Time.Add(d)
	for rings := 0; !p.View.Alarm.IsZero() && !p.View.Alarm.After(end); rings++ {
		if rings > 100_000 {
			p.T.Fatal("the alarm keeps ringing")
		}
		if p.View.Alarm.After(p.Time) {
			p.Time = p.View.Alarm.In(p.Time.Location())
		}
		p.Tick()
	}
	p.Time = end
}

// Keys presses keys by their codes, each typing its letter.
func (p *Tab) Keys(codes ...string) {
	for _, code := range codes {
		p.Press(input.Key{Code: code, Name: strings.TrimPrefix(code, "Key")})
	}
}

// Move swipes.
func (p *Tab) Move(d core.Direction) { p.Do(input.Action{Verb: input.Move, Direction: d}) }

// Play makes n more moves by trying the directions in turn, or as many as the game allows.
func (p *Tab) Play(n int) {
	for i, end := 0, p.Number("moves")+n; p.Number("moves") < end && p.View.State == session.Playing; i++ {
		p.Move(core.Direction(i % 4))
	}
}

// Find returns an element that the player can reach.
func (p *Tab) Find(id string) *m.Node {
	p.T.Helper()
	node := p.View.Find(id)
	if node == nil {
		p.T.Fatalf("there is no #%s", id)
	}
	return node
}

// Click presses buttons.
func (p *Tab) Click(ids ...string) {
	p.T.Helper()
	for _, id := range ids {
		p.Fill(id, "")
	}
}

// Fill gives a field a value.
func (p *Tab) Fill(id, value string) {
	p.T.Helper()
	if p.Find(id).On == nil {
		p.T.Fatalf("#%s does nothing", id)
	}
	p.Edit(id, value)
}

// Set changes a setting through its panel.
func (p *Tab) Set(setting, value string) {
	p.T.Helper()
	p.Click("menu", "open-settings")
	p.Fill("set-"+setting, value)
	p.Back()
}

// Library is another view of the storage.
func (p *Tab) Library() *save.Library { return save.Open(p.Storage, fakeHost{p}.Now, 0) }

// Link is the fragment of what was last shared or copied.
func (p *Tab) Link() string {
	_, fragment, _ := strings.Cut(p.Shared.Plain(), p.Device.Address)
	return strings.TrimSpace(fragment)
}

// Number is the data-value of an element, in the dialog or on the screen behind it.
func (p *Tab) Number(id string) int {
	p.T.Helper()
	node := p.View.Head.Find(id)
	if node == nil {
		node = p.Find(id)
	}
	value, _ := node.Attr("data-value")
	n, _ := strconv.Atoi(value)
	return n
}
