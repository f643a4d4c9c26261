package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
)

func TestATapSoonAfterAFlickCounts(t *testing.T) {
	p := browser.Open(t, loneTile)
	board, undo := p.Box("#board"), p.Box("#undo").Centre()
	for i := range 16 {
		p.Swipe(board.Centre(), [4]float64{0, 130, 0, -130}[i%4], [4]float64{-130, 0, 130, 0}[i%4])
		p.Wait(`#moves[data-value="1"]`)
		time.Sleep(200 * time.Millisecond)
		p.TapAt(undo)
		if moves := p.Mirror().Moves; moves != 0 {
			t.Fatalf("tap %d was dropped", i+1)
		}
	}
}

// WebKit sends no click for a tap that reveals a control.
func TestNoControlIsHiddenUntilHovered(t *testing.T) {
	p := browser.Open(t, "")
	if !p.Is(`[...document.querySelectorAll("#app button:not([hidden]):not(.aside *)")].every((b) => b.checkVisibility({opacityProperty: true}))`) {
		t.Error("a button has no opacity")
	}
}

func TestTheSecondTapOfADoubleTapPressesNothingNew(t *testing.T) {
	long := coretest.Play(core.New(coretest.Square(6), 1), 400)
	p := browser.Options{Script: preload(t, append(finished(3), long)...)}.Open(t, "")
	own := p.Mirror()
	for _, c := range []struct{ first, double, then string }{
		{"", "#auto", "#consent-yes"},
		{"consent-no", "#menu", "#panel-menu"},
		{"open-history", inRow(2, "delete"), "#games li:nth-child(3):last-child"},
		{"", inRow(1, "resume"), "dialog:not([open])"},
		{"rules", "#preset-6x6", "dialog:not([open])"},
		{"today-daily daily-play", "#new", "#rules"},
	} {
		tap(p, strings.Fields(c.first)...)
		p.DoubleTap(c.double)
		if got := p.Mirror(); got != own || p.Count(c.then) != 1 {
			t.Fatalf("a double tap on %s leaves %+v, and %d of %s", c.double, got, p.Count(c.then), c.then)
		}
	}
}

func TestTenQuickTapsUndoTenMoves(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	circle(p, 20)
	moves, undo := p.Mirror().Moves, p.Box("#undo").Centre()
	for range 10 {
		p.TapAt(undo)
	}
	if got := p.Mirror().Moves; got != moves-10 {
		t.Errorf("%d moves became %d", moves, got)
	}
}

func TestAZoomMadeInAPanelCanBeUndoneOnTheBoard(t *testing.T) {
	p, middle := browser.Open(t, "#open=settings"), browser.Point{X: 160, Y: 300}
	p.Pinch(middle, 40, 200)
	p.WaitFor("visualViewport.scale > 1.5")
	p.Press("Escape")
	p.Wait("dialog:not([open])")
	for range 2 {
		p.Pinch(middle, 280, 30)
	}
	p.WaitFor("visualViewport.scale === 1")
	p.Frame()
	p.Pinch(middle, 40, 200)
	if p.Mirror().Moves != 0 || p.Is("visualViewport.scale !== 1") {
		t.Error("two thumbs on the board zoomed it, or moved")
	}
}

func TestBackClosesAPanelAndThenAReplay(t *testing.T) {
	p := browser.Options{Script: preload(t, finished(1)...)}.Open(t, "")
	end := p.Mirror()
	tap(p, "replay", "menu")
	p.Run("history.back()")
	p.Wait("body:not([data-panel]) #scrubber")
	p.Run("history.back()")
	p.Wait("#replay")
	wantMirror(t, p, end)
}

// On iOS any entry turns on the edge swipe.
func TestAnIPhoneGetsNoHistoryEntry(t *testing.T) {
	p := browser.Options{UserAgent: "iPhone Safari/604.1", Script: preload(t, finished(1)...)}.Open(t, "")
	entries := func() int { return len(browser.Call(p, page.GetNavigationHistory, cdp.Empty{}).Entries) }
	before := entries()
	tap(p, "replay", "menu")
	if after := entries(); after != before {
		t.Errorf("%d entries became %d", before, after)
	}
}

func TestTilesLeanWithTheFinger(t *testing.T) {
	p := browser.Options{Script: watchCanvas}.Open(t, loneTile)
	p.Wait("body[data-canvas]")
	cell := cellBoxes(p)[5]
	beside := func() theme.Color { return pixelAt(restingBoard(p), cell.X+cell.Width+2, cell.Centre().Y) }
	atRest, from := beside(), p.Box("#board").Centre()
	p.Touch("touchStart", from)
	p.Touch("touchMove", browser.Point{X: from.X + 70, Y: from.Y})
	leaning := beside()
	p.Touch("touchMove", from)
	p.Touch("touchEnd")
	if leaning == atRest || beside() != atRest || p.Mirror().Moves != 0 {
		t.Errorf("beside the tile it is %v at rest and %v under the finger, and after the lift %v", atRest, leaning, beside())
	}
}
