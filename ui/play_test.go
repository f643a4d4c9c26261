package ui_test

import (
	"strings"
	"testing"
	"time"

	"game2048/ui"
	"game2048/ui/input"
	"game2048/ui/scene"
	"game2048/ui/session"
)

const (
	nearWin  = "#board=aa00000000000000&seed=1"
	nearLoss = "#board=0345456734564567&seed=1"
)

func TestFirstVisitOpensOnAClassicBoard(t *testing.T) {
	p := open(t, "")
	if got := p.Seen(); len(got.Board) != 16 || strings.Count(got.Board, "0") != 14 || p.View.Dialog != nil || p.Notice() != "" {
		t.Errorf("got %+v, notice %q", got, p.Notice())
	}
	p.Wait(time.Second)
	if !p.View.Alarm.IsZero() {
		t.Error("an idle game keeps a timer")
	}
	p.Reopen().Want(p.Seen())
}

func TestUndoAndRedoOutliveTheLossAndAReload(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	start := p.Seen()
	p.Play(10_000)
	end := p.Seen()
	if end.State != session.Over || end.Best != end.Score {
		t.Fatalf("the game ended as %+v", end)
	}
	for range end.Moves + 3 {
		p = p.Reopen()
		p.Click("undo")
	}
	start.Best = end.Best
	p.Want(start)
	for range end.Moves + 3 {
		p = p.Reopen()
		p.Click("redo")
	}
	p.Want(end)
}

func TestBlockedMoveNudgesAndKeepsRedo(t *testing.T) {
	p := open(t, "#board=1200000000000000&seed=1")
	start := p.Seen()
	p.Keys("ArrowRight")
	moved := p.Seen()
	p.Click("undo")
	p.Keys("ArrowLeft")
	p.Want(start)
	if p.View.Picture.Motion.Kind != scene.Nudge {
		t.Error("nothing shows that the move was heard")
	}
	p.Click("redo")
	p.Want(moved)
}

func TestAWinAsksOnce(t *testing.T) {
	p := open(t, nearWin)
	p.Keys("ArrowLeft")
	won := p.Seen()
	if won.State != session.Won || !won.Won {
		t.Fatalf("got %+v", won)
	}
	p.Keys("ArrowDown")
	p.Reopen().Want(won)
	p.Click("continue")
	won.State = session.Playing
	p = p.Reopen()
	p.Want(won)
	p.Click("undo", "redo")
	p.Want(won)
}

func TestEndings(t *testing.T) {
	for link, want := range map[string]struct {
		state  session.State
		won    bool
		banner string
	}{
		nearLoss:                         {session.Over, false, "128 Game over"},
		"#board=aa34345645675678&seed=1": {session.Over, true, "2048 You win! Game over"},
		"#board=0b00000000000000&seed=1": {session.Playing, true, "Practice"},
	} {
		p := open(t, link)
		p.Keys("ArrowLeft")
		for _, p := range []*tab{p, p.Reopen()} {
			if p.View.State != want.state || p.View.Won != want.won || !strings.HasPrefix(text(p.View.Desk), want.banner) {
				t.Errorf("%s: got %+v under %q", link, p.Seen(), text(p.View.Desk))
			}
		}
	}
}

func TestOneStepTakesBackAStrayRestart(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(40)
	game := p.Seen()
	p.Click("new", "new", "new")
	p = p.Reopen()
	if p.Number("moves") != 0 || p.Number("best") != game.Score {
		t.Fatalf("the new game is %+v", p.Seen())
	}
	p.Click("undo")
	p.Want(game)

	p.Click("new")
	p.Play(3)
	p.Click("menu", "go-back")
	p.Want(game)
}

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		key     input.Key
		handled bool
		status  string
	}{
		{input.Key{Code: "KeyW", Name: "z"}, true, "Moved up"},
		{input.Key{Code: "KeyW", Name: "z", Command: true}, true, "Back to move 0"},
		{input.Key{Code: "KeyZ", Name: "я", Command: true}, true, "Back to move 0"},
		{input.Key{Code: "KeyZ", Name: "Z", Command: true, Shift: true}, true, "Nothing to redo"},
		{input.Key{Code: "KeyJ", Name: "j"}, true, "Moved down"},
		{input.Key{Code: "Numpad2", Name: "2"}, true, "Moved down"},
		{input.Key{Code: "KeyB", Name: "Process"}, true, "Row 4: "},
		{input.Key{Code: "Numpad4", Name: "ArrowLeft"}, true, "Moved left"},
		{input.Key{Code: "ArrowUp", Name: "ArrowUp", Repeat: true}, true, "Moved right"},
		{input.Key{Code: "Digit2", Name: "2"}, true, "Row 2: "},
		{input.Key{Code: "Digit4", Name: "$", Shift: true}, true, "Column 4: "},
		{input.Key{Code: "KeyB", Name: "b"}, true, "Row 4: "},
		{input.Key{Code: "ArrowLeft", Name: "ArrowLeft", Alt: true}, false, "Moved right"},
		{input.Key{Code: "KeyL", Name: "l", Command: true}, false, "Moved right"},
		{input.Key{Code: "Digit0", Name: "0", Command: true}, false, "Moved right"},
		{input.Key{Code: "Tab", Name: "Tab"}, false, "Moved right"},
		{input.Key{Code: "F5", Name: "F5"}, false, "Moved right"},
	} {
		p := open(t, "#board=0000050000000000&seed=1")
		p.Keys("ArrowRight")
		if handled := p.Press(c.key); handled != c.handled || !strings.Contains(p.View.Status, c.status) {
			t.Errorf("%+v: handled %v, status %q", c.key, handled, p.View.Status)
		}
	}
}

func TestMovesAreSpoken(t *testing.T) {
	p := open(t, "#board=1122000000000000&seed=1")
	p.Keys("ArrowLeft")
	p.Contains(p.View.Status, "Moved left. Merged into 4, 8. New 2 at row ")
	p.Keys("Digit1")
	first := p.View.Status
	p.Contains(first, "Row 1: 4, 8, ")
	p.Keys("Digit1")
	if p.View.Status == first {
		t.Error("asking again would be silent")
	}
	p.OpenLink(nearLoss)
	p.Keys("ArrowLeft")
	p.Contains(p.View.Status, "Game over")
}

func TestBadLinksNameTheFaultAndChangeNothing(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(5)
	game := p.Seen()
	for link, cause := range map[string]string{
		"#seed=-1": "seed must be", "#seed=1&size=9x9": "size must be", "#board=123": "does not fill",
		"#board=12!4": "only 0-9", "#board=0000": "empty", "#game=1AAAA": "cut short", "#labels=!": "label set",
	} {
		p.OpenLink(link)
		p.Contains(p.Notice(), cause)
		p.Want(game)
	}
	if ui.IsLink("#top") || !ui.IsLink("#x=1&seed=") {
		t.Error("a fragment that is not ours was taken")
	}
}

func TestClockCountsOnlyActivePlay(t *testing.T) {
	p := open(t, "#seed=7")
	p.Set("clock", "on")
	shows := func(want string) {
		t.Helper()
		if got := p.Find("clock").Text; got != want {
			t.Errorf("the clock shows %s, want %s", got, want)
		}
	}
	p.Wait(time.Hour)
	p.Play(1)
	p.Wait(5 * time.Second)
	shows("0:04.97")
	p.Hide()
	p.Wait(time.Hour)
	p.Play(1)
	p.Wait(time.Hour)
	shows("0:35.00")
	p.Play(1)
	p.Wait(2 * time.Second)
	p = p.Reload()
	shows("0:37.00")
}
