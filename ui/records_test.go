package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/ui/session"
)

// Nothing that a player has earned is taken back.

// wonOn3x3 returns a tab whose game has just made its goal of 32, unaided.
func wonOn3x3(t *testing.T) *tab {
	p := open(t, "")
	p.Click("rules", "open-custom")
	p.Fill("rules-rows", "3")
	p.Fill("rules-columns", "3")
	p.Fill("rules-goal", "4")
	p.Click("rules-start")
	for p.Play(1000); p.View.State != session.Won; p.Play(1000) {
		p.Click("new")
	}
	return p
}

func TestHelpAfterAWinKeepsIt(t *testing.T) {
	for name, help := range map[string]func(*tab){
		"autoplay": func(p *tab) { p.Click("auto"); p.Answer() },
		"undo":     func(p *tab) { p.Click("continue", "undo") },
		"hint":     func(p *tab) { p.Click("continue", "hint"); p.Answer() },
	} {
		p := wonOn3x3(t)
		want := records(p)
		help(p)
		if got := records(p.Reload()); got != want || got.wins != 1 {
			t.Errorf("after %s the records are %+v, want %+v", name, got, want)
		}
	}
}

func TestAWinThatWasUndoneIsNotAnnouncedAtTheLoss(t *testing.T) {
	p := open(t, "#board=a9890345a7875656&seed=1")
	p.Keys("ArrowUp") // merges the 1024s
	p.Click("undo")
	p.Keys("ArrowLeft")
	if said := text(p.View.Desk) + p.View.Status; !strings.Contains(said, "Game over") || strings.Contains(said, "win") {
		t.Errorf("on %v it says %q", p.Board(), said)
	}
}

func TestUndoStillFillsTheSecondSetOfFigures(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	p.Play(10)
	unaided := p.Number("score")
	p.Click("undo")
	p.Play(10_000)
	if got, want := records(p), (figures{1, 0, unaided, 1, p.Number("score")}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestRestoringAHelpedCopyLowersNothingAndCountsOnce(t *testing.T) {
	a, b := open(t, "#seed=7&size=3x3"), open(t, "")
	a.Play(10)
	restore(b, backUp(a))
	a.Play(10_000)
	want := records(a)
	b.Click("hint")
	b.Answer()
	b.Play(3)
	for range 2 {
		restore(a, backUp(b))
		if got := records(a); got != want || got.games != 1 {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestDeletingChangesNeitherRecordsNorOrder(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	for _, moves := range []int{1000, 1000, 5} {
		p.Click("new")
		p.Play(moves)
		p.Wait(time.Minute)
	}
	want := records(p)
	p.OpenLink("#open=history")
	order := rows(p)
	p.Click(order[0]+"-delete", order[1]+"-delete")
	if got := records(p); got != want {
		t.Errorf("after deleting: %+v, want %+v", got, want)
	}
	p.OpenLink("#open=history")
	p.Click("undelete", "undelete")
	if !slices.Equal(rows(p), order) {
		t.Errorf("the order was %v and is %v", order, rows(p))
	}
}

func TestClearingManyGamesKeepsTheRecordsAndCanBeUndone(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	for range 30 {
		p.Play(1000)
		p.Click("new")
	}
	want, size := records(p), p.Storage.Size()
	p.OpenLink("#open=history")
	p.Click("open-room")
	p.Contains(text(p.Find("kinds")), "Finished games Games: 30")
	p.Click(fmt.Sprintf("kind-%d-clear", save.FinishedGames))
	p.Wait(time.Second)
	if got := records(p.Reopen()); got != want || p.Storage.Size() >= size || len(p.Library().History()) != 0 {
		t.Errorf("%d characters became %d, and the records %+v", size, p.Storage.Size(), got)
	}
	p.Click("unclear")
	p.Wait(time.Second)
	if games := len(p.Library().History()); games != 30 {
		t.Errorf("%d games came back", games)
	}
}

func TestABackupThatDoesNotFitIsAskedAboutAndReportedTruly(t *testing.T) {
	there := open(t, "")
	library := there.Library()
	for seed := range uint64(400) {
		library.Save(save.NewRecord(coretest.Play(core.New(coretest.Square(5), seed), 1000), save.Own, there.Time))
	}
	if err := library.Flush(); err != nil {
		t.Fatal(err)
	}
	p := open(t, "#seed=7")
	p.Play(10)
	p.Storage.Quota = there.Storage.Size() * 3 / 4
	restore(p, backUp(there.Reopen()))
	if games := len(p.Library().History()); games != 1 {
		t.Fatalf("%d games were stored before the question", games)
	}
	p.Click("restore-yes")
	p.Wait(time.Second)
	p.Contains(p.Notice(), fmt.Sprintf("Whole games: %d.", len(p.Library().History())-1))
	p.Play(50)
	p.Reopen().Want(p.Seen())
}

func TestTheDailyGameGivesNoHintsByAnyWay(t *testing.T) {
	p := open(t, "#open=daily")
	p.Click("daily-play")
	p.Play(30)
	p.Click("menu", "open-share", "copy-position", "panel-close")
	position := p.Link()
	for name, way := range map[string]func(){
		"a replay": func() { p.Click("menu", "watch-current", "analyse", "review") },
		"the editor": func() {
			p.Click("menu", "open-practice", "practice-take", "practice-turn", "practice-play", "hint", "auto")
		},
		"a position link": func() { p.OpenLink(position); p.Click("hint", "analyse") },
		"playing on":      func() { p.Click("menu", "watch-current", "redo", "play-on", "hint") },
	} {
		p.OpenLink("#open=daily")
		p.Click("daily-play")
		way()
		if p.Answer() || !strings.Contains(p.Caption(), "without help") {
			t.Errorf("by %s it says %q", name, p.Caption())
		}
	}
	p.OpenLink("#open=history")
	for _, row := range rows(p) {
		p.Click(row + "-delete")
	}
	p.Contains(text(p.View.Dialog), "can still be finished")
}

func TestLeavingTheDailyGameSetsNothingAside(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(30)
	own := p.Seen()
	p.Click("today-daily", "daily-play")
	p.Play(10_000)
	p.Click("new")
	p.Want(own)
	if got := records(p); got.games != 0 {
		t.Errorf("the records are %+v", got)
	}
}

func TestADailyLinkOpensItsDay(t *testing.T) {
	p, friend := open(t, "#open=daily"), open(t, "")
	p.Click("daily-play")
	start := p.Board()
	p.Play(10_000)
	p.Contains(text(p.View.Desk), "Calendar")
	p.Click("share-result")
	friend.Time = friend.Time.Add(-24 * time.Hour)
	friend.OpenLink(p.Link())
	friend.Contains(friend.Notice(), "not 2027-01-02 here yet")
	friend.Wait(72 * time.Hour)
	friend.OpenLink(p.Link())
	friend.Click("daily-again")
	if friend.Board() != start || len(friend.Library().Attempts()) > 0 {
		t.Errorf("for fun it deals %v, want %v", friend.Board(), start)
	}
}

func TestDatesAllowForDaylightSaving(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, "")
	p.Time = time.Date(2027, 3, 14, 0, 30, 0, 0, zone) // the clocks go forward at 2
	p.Click("new")
	p.Play(3)
	p.Click("today-daily")
	p.Contains(text(p.View.Dialog), "22 h 30 min")
	p.Wait(23 * time.Hour)
	p.OpenLink("#open=daily")
	p.Contains(text(p.Find("day-chosen")), "2027-03-15")
	p.OpenLink("#open=history")
	p.Contains(text(p.View.Dialog), "2027-03-14 00:30")
}
