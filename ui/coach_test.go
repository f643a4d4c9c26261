package ui_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/ui"
)

// answer plays a worker that likes left, then down, then right, and dreads up.
// It reports whether a question was out.
func (p *tab) answer() bool {
	p.CoachReported("ready")
	if p.question == nil {
		return false
	}
	question, err := coach.DecodeQuestion(p.question)
	if err != nil {
		p.t.Fatal(err)
	}
	advice := make([]coach.Advice, len(question.Boards))
	for i, board := range question.Boards {
		for d, risk := range [4]float32{core.Left: 0.1, core.Down: 0.11, core.Right: 0.12, core.Up: 0.9} {
			after := board
			if _, moved := after.Slide(core.Direction(d)); !moved {
				risk = coach.Illegal
			}
			advice[i].Values[d] = risk
		}
	}
	p.question = nil
	p.CoachAnswered(coach.EncodeAdvice(advice))
	return true
}

func (p *tab) hinted() string {
	direction, _ := p.view.Mirror.Find("board").Attr("data-hint")
	return direction
}

func TestHintShowsIsSpokenAndMarksTheGame(t *testing.T) {
	p := open(t, "#seed=7")
	if p.play(8); p.coachStarts != 0 {
		t.Fatal("the coach loaded before its first use")
	}
	p.click("hint")
	p.CoachLoading(0.42)
	p.contains(p.view.Screen.Caption, "42%")
	p.answer()
	if p.hinted() == "" || p.view.Screen.Arrow.String() != p.hinted() || len(p.view.Screen.Gauges) != 4 {
		t.Fatalf("the mirror hints %q", p.hinted())
	}
	p.contains(p.view.Status, "Hint: move "+p.hinted(), p.hinted()+" 100%")
	if p.play(1); p.hinted() != "" {
		t.Error("the hint outlived its board")
	}
	p = p.reopen()
	p.click("menu", "open-history")
	p.contains(text(p.find("game-0")), "with hints")
}

func TestALateAnswerNeverShowsOnANewerBoard(t *testing.T) {
	p := open(t, "#board=0005000000000000&seed=1")
	p.click("hint")
	p.CoachReported("ready")
	p.press("ArrowLeft")
	p.click("hint")
	if p.answer(); p.hinted() != "" {
		t.Fatal("the old board's hint showed")
	}
	if !p.answer() || p.hinted() == "" {
		t.Error("the new board's question was never asked")
	}
}

func TestAutoplayKeepsItsPaceAndAnyInputStopsIt(t *testing.T) {
	for name, input := range map[string]func(*tab){
		"its button": func(p *tab) { p.click("auto") },
		"a key":      func(p *tab) { p.Press(ui.Key{Code: "KeyE", Name: "e"}) },
		"space":      func(p *tab) { p.Press(ui.Key{Code: "Space", Name: " "}) },
		"the menu":   func(p *tab) { p.click("menu") },
		"a tap": func(p *tab) {
			p.PointerDown(ui.Pointer{Primary: true})
			p.PointerUp(ui.Pointer{Primary: true})
		},
	} {
		p := open(t, "#seed=7")
		p.click("auto", "pace")
		for range 100 {
			p.answer()
			p.wait(10 * time.Millisecond)
		}
		input(p)
		p.answer()
		if p.wait(time.Second); p.answer() || p.number("moves") != 20 || p.number("best") != 0 {
			t.Errorf("after %s: %+v", name, p.seen())
		}
		p.reopen().want(p.seen())
	}
}

func TestAutoplayPlaysThroughTheWinToTheEnd(t *testing.T) {
	p := open(t, "#board=0aa0000000000000&seed=1")
	p.click("auto", "pace", "pace")
	for p.wait(time.Second); p.answer(); {
		p.wait(0)
	}
	if p.view.State != ui.Over || !p.view.Won {
		t.Errorf("got %+v", p.seen())
	}
}

func TestAutoplayPausesBeforeStorageRunsOut(t *testing.T) {
	p := open(t, "")
	library := p.library()
	r := save.NewRecord(coretest.Play(core.New(coretest.Square(8), 1), 249_999), save.Own, p.now)
	r.Continued = true
	if library.Save(r); library.Flush() != nil {
		t.Fatal("the long game was not stored")
	}
	p = p.reopen()
	p.click("auto", "consent-yes")
	for p.answer() {
		p.wait(time.Second)
	}
	p.contains(p.notice(), "Autoplay has paused")
	if p.number("moves") != 250_000 {
		t.Errorf("it paused at move %d", p.number("moves"))
	}
}

func TestALostCoachIsReportedAndCanBeRetried(t *testing.T) {
	for cause, lose := range map[string]func(*tab){
		"downloaded": func(p *tab) { p.CoachReported("unreachable") },
		"connection": func(p *tab) { p.CoachLoading(0.5); p.wait(time.Minute) },
		"damaged":    func(p *tab) { p.CoachReported("damaged") },
		"stopped":    func(p *tab) { p.CoachReported("ready"); p.wait(time.Minute) },
	} {
		p := open(t, "#seed=7")
		p.click("hint")
		lose(p)
		p.contains(p.notice(), cause)
		p.click("coach-retry")
		if p.answer(); p.coachStarts != 2 || p.hinted() == "" || p.notice() != "" {
			t.Errorf("%s: %d starts, hint %q, notice %q", cause, p.coachStarts, p.hinted(), p.notice())
		}
	}
}

func TestReviewFillsInAndLeadsToPractice(t *testing.T) {
	p := open(t, "#seed=7&size=5x5")
	p.play(10_000)
	p.click("continue")
	p.play(10_000)
	end := p.seen()
	p.click("review")
	p.answer()
	p.click("review-toggle")
	if p.answer(); p.answer() {
		t.Fatal("a cancelled review went on")
	}
	p.contains(text(p.find("review-progress")), "Stopped")
	p.click("review-toggle")
	for p.answer() {
		p.contains(text(p.find("review-figures")), "%")
	}
	p.contains(text(p.find("key-0")), "up was played")

	move, _ := strconv.Atoi(strings.ReplaceAll(strings.Fields(text(p.find("key-0")))[1], ",", ""))
	p.click("key-0-show")
	board := p.board()
	if p.number("moves") != move-1 || p.view.Screen.Arrow == nil || *p.view.Screen.Arrow == core.Up {
		t.Errorf("move %d shows as %+v", move, p.seen())
	}
	p.click("review", "key-0-retry")
	if p.board() != board || p.number("moves") != 0 {
		t.Errorf("trying again opens %+v", p.seen())
	}
	p.click("undo")
	p.want(end)
}
