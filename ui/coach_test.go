package ui_test

import (
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/ui/input"
	"game2048/ui/session"
)

func TestHintShowsIsSpokenAndMarksTheGame(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(8)
	if p.CoachStarts != 0 {
		t.Fatal("the coach loaded before its first use")
	}
	p.Click("hint")
	p.CoachLoading(0.42)
	p.Contains(p.Caption(), "42%")
	p.Answer()
	if p.BoardAttr("data-hint") == "" || p.View.Picture.Hint.String() != p.BoardAttr("data-hint") {
		t.Fatalf("the mirror hints %q", p.BoardAttr("data-hint"))
	}
	p.Contains(p.View.Status, "Hint: move "+p.BoardAttr("data-hint"), "Chance of 2048")
	p.Play(1)
	if p.BoardAttr("data-hint") != "" {
		t.Error("the hint outlived its board")
	}
	p = p.Reopen()
	p.Click("menu", "open-history")
	p.Contains(text(p.Find(rows(p)[0])), "with hints")
}

func TestALateAnswerNeverShowsOnANewerBoard(t *testing.T) {
	p := open(t, "#board=0005000000000000&seed=1")
	p.Click("hint")
	p.CoachReported("ready")
	p.Keys("ArrowLeft")
	p.Click("hint")
	p.Answer()
	if p.BoardAttr("data-hint") != "" {
		t.Fatal("the old board's hint showed")
	}
	if !p.Answer() || p.BoardAttr("data-hint") == "" {
		t.Error("the new board's question was never asked")
	}
}

func TestAutoplayKeepsItsPaceAndAnyInputStopsIt(t *testing.T) {
	for name, input := range map[string]func(*tab){
		"its button": func(p *tab) { p.Click("auto") },
		"a key":      func(p *tab) { p.Press(input.Key{Code: "KeyX", Name: "x"}) },
		"space":      func(p *tab) { p.Press(input.Key{Code: "Space", Name: " "}) },
		"the menu":   func(p *tab) { p.Click("menu") },
		"a tap":      func(p *tab) { p.Interrupt() },
	} {
		p := open(t, "#seed=7")
		p.Click("auto", "pace")
		for range 100 {
			p.Answer()
			p.Wait(10 * time.Millisecond)
		}
		input(p)
		p.Answer()
		p.Wait(time.Second)
		if p.Answer() || p.Number("moves") != 20 || p.Number("best") != 0 {
			t.Errorf("after %s: %+v", name, p.Seen())
		}
		p.Reopen().Want(p.Seen())
	}
}

func TestAutoplayPlaysThroughTheWinToTheEnd(t *testing.T) {
	p := open(t, "#board=0aa0000000000000&seed=1")
	p.Click("auto", "pace", "pace")
	for p.Wait(time.Second); p.Answer(); {
		p.Wait(0)
	}
	if p.View.State != session.Over || !p.View.Won {
		t.Errorf("got %+v", p.Seen())
	}
}

func TestAutoplayPausesBeforeStorageRunsOut(t *testing.T) {
	p := open(t, "")
	library := p.Library()
	r := save.NewRecord(coretest.Play(core.New(coretest.Square(8), 1), 249_999), save.Own, p.Time)
	r.Continued = true
	library.Save(r)
	if library.Flush() != nil {
		t.Fatal("the long game was not stored")
	}
	p = p.Reopen()
	p.Click("auto", "consent-yes")
	for p.Answer() {
		p.Wait(time.Second)
	}
	p.Contains(p.Notice(), "Autoplay has paused")
	if p.Number("moves") != 250_000 {
		t.Errorf("it paused at move %d", p.Number("moves"))
	}
}

func TestALostCoachIsReportedAndCanBeRetried(t *testing.T) {
	for cause, lose := range map[string]func(*tab){
		"downloaded": func(p *tab) { p.CoachReported("unreachable") },
		"connection": func(p *tab) { p.CoachLoading(0.5); p.Wait(time.Minute) },
		"damaged":    func(p *tab) { p.CoachReported("damaged") },
		"stopped":    func(p *tab) { p.CoachReported("ready"); p.Wait(time.Minute) },
	} {
		p := open(t, "#seed=7")
		p.Click("hint")
		lose(p)
		p.Contains(p.Notice(), cause)
		p.Click("coach-retry")
		p.Answer()
		if p.CoachStarts != 2 || p.BoardAttr("data-hint") == "" || p.Notice() != "" {
			t.Errorf("%s: %d starts, hint %q, notice %q", cause, p.CoachStarts, p.BoardAttr("data-hint"), p.Notice())
		}
	}
}

func TestChancesAreShownOnlyWhereTheyAreTrue(t *testing.T) {
	p := open(t, "#board=1000000000000000&seed=1")
	p.Coach = func(coach.Question) []coach.Advice {
		return []coach.Advice{{Target: 11, Chances: [4]float32{0, 0.99999, 0, 0}, Values: [4]float32{coach.Illegal, 0, 1, coach.Illegal}}}
	}
	p.Click("hint")
	p.Answer()
	p.Contains(text(p.Find("chances")), "Chance of 2048", "right 99%", "down 0%")
	if got := p.BoardAttr("data-target") + " " + p.BoardAttr("data-chances"); got != "2048 - 0.9999 0.0000 -" {
		t.Errorf("the board says %q", got)
	}

	large := open(t, "#seed=1&size=5x5")
	large.Click("hint")
	large.Answer()
	if large.BoardAttr("data-hint") == "" || large.BoardAttr("data-chances") != "" || strings.Contains(text(large.View.Desk)+large.View.Status, "%") {
		t.Errorf("5x5 shows %q", text(large.View.Desk))
	}
}

func TestTheGuideSpeaksOnlyOfACostlyMoveAndTakesItBack(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(12)
	unaided := p.Number("score")
	p.Click("menu", "open-learn", "learn-guide")
	p.Keys("ArrowLeft", "ArrowDown")
	p.AnswerAll()
	if p.View.Find("guide-undo") != nil {
		t.Fatal("it spoke of good moves")
	}
	before := p.Seen()
	p.Keys("ArrowUp", "ArrowRight")
	if p.Number("moves") != before.Moves+2 {
		t.Fatal("a move waited for the coach")
	}
	p.AnswerAll()
	p.Contains(p.Caption(), "Chance of 2048: 10%")
	p.Click("guide-undo")
	if p.Board().String() != before.Board || p.BoardAttr("data-hint") == "" || records(p).best != unaided {
		t.Errorf("taking it back leads to %+v, with records %+v", p.Seen(), records(p))
	}

	p.Click("rules", "preset-3x3")
	p.Play(20)
	if p.Answer() {
		t.Error("the guide went on into another game")
	}
}
