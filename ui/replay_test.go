package ui_test

import (
	"strconv"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/exchange"
	"game2048/ui"
)

func TestReplayLeavesTheGameWhole(t *testing.T) {
	p := open(t, "#seed=7")
	p.play(30)
	middle := p.seen()
	p.play(10_000)
	end := p.seen()
	middle.best = end.best

	p.click("replay", "play")
	p.wait(time.Second)
	p.click("play")
	if p.wait(time.Second); p.number("moves") != 4 {
		t.Errorf("a second of replay is %d moves", p.number("moves"))
	}
	p.edit("scrubber", "31")
	p.press("ArrowLeft", "ArrowLeft", "ArrowRight")
	p.want(middle)
	p.reopen().want(end)

	p.click("play-on")
	if p.board().String() != middle.board || p.number("score") != middle.score {
		t.Errorf("the fork is %+v", p.seen())
	}
	p.play(5)
	p.click("menu", "go-back")
	p.want(end)
}

func TestASharedGameIsWatchedBesideOnesOwn(t *testing.T) {
	sender, p := open(t, "#seed=7&size=6x6"), open(t, "#seed=8")
	start := sender.board()
	sender.play(1001)
	sender.click("undo", "menu", "open-share", "share-game")
	if sender.number("moves") < 900 || len(sender.copied) > 500 {
		t.Errorf("%d moves take %d characters", sender.number("moves"), len(sender.copied))
	}
	p.play(5)
	own := p.seen()
	p.OpenLink(sender.link())
	for _, p := range []*tab{p, p.reopen()} {
		if p.find("scrubber"); p.board() != sender.board() || p.number("best") != 0 {
			t.Errorf("the link opens as %+v", p.seen())
		}
	}
	p.click("menu", "same-seed")
	if p.board() != start {
		t.Errorf("the same seed starts with %v, want %v", p.board(), start)
	}
	p.click("undo")
	p.want(own)
}

func TestExportedReplaysImport(t *testing.T) {
	p, other := open(t, "#seed=7&size=2x4"), open(t, "#seed=8")
	p.play(10_000)
	p.click("menu", "open-share", "export-verse")
	p.wait(time.Second)
	other.play(5)
	own := other.seen()

	other.Import(p.file[:len(p.file)-1])
	other.contains(other.notice(), "Move "+strconv.Itoa(p.number("moves")), "cut short")
	other.want(own)
	other.Import(p.file)
	if other.board() != p.board() || other.view.State != ui.Over || other.notice() != "" {
		t.Errorf("got %+v and %q", other.seen(), other.notice())
	}
	other.click("close-replay")
	other.want(own)

	p.OpenLink(nearLoss)
	p.click("menu", "open-share", "export-verse")
	p.wait(time.Second)
	p.contains(p.notice(), "two new tiles")
}

func TestALargeImportShowsProgressFirst(t *testing.T) {
	game := coretest.Play(core.New(coretest.Square(8), 1), 20_000)
	file, err := exchange.WriteVerse(game)
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, "")
	p.Import(file)
	p.contains(text(p.view.Mirror), "Importing")
	if p.wait(time.Second); p.board() != game.Now().Board {
		t.Errorf("got %+v", p.seen())
	}
	p.Import(make([]byte, ui.MaxFileBytes+1))
	p.wait(time.Second)
	p.contains(p.notice(), "16 MB")
}
