package ui_test

import (
	"strconv"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/exchange"
	"game2048/ui"
	"game2048/ui/session"
)

func TestReplayLeavesTheGameWhole(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(30)
	middle := p.Seen()
	p.Play(10_000)
	end := p.Seen()
	middle.Best = end.Best

	p.Click("replay", "play")
	p.Wait(time.Second)
	p.Click("play")
	p.Wait(time.Second)
	if p.Number("moves") != 4 {
		t.Errorf("a second of replay is %d moves", p.Number("moves"))
	}
	p.Fill("scrubber", "31")
	p.Keys("ArrowLeft", "ArrowLeft", "ArrowRight")
	p.Want(middle)
	p.Reopen().Want(end)

	p.Click("play-on")
	if p.Board().String() != middle.Board || p.Number("score") != middle.Score {
		t.Errorf("the fork is %+v", p.Seen())
	}
	p.Play(5)
	p.Click("menu", "go-back")
	p.Want(end)
}

func TestASharedGameIsWatchedBesideOnesOwn(t *testing.T) {
	sender, p := open(t, "#seed=7&size=6x6"), open(t, "#seed=8")
	start := sender.Board()
	sender.Play(1001)
	sender.Click("undo", "consent-yes", "menu", "open-share", "share-game")
	if sender.Number("moves") < 900 || len(sender.Shared.Plain()) > 500 {
		t.Errorf("%d moves take %d characters", sender.Number("moves"), len(sender.Shared.Plain()))
	}
	p.Play(5)
	own := p.Seen()
	p.OpenLink(sender.Link())
	for _, p := range []*tab{p, p.Reopen()} {
		p.Find("scrubber")
		if p.Board() != sender.Board() || p.Number("best") != 0 {
			t.Errorf("the link opens as %+v", p.Seen())
		}
	}
	p.Contains(text(p.View.Head), "Shared game", "Your own game is safe")
	p.Click("same-seed")
	if p.Board() != start {
		t.Errorf("the same seed starts with %v, want %v", p.Board(), start)
	}
	p.Click("undo")
	p.Want(own)
}

func TestExportedReplaysImport(t *testing.T) {
	p, other := open(t, "#seed=7&size=2x4"), open(t, "#seed=8")
	p.Play(10_000)
	p.Click("menu", "open-share", "export-verse")
	p.Wait(time.Second)
	other.Play(5)
	own := other.Seen()

	other.Import(p.File[:len(p.File)-1])
	other.Contains(other.Notice(), "Move "+strconv.Itoa(p.Number("moves")), "cut short")
	other.Want(own)
	other.Import(p.File)
	if other.Board() != p.Board() || other.View.State != session.Over || other.Notice() != "" {
		t.Errorf("got %+v and %q", other.Seen(), other.Notice())
	}
	other.Click("close-replay")
	other.Want(own)

	p.OpenLink(nearLoss)
	p.Click("menu", "open-share", "export-verse")
	p.Wait(time.Second)
	p.Contains(p.Notice(), "two new tiles")
}

func TestALargeImportShowsProgressFirst(t *testing.T) {
	game := coretest.Play(core.New(coretest.Square(8), 1), 20_000)
	file, err := exchange.WriteVerse(game)
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, "")
	p.Import(file)
	p.Contains(text(p.View.Desk), "Importing")
	p.Wait(time.Second)
	if p.Board() != game.Now().Board {
		t.Errorf("got %+v", p.Seen())
	}
	p.Import(make([]byte, ui.MaxFileBytes+1))
	p.Wait(time.Second)
	p.Contains(p.Notice(), "16 MB")
}
