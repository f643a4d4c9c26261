package e2e

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/scripts/internal/browser"
)

const loneTile = "#board=0000050000000000&seed=1"

var swipes = flag.Int("swipes", 150, "how many finger swipes to make back to back")

// Real events go as fast as the browser acknowledges them. Exact gaps, shorter
// than that, need events made in the page.
func TestFastInputIsAllPlayedInOrderOnASlowDevice(t *testing.T) {
	link := "#seed=7&board=b" + strings.Repeat("0", 63) // past the goal, so that no win interrupts
	imported, err := exchange.ParseLink(link, 0)
	browser.Check(t, err)
	p, game := browser.Open(t, link), imported.Game
	random, board := rand.New(rand.NewPCG(1, 1)), p.Box("#board")
	next := func(n int) (directions []int) {
		for range n {
			directions = append(directions, random.IntN(4))
			_ = game.Move(core.Direction(directions[len(directions)-1])) // a blocked move changes neither
		}
		return directions
	}
	for _, d := range next(200) {
		p.Press(browser.Arrows[d])
	}
	for _, d := range next(*swipes) {
		swipe(p, board, core.Direction(d))
	}
	wantGame(t, p, game)
	p.Throttle(4)
	for _, gap := range []int{0, 5, 16} {
		for _, flicks := range []bool{false, true} {
			p.Run(scripts.Call("burst", next(200), flicks, gap))
			wantGame(t, p, game)
		}
	}
}

func TestKeysGoByPositionAndLeaveTheBrowserItsOwn(t *testing.T) {
	p := browser.Options{Desktop: true}.Open(t, loneTile)
	p.Run(`addEventListener("keydown", (e) => { globalThis.cancelled = e.defaultPrevented; })`)
	azerty := browser.Key{Code: "KeyW", Key: "z"}
	p.Hold(azerty, 0)
	waitText(p, "#status", "Moved up")
	azerty.Modifiers = p.Key("Ctrl+z").Modifiers
	p.Hold(azerty, 0)
	p.Hold(p.Key("ArrowRight"), 10)
	if moves := p.Mirror().Moves; moves != 1 || !p.Is("cancelled") {
		t.Errorf("an undo and a held arrow leave %d moves", moves)
	}
	for _, chord := range []string{"F6", "Ctrl+=", "Ctrl+0", "Tab"} {
		p.Press(chord)
		if p.Is("cancelled") {
			t.Errorf("%s was taken from the browser", chord)
		}
	}
	if !p.Is(`document.activeElement.closest("#desk")`) {
		t.Error("Tab does not lead from the board to the controls under it")
	}
}

func TestOnlyASwipeMovesAndNothingScrolls(t *testing.T) {
	p := browser.Open(t, loneTile)
	a, b, button := browser.Point{X: 60, Y: 130}, browser.Point{X: 250, Y: 300}, p.Box("#new").Centre()
	moves := 0
	for _, c := range []struct {
		name    string
		gesture func()
		moves   int
	}{
		{"a long drag down", func() { p.Swipe(a, 0, 200) }, 1},
		{"a swipe from New game", func() { p.Swipe(button, -30, 0) }, 1},
		{"a mouse drag inside New game", func() { p.Drag(button, browser.Point{X: button.X + 20, Y: button.Y}) }, 1},
		{"a swipe from a disabled button", func() { p.Swipe(p.Box("#redo").Centre(), 0, -100) }, 1},
		{"a swipe onto New game", func() { p.Swipe(browser.Point{X: button.X, Y: 200}, 0, button.Y-200) }, 1},
		{"a wobbly tap", func() { p.Swipe(a, 9, 9) }, 0},
		{"a cancelled touch, then a tap elsewhere", func() {
			p.Touch("touchStart", a)
			p.Touch("touchCancel")
			p.Swipe(b, 0, 0)
		}, 0},
		{"two fingers", func() {
			p.Touch("touchStart", a, b)
			p.Touch("touchMove", browser.Point{X: 160, Y: 120}, b)
			p.Touch("touchEnd")
		}, 0},
	} {
		c.gesture()
		moves += c.moves
		if p.Mirror().Moves != moves || p.Is("scrollY || scrollX || visualViewport.scale !== 1") {
			t.Fatalf("after %s: %+v, want %d moves and no scroll", c.name, p.Mirror(), moves)
		}
	}
}

func TestAGamepadIsPolledOnlyWhileConnected(t *testing.T) {
	p := browser.Options{Desktop: true, Script: scripts.Call("gamepad")}.Open(t, loneTile)
	p.Wait("body[data-canvas]")
	wantNoPolls := func(when string) {
		time.Sleep(300 * time.Millisecond)
		p.Run("pad.polls = 0")
		time.Sleep(300 * time.Millisecond)
		if polls := browser.Eval[int](p, "pad.polls"); polls > 0 {
			t.Errorf("%d polls %s", polls, when)
		}
	}
	wantNoPolls("before it is connected")
	p.Run("pad.plug(true); pad.buttons[14].pressed = true")
	waitText(p, "#status", "Moved left")
	p.Run("pad.axes[1] = 1")
	waitText(p, "#status", "Moved down")
	p.Run("pad.plug(false)")
	wantNoPolls("after it has gone")
	if moves := p.Mirror().Moves; moves != 2 {
		t.Errorf("a held button and a held stick made %d moves", moves)
	}
}
