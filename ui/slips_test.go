package ui_test

import (
	"testing"
	"time"

	"game2048/ui/input"
)

// These are the slips of a thumb or a key that must cost a player nothing.

func TestALongGameIsNotAssistedByASlip(t *testing.T) {
	p := open(t, "#seed=7&size=6x6")
	p.Play(300)
	game := p.Seen()
	for _, id := range []string{"hint", "auto"} {
		p.Click(id, "consent-no")
		if p.Answer() {
			t.Fatalf("#%s reached the coach", id)
		}
	}
	p.Click("auto", "consent-copy")
	p.Answer()
	if p.Number("moves") != 1 {
		t.Fatalf("the copy is %+v", p.Seen())
	}
	p.Click("auto", "my-game")
	p.Want(game)
	p.Click("undo", "consent-no")
	p.Play(20)
	if got := records(p); got.best != p.Number("score") {
		t.Errorf("at %d points the records are %+v", p.Number("score"), got)
	}
	p.Click("undo", "consent-always")
	p.OpenLink("#seed=8&size=6x6")
	p.Play(300)
	p.Click("undo")
	if p.Number("moves") != 299 {
		t.Error("Undo asked again")
	}
}

func TestUndoAfterTheEndLeavesTheResultInTheRecords(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	p.Play(10_000)
	end := p.Seen()
	p.Click("new")
	for i := range 5 {
		p.Press(input.Key{Code: "KeyZ", Name: "z", Command: true, Repeat: i > 0})
	}
	p.Want(end)
	p.Click("undo", "redo", "undo")
	if got := records(p); got.games != 1 || got.best != end.Score {
		t.Errorf("the records are %+v", got)
	}
}

func TestTheDailyGameLeadsBackToOnesOwn(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(30)
	own := p.Seen()
	p.Click("menu", "open-daily", "daily-play")
	p.Play(10_000)
	p.Click("new")
	p.Want(own)
}

func TestANewLabelSetReplacesNoOtherAndNoTypingIsLost(t *testing.T) {
	p := open(t, "")
	p.Click("menu", "open-labels", "labels-new")
	p.Fill("label-text", "cat")
	p.Click("label-save", "menu", "open-labels", "labels-new")
	p.Fill("label-text", "dog")
	p.Click("panel-back", "labels-edit", "panel-back", "labels-delete", "panel-close", "menu", "open-labels")
	p.Click("labels-undelete-"+p.Library().DeletedLabelSets()[0].Stamp.String(), "labels-new", "label-save")
	if sets := p.Library().LabelSets(); len(sets) != 2 || sets[0].Labels[0] != "cat" || sets[1].Labels[0] != "dog" {
		t.Errorf("the sets are %v", sets)
	}
}

func TestARectangleCanBeTypedKeyByKey(t *testing.T) {
	const board = "123400000001"
	p := open(t, "")
	p.Click("menu", "open-practice")
	p.Fill("practice-rows", "3")
	for n := range len(board) {
		p.Fill("practice-text", board[:n+1])
	}
	p.Click("practice-play")
	if p.Board().String() != board || p.Board().Rows != 3 {
		t.Errorf("got %v on %v", p.Board(), p.Board().Size)
	}
}

func TestALinkInAnotherTabLeavesThisOneAloneAndIsStoredOnce(t *testing.T) {
	sender, p := open(t, "#seed=7"), open(t, "#seed=8")
	sender.Play(20)
	sender.Click("menu", "open-share", "share-game")
	p.Play(5)
	own := p.Seen()
	for range 2 {
		p.Reopen().OpenLink(sender.Link())
	}
	p.StorageChanged()
	p.Wait(time.Second)
	p.Want(own)
	p.Click("menu", "open-history")
	if len(rows(p)) != 2 {
		t.Errorf("history reads %q", text(p.View.Dialog))
	}
}

func TestASleepingPageDoesNotLoseItsCoach(t *testing.T) {
	p := open(t, "#seed=7")
	p.Click("hint")
	p.CoachReported("ready")
	p.Time = p.Time.Add(time.Hour)
	p.Tick()
	p.Answer()
	if p.BoardAttr("data-hint") == "" {
		t.Errorf("notice %q", p.Notice())
	}
}
