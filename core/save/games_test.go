package save_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

func TestAGameComesBackExactly(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	r := play(t, l, deal(6, 1), 700)
	best := r.Score
	r.Continued, r.Played = true, 90*time.Second
	play(t, l, undo(r, 50), 0)

	again := open(storage)
	got := again.Latest(save.All)
	if got.Game.Code() != r.Game.Code() || got.Ref != r.Ref || !got.Marks.Undo || !got.Continued || got.Played != r.Played || !got.Started.Equal(noon) ||
		got.Unaided != r.Unaided || got.Own != r.Own || !slices.Equal(got.Splits, r.Splits) || len(got.Splits) == 0 {
		t.Errorf("got %+v, want %+v", got.Entry, r.Entry)
	}
	if again.Best(r.Slot) != best || len(storage.Items) != 2 {
		t.Errorf("best is %d, want %d; keys are %v", again.Best(r.Slot), best, storage.Keys())
	}
}

func TestStartUpReadsOneGameHoweverManyThereAre(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	first := play(t, l, deal(4, 1000), 5)
	for seed := range uint64(100) {
		l.Delete(play(t, l, deal(4, seed), 5).Ref)
		play(t, l, deal(5, seed), 5)
		play(t, l, first, 0)
	}
	storage.Reads = 0
	l = open(storage)
	got := l.Latest(save.All)
	// The journal's mark, and the game for its entry and then for its moves.
	if got.Ref != first.Ref || l.Best(classic) == 0 || storage.Reads > 3 {
		t.Errorf("opened %v in %d reads", got.Ref, storage.Reads)
	}
}

// longTimedGame has the times of a person: mostly a second or so, sometimes a long think.
func longTimedGame() *save.Record {
	random := rand.New(rand.NewPCG(1, 1))
	game := coretest.Timed(coretest.Play(deal(8, 1).Game, 30_000), func(int) core.Millis {
		if random.IntN(20) == 0 {
			return core.Millis(random.IntN(30_000))
		}
		return core.Millis(100 + random.IntN(1900))
	})
	return save.NewRecord(game, save.Own, noon)
}

func TestALongTimedGameStaysSmall(t *testing.T) {
	storage := savetest.New()
	r := play(t, open(storage), longTimedGame(), 0)
	bytes := 2 * storage.Size()
	t.Logf("%d moves take %d bytes as UTF-16", r.Moves, bytes)
	if r.Moves != 30_000 || bytes >= 60_000 {
		t.Fail()
	}
	wantGames(t, open(storage), r)
}

func TestTabsThatPartWaysKeepBothLinesOfOneGame(t *testing.T) {
	storage := savetest.New()
	a := open(storage)
	mine := play(t, a, deal(4, 1), 10)
	b := open(storage)
	theirs := b.Latest(save.All)
	play(t, a, mine, toTheEnd)
	if b.Holds(theirs.Ref) {
		t.Error("the stale tab cannot tell that it is stale")
	}
	play(t, b, turnAside(t, undo(theirs, 2)), 0)
	for range 5 {
		b.Refresh()
		if b.Follow(theirs) != theirs {
			t.Fatal("a tab lost the game that it was playing")
		}
		play(t, b, theirs, 1)
	}
	l := open(storage)
	wantGames(t, l, mine, theirs)
	if stats, rows := l.Stats(classic), l.History(); stats.Unaided.Games != 1 || stats.Unaided.BestScore != mine.Score || rows[0].Name() == rows[1].Name() {
		t.Errorf("records are %+v, and History\n%s", stats, history(l))
	}
	l.Delete(theirs.Ref)
	wantGames(t, l, mine)
}

func TestFollowLeadsOnlyToTheSameGame(t *testing.T) {
	storage := savetest.New()
	a, b := open(storage), open(storage)
	first := play(t, a, deal(4, 1), 10)
	play(t, b, deal(4, 2), 10)
	a.Refresh()
	b.Refresh()
	if a.Follow(first) != first {
		t.Error("followed another game")
	}
	second := play(t, b, turnAside(t, undo(load(t, b, first.Ref), 3)), 0)
	if got := a.Follow(first); got.Game.Code() != second.Game.Code() {
		t.Error("did not follow the same game, with no Refresh to tell of it")
	}
}

