package ui_test

import (
	"strconv"
	"testing"
	"time"

	"game2048/ui"
)

// These are the slips of a thumb or a key that must cost a player nothing.

func TestALongGameIsNotAssistedByASlip(t *testing.T) {
	p := open(t, "#seed=7&size=6x6")
	p.play(300)
	game := p.seen()
	for _, id := range []string{"hint", "auto"} {
		if p.click(id, "consent-no"); p.answer() {
			t.Fatalf("#%s reached the coach", id)
		}
	}
	p.click("auto", "consent-copy")
	if p.answer(); p.number("moves") != 1 {
		t.Fatalf("the copy is %+v", p.seen())
	}
	p.click("auto", "my-game")
	p.want(game)
	p.click("menu", "open-records")
	p.contains(text(p.view.Dialog), "left out: 0")
}

func TestNothingLiesUnderKeepGoing(t *testing.T) {
	p := open(t, nearWin)
	p.press("ArrowLeft")
	place := pixels(p.view.Screen.Banner.Choice.Rect)
	p.click("continue")
	for _, row := range p.view.Screen.Rows {
		for _, c := range row {
			if pixels(c.Rect).Overlaps(place) {
				t.Errorf("a second tap would press #%s", c.ID)
			}
		}
	}
}

func TestUndoAfterTheEndLeavesTheResultInTheRecords(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	p.play(10_000)
	end := p.seen()
	p.click("new")
	for i := range 5 {
		p.Press(ui.Key{Code: "KeyZ", Name: "z", Command: true, Repeat: i > 0})
	}
	p.want(end)
	p.click("undo", "redo", "undo", "menu", "open-records")
	p.contains(text(p.view.Dialog), "Best score "+strconv.Itoa(end.score), "Games 1 ")
}

func TestTheDailyGameLeadsBackToOnesOwn(t *testing.T) {
	p := open(t, "#seed=7")
	p.play(30)
	own := p.seen()
	p.click("menu", "open-daily", "daily-play")
	p.play(10_000)
	p.click("new")
	p.want(own)
}

func TestANewLabelSetReplacesNoOtherAndNoTypingIsLost(t *testing.T) {
	p := open(t, "")
	p.click("menu", "open-labels", "labels-new")
	p.edit("label-text", "cat")
	p.click("label-save", "menu", "open-labels", "labels-new")
	p.edit("label-text", "dog")
	p.click("panel-back", "labels-edit", "panel-back", "labels-delete", "labels-undelete", "labels-new", "label-save")
	if sets := p.library().LabelSets(); len(sets) != 2 || sets[0].Labels[0] != "cat" || sets[1].Labels[0] != "dog" {
		t.Errorf("the sets are %v", sets)
	}
}

func TestARectangleCanBeTypedKeyByKey(t *testing.T) {
	const board = "123400000001"
	p := open(t, "")
	p.click("menu", "open-practice")
	p.edit("practice-rows", "3")
	for n := range len(board) {
		p.edit("practice-text", board[:n+1])
	}
	if p.click("practice-play"); p.board().String() != board || p.board().Rows != 3 {
		t.Errorf("got %v on %v", p.board(), p.board().Size)
	}
}

func TestALinkInAnotherTabLeavesThisOneAloneAndIsStoredOnce(t *testing.T) {
	sender, p := open(t, "#seed=7"), open(t, "#seed=8")
	sender.play(20)
	sender.click("menu", "open-share", "share-game")
	p.play(5)
	own := p.seen()
	for range 2 {
		p.reopen().OpenLink(sender.link())
	}
	p.StorageChanged()
	p.wait(time.Second)
	p.want(own)
	if p.click("menu", "open-history"); p.view.Find("game-1") == nil || p.view.Find("game-2") != nil {
		t.Errorf("history reads %q", text(p.view.Dialog))
	}
}

func TestASleepingPageDoesNotLoseItsCoach(t *testing.T) {
	p := open(t, "#seed=7")
	p.click("hint")
	p.CoachReported("ready")
	p.now = p.now.Add(time.Hour)
	p.Tick()
	if p.answer(); p.hinted() == "" {
		t.Errorf("notice %q", p.notice())
	}
}
