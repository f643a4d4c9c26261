package ui_test

import (
	"strings"
	"testing"
	"time"

	"game2048/ui"
	"game2048/ui/scene"
)

const (
	nearWin  = "#board=aa00000000000000&seed=1"
	nearLoss = "#board=0345456734564567&seed=1"
)

func TestFirstVisitOpensOnAClassicBoard(t *testing.T) {
	p := open(t, "")
	if got := p.seen(); len(got.board) != 16 || strings.Count(got.board, "0") != 14 || p.view.Dialog != nil || p.notice() != "" {
		t.Errorf("got %+v, notice %q", got, p.notice())
	}
	if p.wait(time.Second); !p.view.Alarm.IsZero() {
		t.Error("an idle game keeps a timer")
	}
	p.reopen().want(p.seen())
}

func TestUndoAndRedoOutliveTheLossAndAReload(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	start := p.seen()
	p.play(10_000)
	end := p.seen()
	if end.state != ui.Over || end.best != end.score {
		t.Fatalf("the game ended as %+v", end)
	}
	for range end.moves + 3 {
		p = p.reopen()
		p.click("undo")
	}
	start.best = end.best
	p.want(start)
	for range end.moves + 3 {
		p = p.reopen()
		p.click("redo")
	}
	p.want(end)
}

func TestBlockedMoveNudgesAndKeepsRedo(t *testing.T) {
	p := open(t, "#board=1200000000000000&seed=1")
	start := p.seen()
	p.press("ArrowRight")
	moved := p.seen()
	p.click("undo")
	p.press("ArrowLeft")
	if p.want(start); p.view.Screen.Motion.Kind != scene.Nudge {
		t.Error("nothing shows that the move was heard")
	}
	p.click("redo")
	p.want(moved)
}

func TestAWinAsksOnce(t *testing.T) {
	p := open(t, nearWin)
	p.press("ArrowLeft")
	won := p.seen()
	if won.state != ui.Won || !won.won {
		t.Fatalf("got %+v", won)
	}
	p.press("ArrowDown")
	p.reopen().want(won)
	p.click("continue")
	won.state = ui.Playing
	p = p.reopen()
	p.want(won)
	p.click("undo", "redo")
	p.want(won)
}

func TestEndings(t *testing.T) {
	for link, want := range map[string]struct {
		state  ui.State
		won    bool
		banner string
	}{
		nearLoss:                         {ui.Over, false, "Game over"},
		"#board=aa34345645675678&seed=1": {ui.Over, true, "You win! Game over"},
		"#board=0b00000000000000&seed=1": {ui.Playing, true, ""},
	} {
		p := open(t, link)
		p.press("ArrowLeft")
		for _, p := range []*tab{p, p.reopen()} {
			if p.view.State != want.state || p.view.Won != want.won || p.view.Screen.Banner.Text != want.banner {
				t.Errorf("%s: got %+v under %q", link, p.seen(), p.view.Screen.Banner.Text)
			}
		}
	}
}

func TestOneStepTakesBackAStrayRestart(t *testing.T) {
	p := open(t, "#seed=7")
	p.play(40)
	game := p.seen()
	p.click("new", "new", "new")
	if p = p.reopen(); p.number("moves") != 0 || p.number("best") != game.score {
		t.Fatalf("the new game is %+v", p.seen())
	}
	p.click("undo")
	p.want(game)

	p.click("new")
	p.play(3)
	p.click("menu", "go-back")
	p.want(game)
}

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		key     ui.Key
		handled bool
		status  string
	}{
		{ui.Key{Code: "KeyW", Name: "z"}, true, "Moved up"},
		{ui.Key{Code: "KeyW", Name: "z", Command: true}, true, "Back to move 0"},
		{ui.Key{Code: "KeyZ", Name: "я", Command: true}, true, "Back to move 0"},
		{ui.Key{Code: "KeyZ", Name: "Z", Command: true, Shift: true}, true, "Nothing to redo"},
		{ui.Key{Code: "KeyJ", Name: "j"}, true, "Moved down"},
		{ui.Key{Code: "Numpad4", Name: "ArrowLeft"}, true, "Moved left"},
		{ui.Key{Code: "ArrowUp", Name: "ArrowUp", Repeat: true}, true, "Moved right"},
		{ui.Key{Code: "Digit2", Name: "2"}, true, "Row 2: "},
		{ui.Key{Code: "Digit4", Name: "$", Shift: true}, true, "Column 4: "},
		{ui.Key{Code: "KeyB", Name: "b"}, true, "Row 4: "},
		{ui.Key{Code: "ArrowLeft", Name: "ArrowLeft", Alt: true}, false, "Moved right"},
		{ui.Key{Code: "KeyL", Name: "l", Command: true}, false, "Moved right"},
		{ui.Key{Code: "Digit0", Name: "0", Command: true}, false, "Moved right"},
		{ui.Key{Code: "Tab", Name: "Tab"}, false, "Moved right"},
		{ui.Key{Code: "F5", Name: "F5"}, false, "Moved right"},
	} {
		p := open(t, "#board=0000050000000000&seed=1")
		p.press("ArrowRight")
		if handled := p.Press(c.key); handled != c.handled || !strings.Contains(p.view.Status, c.status) {
			t.Errorf("%+v: handled %v, status %q", c.key, handled, p.view.Status)
		}
	}
}