func TestAnImportIsStoredOnce(t *testing.T) {
	position, _ := core.NewAt(classic.Rules, 7, core.Position{Board: coretest.Board("1100000000000000")})
	for origin, game := range map[save.Origin]*core.Game{save.Received: coretest.Play(deal(4, 1).Game, 50), save.Practice: position} {
		storage := savetest.New()
		a, b := open(storage), open(storage)
		for _, l := range []*save.Library{a, b, a, b} {
			play(t, l, l.Import(game.Played(), origin), 0)
		}
		if len(storage.Items) != 1 {
			t.Errorf("%s: keys are %v", origin, storage.Keys())
		}
		play(t, a, a.Import(game.Played(), origin), 0)
		if origin == save.Received {
			elsewhere := open(savetest.New())
			play(t, elsewhere, elsewhere.Import(game.Played(), origin), 0)
			restore(t, a, backup(t, elsewhere))
		} else {
			play(t, a, a.Latest(save.All), 3)
			a.Delete(play(t, a, a.Import(game.Played(), origin), 0).Ref)
		}
		if len(storage.Items) != 1 {
			t.Errorf("%s: keys are %v", origin, storage.Keys())
		}
	}
}

func TestAnImportIsTheSameWhateverItsSeedAndKeepsItsTimes(t *testing.T) {
	source := coretest.Play(deal(4, 1).Game, 50)
	l := open(savetest.New())
	for seed, took := range []core.Millis{core.Untimed, 100, core.Untimed} {
		game, _ := core.NewAt(source.Rules(), uint64(seed), source.Start())
		for n := range source.Len() {
			_ = game.MoveRecorded(source.Direction(n), source.Step(n).Spawn, took)
		}
		play(t, l, l.Import(game, save.Received), 0)
	}
	if elapsed, _ := l.Latest(save.All).Game.Elapsed(50); len(l.History()) != 1 || elapsed != 5000 {
		t.Errorf("%d ms are kept of\n%s", elapsed, history(l))
	}
}

func TestBlankDealsNeitherCountNorSetAside(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	r := play(t, l, deal(4, 1), 10)
	before := records(l)
	play(t, l, deal(4, 2), 0)
	blank := play(t, l, deal(4, 3), 0)
	same(t, "records", records(l), before)
	if l.InProgress(classic).Ref != r.Ref || len(keys(storage, "deal/")) != 1 || open(storage).Latest(save.All).Ref != blank.Ref {
		t.Errorf("keys are %v", storage.Keys())
	}
	if games := restore(t, open(savetest.New()), backup(t, l)).Stored.Games; games != 1 || l.Stats(classic).Unaided.Games != 0 {
		t.Errorf("the backup has %d games, and records are %s", games, before)
	}
	play(t, l, blank, toTheEnd)
	if l.Stats(classic).Unaided.Games != 2 || l.InProgress(classic) != nil {
		t.Errorf("records are %s", records(l))
	}
}

func TestDeleteNamesAGameNotAState(t *testing.T) {
	storage := savetest.New()
	a := open(storage)
	first, second := play(t, a, deal(4, 1), 10), play(t, a, deal(4, 2), 10)
	row := *a.History()[1]
	b := open(storage)
	play(t, b, load(t, b, first.Ref), 5)
	if got := open(storage).History()[1]; got.Name() != row.Name() {
		t.Errorf("%s has become %s", row.Name(), got.Name())
	}
	a.Delete(row.Ref)
	flush(t, a)
	wantGames(t, open(storage), second)
}

func TestDeleteRestoreUndeleteLeavesOneCopy(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	r := play(t, l, deal(4, 1), 10)
	file, before := backup(t, l), maps.Clone(storage.Items)
	deletion := l.Delete(r.Ref)
	restore(t, l, file)
	wantGames(t, l, r)
	l.Undelete(deletion)
	flush(t, l)
	if !maps.Equal(storage.Items, before) {
		t.Errorf("keys are %v", storage.Keys())
	}
}

