package save_test

import (
	"testing"
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

const day = 24 * time.Hour

func TestTheStreakCountsGamesFinishedOnTime(t *testing.T) {
	now := noon.In(time.FixedZone("", 11*3600)) // 23:00
	l := openAt(savetest.New(), &now)
	wantStreak := func(when string, want int) {
		t.Helper()
		if got := l.Streak(); got != want {
			t.Errorf("%s the streak is %d, want %d", when, got, want)
		}
	}
	play(t, l, l.Today(), toTheEnd)
	now = now.Add(day)
	wantStreak("with today's still open", 1)
	overMidnight := play(t, l, l.Today(), 5)
	now = now.Add(2 * time.Hour)
	wantStreak("playing over midnight", 1)
	play(t, l, l.Follow(overMidnight), toTheEnd)
	wantStreak("having finished after midnight", 2)

	late := play(t, l, l.Today(), 5)
	now = now.Add(day + save.Grace)
	wantStreak("after a day left unfinished", 0)
	play(t, l, l.Today(), toTheEnd)
	play(t, l, late, toTheEnd)
	wantStreak("after finishing that day late", 1)
	if a := l.Attempts()[late.Day()]; a.Score != late.Score || a.OnTime || a.CanContinue() {
		t.Errorf("the late attempt is %+v", a)
	}
}

func TestADealLeftOvernightGivesWayToTodays(t *testing.T) {
	now, storage := noon, savetest.New()
	l := openAt(storage, &now)
	r := play(t, l, l.Today(), 0)
	now = now.Add(13 * time.Hour)
	if got := l.Follow(r); got.Day() != r.Day()+1 || openAt(storage, &now).Latest(save.All) != nil || len(l.Attempts()) > 0 {
		t.Errorf("the game of %v follows that of %v", got.Day(), r.Day())
	}
}

func TestADailyBegunOnTwoDevicesKeepsItsResult(t *testing.T) {
	a, b := open(savetest.New()), open(savetest.New())
	play(t, a, a.Today(), 1)
	finished := play(t, b, b.Today(), toTheEnd)
	restore(t, b, backup(t, a))
	attempt := b.Attempts()[finished.Day()]
	if b.Streak() != 1 || attempt.Score != finished.Score || attempt.CanContinue() || !b.Today().Over {
		t.Errorf("the streak is %d and the attempt %+v", b.Streak(), attempt)
	}
}

func TestADailyCanBeDeletedOnlyWhenItsDayIsSettled(t *testing.T) {
	l := open(savetest.New())
	r := play(t, l, l.Today(), 5)
	if l.Delete(r.Ref) != nil || !l.Attempts()[r.Day()].CanContinue() {
		t.Error("today's unfinished game was deleted")
	}
	play(t, l, r, toTheEnd)
	if l.Delete(r.Ref) == nil || l.Streak() != 1 || l.Attempts()[r.Day()].Game != nil {
		t.Error("the finished game was not deleted, or took the streak along")
	}
	before, again := records(l), l.Today()
	for i := 0; !again.Game.Over(); i++ {
		_ = again.Game.Move(core.Direction(i % 4))
	}
	play(t, l, again, 0)
	if again.Score <= r.Score || records(l) != before {
		t.Errorf("a second attempt of %d points, after %d, left\n%s", again.Score, r.Score, records(l))
	}
}

func TestPositionsOfAnOpenDailyAreKnown(t *testing.T) {
	l := open(savetest.New())
	r := play(t, l, l.Today(), 40)
	for n := range 41 {
		board := r.Game.At(n).Board
		turned, changed := board, board
		for cell, tile := range board.Tiles() {
			turned.Cells[cell%4*4+3-cell/4] = tile
		}
		changed.Cells[5] += 8
		if !l.InOpenDaily(board) || !l.InOpenDaily(turned) || l.InOpenDaily(changed) {
			t.Fatalf("wrong about position %d", n)
		}
	}
	play(t, l, r, toTheEnd)
	if l.InOpenDaily(r.Game.At(20).Board) || l.InOpenDaily(core.New(quick.Rules, 1).Now().Board) {
		t.Error("a finished daily still bars help")
	}
}

func TestTheDayIsTheLocalDate(t *testing.T) {
	if got := save.DayOf(noon.In(time.FixedZone("", 13*3600))); got.String() != "2027-01-03" {
		t.Errorf("thirteen hours east it is %v", got)
	}
}
