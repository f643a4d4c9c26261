package save_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

var (
	noon    = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
	classic = save.Slot{Origin: save.Own, Rules: coretest.Square(4)}
	tabs    uint64
)

// open is a new tab. Its clock stands still, the hardest case for stamps.
func open(storage save.Storage) *save.Library {
	tabs++
	return save.Open(storage, func() time.Time { return noon }, tabs)
}

func flush(t testing.TB, l *save.Library) {
	t.Helper()
	if err := l.Flush(); err != nil {
		t.Fatal(err)
	}
}

func play(t testing.TB, l *save.Library, r *save.Record, moves int) *save.Record {
	t.Helper()
	coretest.Play(r.Game, moves)
	l.Save(r)
	flush(t, l)
	return r
}

func deal(side int, seed uint64) *save.Record {
	return save.NewRecord(core.New(coretest.Square(side), seed), save.Own, noon)
}

// codes lists the whole games in a storage, in sorted order.
func codes(t testing.TB, storage save.Storage) (codes []string) {
	t.Helper()
	l := open(storage)
	for e := range l.Entries(save.All) {
		if r, err := l.Load(e.Ref); err == nil && !r.Deleted {
			codes = append(codes, r.Game.Code())
		}
	}
	slices.Sort(codes)
	return codes
}

func wantGames(t *testing.T, storage save.Storage, records ...*save.Record) {
	t.Helper()
	var want []string
	for _, r := range records {
		want = append(want, r.Game.Code())
	}
	if slices.Sort(want); !slices.Equal(codes(t, storage), want) {
		t.Errorf("stored games are\n%v, want\n%v", codes(t, storage), want)
	}
}

func keyOf(storage *savetest.Storage, r *save.Record) string {
	keys := storage.Keys()
	return keys[slices.IndexFunc(keys, func(key string) bool { return strings.HasSuffix(key, "/"+r.Stamp.String()) })]
}

func TestAGameComesBackExactly(t *testing.T) {
	storage, r := savetest.New(), deal(6, 1)
	l := open(storage)
	play(t, l, r, 700)
	best := r.Score
	r.Game.Seek(650)
	r.Marks.Undo, r.Continued, r.Played = true, true, 90*time.Second
	play(t, l, r, 0)

	again := open(storage)
	got := again.Latest(save.All)
	if got.Game.Code() != r.Game.Code() || got.Ref != r.Ref || got.Marks != r.Marks || !got.Continued || got.Played != r.Played ||
		!got.Started.Equal(noon) || !slices.Equal(got.Milestones, r.Milestones) || len(got.Milestones) == 0 {
		t.Errorf("got %+v, want %+v", got.Entry, r.Entry)
	}
	if again.Best(r.Slot) != best || len(storage.Items) != 2 {
		t.Errorf("best is %d, want %d; keys are %v", again.Best(r.Slot), best, storage.Keys())
	}
}

func TestALongGameStaysSmall(t *testing.T) {
	storage := savetest.New()
	r := play(t, open(storage), deal(8, 1), 30_000)
	if bytes := 2 * storage.Size(); r.Moves != 30_000 || bytes > 20_000 {
		t.Errorf("%d moves take %d bytes as UTF-16", r.Moves, bytes)
	}
}

func TestTabsThatDivergeKeepBothGames(t *testing.T) {
	storage := savetest.New()
	a := open(storage)
	mine := play(t, a, deal(5, 1), 10)
	b := open(storage)
	theirs := b.Latest(save.All)
	play(t, a, mine, 60)
	if b.Holds(theirs.Ref) {
		t.Error("the stale tab cannot tell that it is stale")
	}
	play(t, b, theirs, 1)
	wantGames(t, storage, mine, theirs)
	if best := open(storage).Best(mine.Slot); best != mine.Score {
		t.Errorf("best is %d, want %d", best, mine.Score)
	}
}

func TestTheBestNeverTrailsAnOpenGame(t *testing.T) {
	storage := savetest.New()
	r := play(t, open(storage), deal(4, 1), 30)
	maps.DeleteFunc(storage.Items, func(key, _ string) bool { return strings.Contains(key, "/best/") })
	l := open(storage)
	if l.Latest(save.All); l.Best(classic) != r.Score {
		t.Errorf("best is %d under a score of %d", l.Best(classic), r.Score)
	}
}

func TestUnreadableGamesAreLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(string) string
		want  error
	}{
		"cut short":   {func(v string) string { return v[:len(v)/2] }, save.ErrDamaged},
		"braces":      {func(string) string { return "{}" }, save.ErrDamaged},
		"empty":       {func(string) string { return "" }, save.ErrDamaged},
		"one changed": {func(v string) string { return v[:20] + string(v[20]^1) + v[21:] }, save.ErrDamaged},
		"newer":       {func(v string) string { return "2" + v[1:] }, core.ErrNewer},
	} {
		storage := savetest.New()
		l := open(storage)
		sound := play(t, l, deal(4, 1), 20)
		key := keyOf(storage, play(t, l, deal(4, 2), 30))
		spoiled := c.spoil(storage.Items[key])
		storage.Items[key] = spoiled

		l = open(storage)
		got := l.Latest(save.All)
		if err := l.Trouble(); got.Ref != sound.Ref || !errors.Is(err, c.want) {
			t.Errorf("%s: opened %v with %v", name, got.Ref, err)
		}
		play(t, l, got, 5)
		l = open(storage)
		if l.Scan(10); !storage.Has(key) || storage.Items[key] != spoiled || l.Trouble() != nil {
			t.Errorf("%s: the value was changed, or reported twice", name)
		}
	}
}

