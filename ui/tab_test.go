package ui_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/core/save/savetest"
	"game2048/ui"
	m "game2048/ui/markup"
	"game2048/ui/scene"
)

// A tab is an App and its Host, played through the same ids as the page.
type tab struct {
	*ui.App
	t       testing.TB
	storage *savetest.Storage
	device  ui.Device
	now     time.Time
	random  *rand.Rand
	view    *ui.View

	file        []byte // the last download
	copied      string
	vibrations  int
	persisted   int
	coachStarts int
	question    []byte // not yet answered
}

var tabsOpened uint64

func phone(width, height int, ratio float64) ui.Device {
	w, h := float64(width)*ratio, float64(height)*ratio
	return ui.Device{
		Viewport: scene.Viewport{Width: int(w), Height: int(h), Ratio: ratio, Safe: scene.Rect{W: w, H: h}},
		Zone:     time.UTC, Address: "https://example.org/2048/", Touch: true, CanVibrate: true,
	}
}

// open starts the game on an empty storage, and follows a link if there is one.
func open(t testing.TB, link string) *tab {
	p := (&tab{t: t, storage: savetest.New(), device: phone(390, 844, 2), now: time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)}).reopen()
	if link != "" {
		p.OpenLink(link)
	}
	return p
}

// reopen starts another tab on the same storage. The first gets no warning.
func (p *tab) reopen() *tab {
	tabsOpened++
	next := &tab{t: p.t, storage: p.storage, device: p.device, now: p.now, random: rand.New(rand.NewPCG(tabsOpened, 0))}
	next.App = ui.Start(next, p.storage, p.device)
	return next
}

func (p *tab) Now() time.Time                 { return p.now }
func (p *tab) Random() uint64                 { return p.random.Uint64() }
func (p *tab) Show(view *ui.View)             { p.view = view }
func (p *tab) Download(_ string, data []byte) { p.file = data }
func (p *tab) PickFile()                      {}
func (p *tab) Share(text string)              { p.copied = text }
func (p *tab) Copy(text string)               { p.copied = text }
func (p *tab) Vibrate()                       { p.vibrations++ }
func (p *tab) Persist()                       { p.persisted++ }
func (p *tab) StartCoach()                    { p.coachStarts++ }
func (p *tab) AskCoach(question []byte)       { p.question = question }

// wait lets time pass, ringing every alarm on the way.
func (p *tab) wait(d time.Duration) {
	end := p.now.Add(d)
	for rings := 0; !p.view.Alarm.IsZero() && !p.view.Alarm.After(end); rings++ {
		if rings > 100_000 {
			p.t.Fatal("the alarm keeps ringing")
		}
		if p.view.Alarm.After(p.now) {
			p.now = p.view.Alarm
		}
		p.Tick()
	}
	p.now = end
}

// press sends keys by their codes, each typing its letter.
func (p *tab) press(codes ...string) {
	for _, code := range codes {
		p.Press(ui.Key{Code: code, Name: strings.TrimPrefix(code, "Key")})
	}
}

var arrows = [4]string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}

// play makes n more moves, or as many as the game allows.
func (p *tab) play(n int) {
	for i, end := 0, p.number("moves")+n; p.number("moves") < end && p.view.State == ui.Playing; i++ {
		p.press(arrows[i%4])
	}
}

func (p *tab) find(id string) *m.Node {
	p.t.Helper()
	node := p.view.Find(id)
	if node == nil {
		p.t.Fatalf("there is no #%s", id)
	}
	return node
}

func (p *tab) click(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.edit(id, "")
	}
}

func (p *tab) edit(id, value string) {
	p.t.Helper()
	if p.find(id).On == nil {
		p.t.Fatalf("#%s does nothing", id)
	}
	p.Edit(id, value)
}

func (p *tab) set(setting, value string) {
	p.t.Helper()
	p.click("menu", "open-settings")
	p.edit("set-"+setting, value)
	p.ClosePanels()
}

func (p *tab) number(id string) int {
	n, _ := strconv.Atoi(p.view.Mirror.Find(id).Text)
	return n
}

func (p *tab) board() core.Board { return p.view.Screen.Board }

// seen is what must survive a reload.
type seen struct {
	board              string
	score, best, moves int
	state              ui.State
	won                bool
}

func (p *tab) seen() seen {
	return seen{p.board().String(), p.number("score"), p.number("best"), p.number("moves"), p.view.State, p.view.Won}
}

func (p *tab) want(want seen) {
	p.t.Helper()
	if got := p.seen(); got != want {
		p.t.Fatalf("the page shows %+v, want %+v", got, want)
	}
}

func (p *tab) contains(text string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			p.t.Errorf("%q lacks %q", text, part)
		}
	}
}

func (p *tab) notice() string { return text(p.view.Notices) }

func (p *tab) library() *save.Library { return save.Open(p.storage, p.Now, 0) }

// link is the fragment of what was last shared.
func (p *tab) link() string { return strings.TrimPrefix(p.copied, p.device.Address) }

func walk(n *m.Node, visit func(*m.Node)) {
	if n != nil {
		visit(n)
		for _, child := range n.Children {
			walk(child, visit)
		}
	}
}

// text joins the texts under a node with spaces.
func text(n *m.Node) string {
	var texts []string
	walk(n, func(n *m.Node) { texts = append(texts, strings.Fields(n.Text)...) })
	return strings.Join(texts, " ")
}
