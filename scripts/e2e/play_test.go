package e2e

import (
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
)

const everyTile = "#board=123456789abcdefi&seed=1"

func TestAWholeGameIsDrawnSavedAndUndone(t *testing.T) {
	p := browser.Options{Script: countFrames}.Open(t, "#seed=7&size=3x3")
	game := core.New(coretest.Square(3), 7)
	wantPixels(t, p, theme.Light)
	for d := core.Up; !game.Over(); d = (d + 1) % 4 {
		p.Press(browser.Arrows[d])
		_ = game.Move(d) // a blocked move changes neither
	}
	wantGame(t, p, game)
	wantPixels(t, p, theme.Light)
	end := p.Mirror()
	if end.State != "over" || end.Best != end.Score || p.Is("location.hash") {
		t.Fatalf("the game ends as %+v", end)
	}
	p.Reload()
	wantMirror(t, p, end)
	tap(p, "undo")
	p.Press("Ctrl+z", "Meta+z", "Ctrl+Shift+Z")
	game.Seek(game.Len() - 2)
	wantGame(t, p, game)
	wantPixels(t, p, theme.Light)
	tap(p, "redo", "redo", "new", "undo")
	wantMirror(t, p, end)
}

func TestWinningAsksOnceAndTakesTheFocus(t *testing.T) {
	p := browser.Options{Script: countFrames}.Open(t, "#board=aa00000000000000&seed=1")
	banner := func() theme.Color {
		box := p.Box("#message")
		return colourAt(still(p), int(box.X+12), int(box.Centre().Y))
	}
	p.Press("ArrowLeft")
	if got := p.Mirror(); got.State != "won" || !got.Won || banner() != theme.Light.Tile(7).Fill {
		t.Fatalf("got %+v over %v", got, banner())
	}
	p.Press("Enter")
	p.Reload()
	if got := p.Mirror(); got.State != "playing" || !got.Won || banner() != theme.Light.Page.Fill {
		t.Errorf("got %+v over %v", got, banner())
	}
}

func TestABadLinkIsNamedAndAGoodOneWorksWithoutAReload(t *testing.T) {
	p := browser.Open(t, "#seed=7")
	circle(p, 8)
	game := p.Mirror()
	p.Go("#seed=x")
	waitText(p, "#notice", "seed")
	tap(p, "dismiss")
	wantMirror(t, p, game)
	p.Go("#board=" + strings.Repeat("01", 6) + "&size=3x4")
	if rows := p.Count("#board tr"); rows != 3 || p.Mirror().Board != "010101010101" || p.Is("location.hash") {
		t.Errorf("%d rows show %+v", rows, p.Mirror())
	}
}

func TestSharpAtEveryRatioAndAfterAZoom(t *testing.T) {
	p := browser.Options{Script: countFrames}.Open(t, everyTile)
	for _, screen := range [][3]int{{360, 600, 3}, {844, 390, 2}, {1100, 700, 1}, {320, 568, 2}} {
		p.Resize(screen[0], screen[1], float64(screen[2]))
		p.WaitFor(`document.querySelector("canvas").width === innerWidth * devicePixelRatio`)
		wantPixels(t, p, theme.Light)
	}
	wantPixels(t, browser.Options{Script: countFrames, Width: 803, Height: 571, ForcedScale: 1.25, Desktop: true}.Open(t, everyTile), theme.Light)
}

func TestNothingIsDrawnWhileNothingChanges(t *testing.T) {
	p := browser.Options{Script: countFrames}.Open(t, "#seed=7")
	circle(p, 4)
	still(p)
	before := browser.Eval[int](p, "frameCount")
	p.Press("b", "x", "Tab")
	time.Sleep(time.Second)
	if frames := browser.Eval[int](p, "frameCount") - before; frames != 0 {
		t.Errorf("%d frames in an idle second", frames)
	}
}

func TestWithoutWebGLTheMirrorIsTheGame(t *testing.T) {
	p := browser.Options{Script: "HTMLCanvasElement.prototype.getContext = () => null"}.Open(t, "#board=5500000000000000&seed=1")
	p.Resize(400, 600, 0)
	p.Frame()
	p.Swipe(p.Box("#board").Centre(), -60, 0)
	p.Frame()
	cell := p.Box("#board td")
	if got := colourAt(p.Screenshot(), int(cell.X+8), int(cell.Y+8)); got != theme.Light.Tile(6).Fill || p.Text("#board td") != "64" {
		t.Errorf("the first cell shows %q on %v", p.Text("#board td"), got)
	}
	if faults := p.AxeViolations(); len(faults) > 0 {
		t.Error(faults)
	}
}
