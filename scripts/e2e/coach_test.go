package e2e

import (
	"testing"

	"game2048/core"
	"game2048/scripts/internal/browser"
)

func TestTheCoachHintsAndPlays(t *testing.T) {
	// Only the two 2s can move.
	p := browser.Open(t, "#board=8765345687651134&seed=1")
	awaitHint(p)
	if hint := p.Attr("#board", "data-hint"); hint != "left" && hint != "right" {
		t.Errorf("the hint is %s", hint)
	}
	waitText(p, "#status", "Hint: move")

	p.Go("#seed=7")
	tap(p, "auto", "pace", "pace")
	p.WaitFor(`document.getElementById("moves").dataset.value > 300`)
	p.Press("x")
	stopped := p.Mirror()
	p.Reload()
	if p.Mirror() != stopped || stopped.Best != 0 || stopped.State != "playing" {
		t.Errorf("stopped at %+v, reopened on %+v", stopped, p.Mirror())
	}
}

func TestAnalysisShowsChancesClearOfTheBoardAndOpensASideLine(t *testing.T) {
	game := finished(1)[0]
	p := browser.Options{Script: preload(t, game)}.Open(t, "")
	tap(p, "replay", "redo", "analyse")
	for _, screen := range [][2]int{{1440, 900}, {320, 568}} {
		p.Resize(screen[0], screen[1], 0)
		p.Frame()
		p.Wait(`#board[data-target="2048"][data-chances]`)
		board, chances := p.Box("#board"), p.Box("#chances")
		if beside := chances.X >= board.X+board.Width; beside != (screen[0] > screen[1]) || !beside && chances.Y < board.Y+board.Height {
			t.Errorf("on %v the board is %+v and the chances %+v", screen, board, chances)
		}
	}
	main := p.Mirror()
	for d := game.Direction(1) + 1; p.Count("#main-line") == 0; d++ {
		swipe(p, p.Box("#board"), d%4)
	}
	p.Wait("#board[data-chances]")
	tap(p, "main-line")
	wantMirror(t, p, main)
}

func TestGuidedPlayWarnsOfAThrowAndTakesItBack(t *testing.T) {
	// Left fills the board for good; up merges the 16s.
	p := browser.Open(t, "#board=a987045674356547&seed=1")
	start := p.Mirror()
	tap(p, "menu", "open-learn", "learn-guide")
	swipe(p, p.Box("#board"), core.Left)
	tap(p, "guide-undo")
	if got := p.Mirror(); got.Board != start.Board || p.Attr("#board", "data-hint") == "left" || p.Text("#message") == "" {
		t.Errorf("got %+v under %q", got, p.Text("#message"))
	}
}