func TestTheBestNeverTrailsAnOpenGame(t *testing.T) {
	storage := savetest.New()
	r := play(t, open(storage), deal(4, 1), 30)
	storage.Remove(keys(storage, "best/")[0])
	l := open(storage)
	if l.Latest(save.All) == nil || l.Best(classic) != r.Score {
		t.Errorf("best is %d under a score of %d", l.Best(classic), r.Score)
	}
}

func TestUnreadableGamesAreLeftAloneAndReportedUntilAcknowledged(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(string) string
		want  error
	}{
		"cut short":   {func(v string) string { return v[:len(v)/2] }, save.ErrDamaged},
		"braces":      {func(string) string { return "{}" }, save.ErrDamaged},
		"empty":       {func(string) string { return "" }, save.ErrDamaged},
		"one changed": {func(v string) string { return v[:22] + string(v[22]^1) + v[23:] }, save.ErrDamaged},
		"newer":       {func(v string) string { return "3" + v[1:] }, core.ErrNewer},
	} {
		storage := savetest.New()
		l := open(storage)
		sound := play(t, l, deal(4, 1), 20)
		key := keyOf(storage, play(t, l, deal(4, 2), 30))
		spoiled := c.spoil(storage.Items[key])
		storage.Items[key] = spoiled

		l = open(storage)
		got := l.Latest(save.All)
		if got.Ref != sound.Ref || !errors.Is(l.Trouble(), c.want) || l.Trouble() == nil {
			t.Errorf("%s: opened %v with %v", name, got.Ref, l.Trouble())
		}
		play(t, l, got, 5)
		for _, want := range []error{c.want, nil} {
			l = open(storage)
			l.Scan(10)
			if !storage.Has(key) || storage.Items[key] != spoiled || !errors.Is(l.Trouble(), want) {
				t.Errorf("%s: the value was changed, or the trouble is %v", name, l.Trouble())
			}
			l.Acknowledge()
			flush(t, l)
		}
	}
}

func TestAFullStorageLosesNothingAndCatchesUp(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	first, second := play(t, l, deal(4, 1), 20), deal(4, 2)
	before := maps.Clone(storage.Items)
	storage.Quota = 1
	for _, r := range []*save.Record{first, first, second, second} {
		coretest.Play(r.Game, 5)
		l.Save(r)
		if l.Flush() == nil || !maps.Equal(storage.Items, before) {
			t.Fatal("a refused write went unreported, or changed the storage")
		}
	}
	wantGames(t, copied(t, l), first, second)

	storage.Quota = 0
	flush(t, l)
	wantGames(t, open(storage), first, second)
	if len(storage.Items) != 3 {
		t.Errorf("keys are %v", storage.Keys())
	}
}

func TestClearingFreesAFullStorageAndKeepsTheRecords(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	for seed := range uint64(500) {
		play(t, l, deal(4, seed), toTheEnd)
	}
	auto := deal(8, 1)
	auto.Help(save.Autoplay)
	play(t, l, auto, 4000)
	inPlay := play(t, l, deal(8, 2), 10)
	figures, rows, size := records(l), history(l), storage.Size()
	storage.Quota = size

	usage := l.Usage(inPlay.Ref)
	total := usage.Rest
	for _, use := range usage.Kinds {
		total += use.Bytes
	}
	finished, autoplayed := usage.Kinds[save.FinishedGames], usage.Kinds[save.AutoplayedGames]
	if len(finished.Games) != 500 || len(autoplayed.Games) != 1 || autoplayed.Bytes < 1000 || total > 2*size || total < 2*size-200 {
		t.Errorf("%d bytes are %d of results and the like, and %+v", 2*size, usage.Rest, autoplayed)
	}

	clearing := l.Clear(finished.Games)
	steps, _ := run(t, &clearing.Job)
	flush(t, l)
	wantGames(t, open(storage), auto, inPlay)
	same(t, "records", records(open(storage)), figures)
	if steps < 2 || storage.Size() >= size {
		t.Errorf("%d steps took %d characters to %d", steps, size, storage.Size())
	}

	storage.Quota = 0
	_, _ = run(t, clearing.Undo())
	flush(t, l)
	same(t, "all after an undo", records(open(storage))+history(open(storage)), figures+rows)
}