func TestAFullStorageLosesNothingAndCatchesUp(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	first := play(t, l, deal(4, 1), 20)
	before := maps.Clone(storage.Items)
	storage.Quota = 1

	second := deal(4, 2)
	for _, r := range []*save.Record{first, first, second, second} {
		coretest.Play(r.Game, 5)
		if l.Save(r); l.Flush() == nil || !maps.Equal(storage.Items, before) {
			t.Fatal("a refused write went unreported, or changed the storage")
		}
	}
	elsewhere := savetest.New()
	restore(t, open(elsewhere), l.Backup())
	wantGames(t, elsewhere, first, second)

	storage.Quota = 0
	flush(t, l)
	wantGames(t, storage, first, second)
}

func TestDeletingFreesAFullStorageAndKeepsTheRecords(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	big := play(t, l, deal(8, 1), 4000)
	small := play(t, l, deal(8, 2), 10)
	storage.Quota = storage.Size()
	l.Delete(big)
	flush(t, l)
	wantGames(t, storage, small)
	if stats := open(storage).Stats(big.Slot); stats.Games != 1 || stats.BestScore != big.Score {
		t.Errorf("records are %+v", stats)
	}

	storage.Quota = 0
	l.Undelete(big)
	flush(t, l)
	wantGames(t, storage, big, small)
	if got := open(storage); got.Latest(save.All).Ref != small.Ref || got.Stats(big.Slot).Games != 1 {
		t.Error("undoing the deletion changed the order or the records")
	}
}

func TestOnlyOwnPlayRaisesTheBest(t *testing.T) {
	for name, c := range map[string]struct {
		origin save.Origin
		marks  save.Marks
		counts bool
	}{
		"undo and hints": {save.Own, save.Marks{Undo: true, Hint: true}, true},
		"autoplay":       {save.Own, save.Marks{Autoplay: true}, false},
		"practice":       {save.Practice, save.Marks{}, false},
		"import":         {save.Received, save.Marks{}, false},
	} {
		l, r := open(savetest.New()), deal(4, 1)
		r.Origin, r.Marks = c.origin, c.marks
		play(t, l, r, 1000)
		if counted := l.Best(classic)+l.Best(r.Slot) > 0; counted != c.counts || l.Stats(classic).Games != 0 {
			t.Errorf("%s: counted as best: %v; records: %+v", name, counted, l.Stats(classic))
		}
	}
}

func TestStats(t *testing.T) {
	l := open(savetest.New())
	timed := func(seed uint64, pace time.Duration, moves int) *save.Record {
		r := deal(6, seed)
		for range moves {
			r.Played += pace
			play(t, l, r, 1)
		}
		return r
	}
	slow, quick, current := timed(1, time.Second, 1500), timed(2, time.Millisecond, 400), timed(3, time.Second, 5)
	stats := l.Stats(current.Slot)
	fewest := min(slow.Game.Reached(9), quick.Game.Reached(9))
	want := save.Milestone{Moves: fewest, Played: time.Duration(quick.Game.Reached(9)) * time.Millisecond}
	if stats.Games != 2 || stats.Wins != 1 || stats.BestTile != 11 || stats.TopTiles[quick.Top] != 1 ||
		!slices.Equal(stats.Scores, []uint64{slow.Score, quick.Score}) || stats.Milestones[0] != want {
		t.Errorf("got %+v, want the first milestone %+v", stats, want)
	}
}

func TestDailyStreakCountsFirstAttempts(t *testing.T) {
	l, today := open(savetest.New()), save.DayOf(noon)
	for _, back := range []save.Day{4, 2, 1} {
		play(t, l, save.NewDaily(today-back, noon), 10_000)
	}
	first := play(t, l, save.NewDaily(today, noon), 3)
	play(t, l, save.NewDaily(today, noon.Add(time.Hour)), 10_000)
	if attempts := l.Attempts(); attempts[today].Ref != first.Ref || save.Streak(attempts, today) != 2 {
		t.Errorf("today is %+v, and the streak %d", attempts[today], save.Streak(attempts, today))
	}
	play(t, l, first, 10_000)
	if attempts := l.Attempts(); save.Streak(attempts, today) != 3 || save.Streak(attempts, today+2) != 0 {
		t.Errorf("the streak is %d", save.Streak(attempts, today))
	}
	if day := save.DayOf(noon.In(time.FixedZone("", 13*3600))); day.String() != "2027-01-03" {
		t.Errorf("thirteen hours east it is %v", day)
	}
}
