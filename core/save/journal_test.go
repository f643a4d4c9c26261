package save_test

import (
	"maps"
	"testing"
	"time"

	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

func openWith(t testing.TB, storage save.Storage, journal savetest.Journal) (l *save.Library, recovered bool) {
	t.Helper()
	l = open(storage)
	recovered = l.Recover(journal, maps.Clone(journal))
	flush(t, l)
	return l, recovered
}

func TestACrashLosesNothing(t *testing.T) {
	storage, journal := savetest.New(), savetest.Journal{}
	l, _ := openWith(t, storage, journal)
	doomed, r := play(t, l, deal(4, 1), 30), play(t, l, deal(4, 2), 18)
	disk := clone(storage)
	play(t, l, doomed, 5)
	l.Delete(doomed.Ref)
	play(t, l, turnAside(t, undo(r, 3)), 27)
	l.Choose("theme", "dark")
	flush(t, l)

	after := open(disk)
	shown := after.Latest(save.All)
	play(t, after, deal(5, 1), 0) // a write before the journal has been read must not hide it
	if !after.Recover(journal, maps.Clone(journal)) || after.Follow(shown).Game.Code() != r.Game.Code() || after.Setting("theme") != "dark" {
		t.Error("the last moves or the setting were lost")
	}
	flush(t, after)
	wantGames(t, open(disk), r)
	same(t, "records", records(open(disk)), records(l))
	if len(keys(disk, "play/")) != 1 {
		t.Errorf("keys are %v", disk.Keys())
	}
}

func TestAJournalThatLagsChangesNothing(t *testing.T) {
	storage, journal := savetest.New(), savetest.Journal{}
	l, _ := openWith(t, storage, journal)
	doomed, r := play(t, l, deal(4, 1), 30), play(t, l, deal(4, 2), 18)
	lagging := maps.Clone(journal)
	l.Delete(doomed.Ref)
	play(t, l, turnAside(t, undo(r, 3)), 0)
	before := maps.Clone(storage.Items)
	lagging["?"], lagging["1"] = "junk", "junk"
	if _, recovered := openWith(t, storage, lagging); recovered || !maps.Equal(storage.Items, before) {
		t.Errorf("keys are %v", storage.Keys())
	}
}

func TestTheJournalHoldsWhatStorageRefused(t *testing.T) {
	storage, journal := savetest.New(), savetest.Journal{}
	l, _ := openWith(t, storage, journal)
	r := play(t, l, deal(4, 1), 10)
	storage.Quota = 1
	coretest.Play(r.Game, 10)
	l.Save(r)
	if l.Flush() == nil {
		t.Fatal("storage took the write")
	}
	storage.Quota = 0
	l, _ = openWith(t, storage, journal)
	wantGames(t, l, r)
}

func TestTheJournalStaysSmall(t *testing.T) {
	many := open(savetest.New())
	for seed := range uint64(300) {
		play(t, many, deal(3, seed), 5)
	}
	now, storage, journal := noon, savetest.New(), savetest.Journal{}
	l := openAt(storage, &now)
	l.Recover(journal, nil)
	r := deal(8, 1)
	for range 200 {
		play(t, l, r, 1)
	}
	if len(journal) != 1 {
		t.Errorf("one game has %d copies", len(journal))
	}
	restore(t, l, backup(t, many))
	if after, _ := openWith(t, savetest.New(), maps.Clone(journal)); len(journal) > 100 || after.InProgress(r.Slot) == nil {
		t.Errorf("a large restore left %d copies, or pushed out the game in play", len(journal))
	}
	now = now.Add(2 * time.Hour)
	l = openAt(storage, &now)
	l.Recover(journal, maps.Clone(journal))
	play(t, l, r, 1)
	if len(journal) != 1 {
		t.Errorf("hours later there are %d copies", len(journal))
	}
}
