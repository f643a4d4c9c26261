package save_test

import (
	"slices"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

// won plays a quick game up to its goal, without saving it.
func won() *save.Record {
	for seed := uint64(0); ; seed++ {
		game := coretest.Play(core.New(quick.Rules, seed), toTheEnd)
		if at := game.Reached(quick.Rules.Goal); at+10 < game.Len() {
			game.Seek(at)
			return save.NewRecord(game.Played(), save.Own, noon)
		}
	}
}

func TestHelpClosesAResultAndKeepsIt(t *testing.T) {
	for _, kind := range []save.Help{save.Undo, save.Hint, save.Autoplay} {
		l, r := open(savetest.New()), won()
		score := r.Score
		r.Help(kind)
		play(t, l, r, toTheEnd)
		ownScore := r.Score
		if kind == save.Autoplay {
			ownScore = score
		}
		stats := l.Stats(quick)
		if u := stats.Unaided; u.Games != 1 || u.Wins != 1 || u.BestScore != score || r.Score <= score ||
			stats.Own.Games != 1 || stats.Own.BestScore != ownScore || l.Best(quick) != ownScore {
			t.Errorf("help %d at %d of %d: %+v", kind, score, r.Score, stats)
		}
	}
}

func TestOnceWonIsNotWonNow(t *testing.T) {
	l := open(savetest.New())
	play(t, l, undo(won(), 1), 0)
	if r := l.Latest(save.All); r.StandsWon() || !r.OnceWon || !r.Unaided.Won {
		t.Errorf("got %+v", r.Entry)
	}
}

func TestOnlyOwnAndDailyGamesSetRecords(t *testing.T) {
	for _, origin := range []save.Origin{save.Practice, save.Received} {
		storage := savetest.New()
		l := open(storage)
		r := play(t, l, save.NewRecord(core.New(classic.Rules, 1), origin, noon), toTheEnd)
		l.Delete(r.Ref)
		flush(t, l)
		if l.Best(r.Slot) != 0 || l.Slots() != nil || len(storage.Items) > 0 {
			t.Errorf("%s: keys are %v", origin, storage.Keys())
		}
	}
}

func TestHelpOnAnotherDeviceLowersNothing(t *testing.T) {
	a := open(savetest.New())
	r := play(t, a, deal(4, 1), 20)
	b := copied(t, a)
	play(t, a, r, toTheEnd)
	before := records(a)
	theirs := b.Latest(save.All)
	theirs.Help(save.Hint)
	play(t, b, theirs, 0)
	restore(t, a, backup(t, b))
	same(t, "records", records(a), before)
	wantGames(t, a, r)
}

func TestAnOlderBackupBringsNoSecondGame(t *testing.T) {
	l := open(savetest.New())
	r := play(t, l, deal(4, 1), toTheEnd)
	file := backup(t, l)
	play(t, l, turnAside(t, undo(r, 20)), toTheEnd)
	before := records(l)
	restore(t, l, file)
	same(t, "records", records(l), before)
	wantGames(t, l, r)
}

func TestSplits(t *testing.T) {
	l := open(savetest.New())
	timed := func(seed uint64, pace core.Millis, moves int) *save.Record {
		game := coretest.Timed(coretest.Play(deal(6, seed).Game, moves), func(int) core.Millis { return pace })
		return play(t, l, save.NewRecord(game, save.Own, noon), 0)
	}
	slow, fast := timed(1, 1000, 600), timed(2, 100, 100)
	helped := timed(3, 10, 5)
	helped.Help(save.Hint)
	play(t, l, helped, 2000)

	var want save.Splits
	for tile := save.FirstSplit; tile <= slow.Top; tile++ {
		moves := slow.Game.Reached(tile)
		split := save.Split{Moves: moves, Time: time.Duration(moves) * time.Second}
		if tile <= fast.Top {
			split = save.Split{Moves: min(moves, fast.Game.Reached(tile)), Time: time.Duration(fast.Game.Reached(tile)) * 100 * time.Millisecond}
		}
		want = append(want, split)
	}
	if got := l.Stats(own(6)).Splits; !slices.Equal(got, want) || !slices.Equal(l.SplitsToBeat(fast.Ref), slow.Splits) {
		t.Errorf("got %v, want %v", got, want)
	}
}
