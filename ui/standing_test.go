package ui_test

import (
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/exchange"
	"game2048/core/save"
	"game2048/ui/session"
	"game2048/ui/settings"
)

// longGame is an unaided game past move 300.
func longGame(t *testing.T) *tab {
	p := open(t, "#seed=7&size=5x5")
	p.Play(310)
	if p.Number("moves") != 310 || p.View.State != session.Playing {
		t.Fatal("setup")
	}
	return p
}

func TestALateHintOnACopyLeavesTheGameUnaided(t *testing.T) {
	p := longGame(t)
	p.Click("hint", "consent-copy", "my-game") // the coach is still loading
	p.AnswerAll()
	was := records(p)
	p.Play(50)
	if got := records(p); got.best == was.best {
		t.Errorf("unaided best is frozen at %d, the score is %d: %+v", got.best, p.Number("score"), got)
	}
}

func TestAHintOnACopyDoesNotShowOnTheGame(t *testing.T) {
	p := longGame(t)
	p.Click("hint", "consent-copy")
	p.AnswerAll()
	p.Click("my-game")
	if hint := p.BoardAttr("data-hint"); hint != "" {
		t.Errorf("the unaided game shows the hint %q", hint)
	}
}

func TestNoOtherScreenSetsTheOwnGameAside(t *testing.T) {
	friend := exchange.GameLink(coretest.Play(core.New(core.Default(), 3), 40))
	for name, way := range map[string]func(*tab){
		"play again after practice": func(p *tab) { p.OpenLink(nearLoss); p.Play(100); p.Click("new") },
		"new in a shared replay":    func(p *tab) { p.OpenLink(friend); p.Click("new") },
		"guide from the daily": func(p *tab) {
			p.Click("today-daily", "daily-play")
			p.Play(3)
			p.Click("menu", "open-learn", "learn-guide")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#seed=7")
			p.Play(60)
			way(p)
			p.Play(1)
			if got := records(p); got.allGames != 0 {
				t.Errorf("the own game counts as lost: %+v, moves %d", got, p.Number("moves"))
			}
		})
	}
}

func TestAGameGuidedFromTheDealIsNotUnaided(t *testing.T) {
	p := open(t, "#seed=7")
	p.Click("menu", "open-learn", "learn-guide")
	for range 3 {
		p.Play(10_000)
		p.Click("new")
	}
	if got := records(p); got.games != 0 {
		t.Errorf("three games guided from the deal: %+v", got)
	}
}

func TestAnAbandonedDailyBarsNoOtherGame(t *testing.T) {
	for _, days := range []int{1, 10} {
		p := open(t, "")
		for range days {
			p.OpenLink("#open=daily")
			p.Wait(time.Second)
			p.Click("daily-play")
			p.Play(20)
			p.Click("my-game")
			p.Wait(24 * time.Hour)
		}
		p.Wait(30 * 24 * time.Hour)
		barred := 0
		for seed := range uint64(100) {
			p.OpenLink(exchange.GameLink(coretest.Play(core.New(core.Default(), seed+1), 80)))
			p.Click("review")
			if p.View.Dialog == nil && strings.Contains(p.Caption(), "without help") {
				barred++
			}
			p.Back()
		}
		if barred > 0 {
			t.Errorf("%d abandoned dailies a month ago bar the review of %d of 100 unrelated games", days, barred)
		}
	}
}

func TestTheDailySeedOpensOnlyOnceTheDayIsPlayed(t *testing.T) {
	p := open(t, "#open=daily")
	p.Click("daily-play", "menu", "open-share", "copy-game", "panel-close")
	link := p.Link()
	p.OpenLink(link)
	p.Contains(p.Notice(), "yet to finish")
	p.Play(30)
	p.Click("menu", "watch-current", "menu", "replay-seed", "panel-close")
	if p.View.Find("scrubber") == nil {
		t.Fatal("the same seed was dealt")
	}
	p.Back()
	p.Play(10_000)
	p.OpenLink(link)
	p.Click("same-seed")
}

func TestAReloadKeepsTheThoughtInTheSplits(t *testing.T) {
	p := open(t, "#seed=7")
	p.Set(string(settings.Timer), "on")
	p.Play(3)
	p.Wait(20 * time.Second)
	p = p.Reload()
	p.Play(40)
	clock := text(p.View.Head.Find("clock"))
	split := text(p.View.Desk.Find("split"))
	elapsed, _ := p.Library().Latest(func(r save.Ref) bool { return true }).Game.Elapsed(43)
	if elapsed < 20_000 {
		t.Errorf("clock %q, split %q, the moves' times sum to %d ms", clock, split, elapsed)
	}
}

