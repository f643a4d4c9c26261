package e2e

import (
	"strings"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
)

const everyTile = "#board=123456789abcdefi&seed=1"

func TestAWholeGameIsPlayedByThumbSavedAndUndone(t *testing.T) {
	p := browser.Options{Script: watchCanvas}.Open(t, "#seed=7&size=3x3")
	game, board := core.New(coretest.Square(3), 7), p.Box("#board")
	for d := core.Up; !game.Over(); d = (d + 1) % 4 {
		swipe(p, board, d)
		_ = game.Move(d) // a blocked move changes neither
	}
	wantGame(t, p, game)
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
	wantBoardSeen(t, p, theme.Light)
	tap(p, "redo", "redo", "new", "undo")
	wantMirror(t, p, end)
}

func TestWinningAsksOnceAndTakesTheFocus(t *testing.T) {
	p := browser.Open(t, "#board=aa00000000000000&seed=1")
	p.Press("ArrowLeft")
	if got := p.Mirror(); got.State != "won" || !got.Won || p.Count(".result.golden") != 1 {
		t.Fatalf("got %+v", got)
	}
	p.Press("Enter")
	p.Reload()
	if got := p.Mirror(); got.State != "playing" || !got.Won || p.Count(".result") != 0 {
		t.Errorf("got %+v", got)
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