func TestGestures(t *testing.T) {
	finger := func(x, y float64) ui.Pointer { return ui.Pointer{X: x, Y: y, Primary: true} }
	for name, c := range map[string]struct {
		between func(*tab)
		end     ui.Pointer
		status  string
	}{
		"mostly right":  {nil, finger(30, -29), "Moved right"},
		"mostly up":     {nil, finger(29, -30), "Moved up"},
		"just a swipe":  {nil, finger(-16, 0), "Moved left"},
		"a tap":         {nil, finger(10, 10), "Practice"},
		"cancelled":     {func(p *tab) { p.PointerCancel() }, finger(0, 200), "Practice"},
		"a second down": {func(p *tab) { p.PointerDown(ui.Pointer{}) }, finger(0, 200), "Practice"},
	} {
		p := open(t, "#board=0000050000000000&seed=1")
		if p.PointerDown(finger(0, 0)); c.between != nil {
			c.between(p)
		}
		p.PointerUp(c.end)
		moves := p.number("moves")
		if !strings.HasPrefix(p.view.Status, c.status) {
			t.Errorf("%s: status %q", name, p.view.Status)
		}
		if p.Click("new", true); moves > 0 && p.number("moves") == 0 {
			t.Errorf("%s: the click that ends a swipe restarted the game", name)
		}
	}
}

func TestMovesAreSpoken(t *testing.T) {
	p := open(t, "#board=1122000000000000&seed=1")
	p.press("ArrowLeft")
	p.contains(p.view.Status, "Moved left. Merged into 4, 8. New 2 at row ")
	p.press("Digit1")
	first := p.view.Status
	p.contains(first, "Row 1: 4, 8, ")
	if p.press("Digit1"); p.view.Status == first {
		t.Error("asking again would be silent")
	}
	p.OpenLink(nearLoss)
	p.press("ArrowLeft")
	p.contains(p.view.Status, "Game over")
}

func TestBadLinksNameTheFaultAndChangeNothing(t *testing.T) {
	p := open(t, "#seed=7")
	p.play(5)
	game := p.seen()
	for link, cause := range map[string]string{
		"#seed=-1": "seed must be", "#seed=1&size=9x9": "size must be", "#board=123": "does not fill",
		"#board=12!4": "only 0-9", "#board=0000": "empty", "#game=1AAAA": "cut short", "#labels=!": "label set",
	} {
		p.OpenLink(link)
		p.contains(p.notice(), cause)
		p.want(game)
	}
	if ui.IsLink("#top") || !ui.IsLink("#x=1&seed") {
		t.Error("a fragment that is not ours was taken")
	}
}

func TestClockCountsOnlyActivePlay(t *testing.T) {
	p := open(t, "#seed=7")
	p.set("clock", "on")
	shows := func(want string) {
		t.Helper()
		if got := p.view.Mirror.Find("clock").Text; got != want {
			t.Errorf("the clock shows %s, want %s", got, want)
		}
	}
	p.wait(time.Hour)
	p.play(1)
	p.wait(5 * time.Second)
	shows("0:05")
	p.Hide()
	p.wait(time.Hour)
	p.play(1)
	p.wait(time.Hour)
	shows("0:35")
	p.play(1)
	p = p.reopen()
	shows("0:35")
}