func TestTheStreakStandsWhileYesterdayCanBeFinished(t *testing.T) {
	p := open(t, "")
	daily := func(moves int) {
		p.OpenLink("#open=daily")
		p.Wait(time.Second)
		p.Click("daily-play")
		p.Play(moves)
		p.Click("my-game")
	}
	for range 3 {
		daily(10_000)
		p.Wait(24 * time.Hour)
	}
	daily(10)
	p.Wait(12*time.Hour + 30*time.Minute)
	p.OpenLink("#daily=2027-01-05")
	if said := text(p.Find("day-chosen")); strings.Contains(said, "does not count") {
		t.Errorf("at 00:30, when finishing still counts: %q", said)
	}
	before := p.Number("daily-streak")
	p.Back()
	daily(10_000)
	p.OpenLink("#open=daily")
	if after := p.Number("daily-streak"); after < before {
		t.Errorf("finishing today's game lowered the streak from %d to %d", before, after)
	}
}

func TestASecondDailyAttemptGoesOnAsPractice(t *testing.T) {
	a, b := open(t, "#open=daily"), open(t, "#open=daily")
	a.Click("daily-play")
	b.Click("daily-play")
	b.Play(10_000)
	first := b.Number("score")
	for _, d := range []core.Direction{core.Left, core.Down} {
		a.Move(d)
	}
	restore(b, backUp(a))
	b.OpenLink("#open=history")
	for _, row := range rows(b) {
		if b.View.Find(row+"-resume") != nil {
			b.Click(row + "-resume")
			b.Play(10_000)
			b.Click("share-result")
			if strings.Contains(b.Shared.Text, "Daily") {
				t.Errorf("the day's result is %d; a second attempt shares %q", first, b.Shared.Text)
			}
			return
		}
	}
	t.Error("History offers no second line")
}

func TestUndoingTheDeletionOfTheGameInPlayResumesIt(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(10_000)
	p.Wait(time.Minute)
	p.Click("new")
	p.Play(60)
	own := p.Seen()
	p.OpenLink("#open=history")
	p.Click(rows(p)[0]+"-delete", "undelete", "panel-close")
	p.Click("rules")
	card := text(p.Find("preset-4x4"))
	p.Click("preset-4x4")
	if p.Seen() != own {
		p.Play(1)
		t.Errorf("after Undo delete the card says %q and deals anew; records %+v", card, records(p))
	}
}

func TestLookingAtAFinishedGameHidesNoneInProgress(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(10_000)
	p.Click("new")
	p.Play(60)
	own := p.Seen()
	p.Click("menu", "go-back") // the finished one
	p.Click("menu", "open-daily")
	p.Wait(time.Second)
	p.Click("daily-play", "my-game")
	if p.Seen() != own {
		p.Play(1)
		t.Errorf("My game deals anew; records %+v", records(p))
	}
}

func TestTheDailyCardOpensToday(t *testing.T) {
	p := open(t, "#open=daily")
	p.Click("daily-play")
	p.Play(30)
	p.Wait(24 * time.Hour)
	p = p.Reload()
	card := text(p.Find("today-daily"))
	p.Click("today-daily")
	p.Wait(time.Second)
	if day := text(p.Find("day-chosen")); !strings.Contains(day, "2027-01-03") {
		t.Errorf("%q opens %q", card, day)
	}
}

func TestDeletingInAFullStorageKeepsTheResult(t *testing.T) {
	p := open(t, "#seed=7&size=5x5")
	p.Play(600)
	p.OpenLink("#seed=7&size=3x3")
	p.Play(10_000)
	p.OpenLink("#open=history")
	p.Wait(time.Second)
	slot := save.Slot{Origin: save.Own, Rules: core.Classic(core.Size{Rows: 3, Cols: 3})}
	want := p.Library().Stats(slot).Unaided
	p.Storage.Quota = p.Storage.Size()
	p.Click(rows(p)[0] + "-delete")
	said := text(p.Find("panel-status"))
	p.Wait(10 * time.Second)
	if got := p.Reload().Library().Stats(slot).Unaided; got.Games != want.Games {
		t.Errorf("%q, but after a reload %+v became %+v (notice %q)", said, want, got, p.Notice())
	}
}
