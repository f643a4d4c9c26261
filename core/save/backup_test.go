package save_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

func restore(t testing.TB, l *save.Library, backup []byte) {
	t.Helper()
	if _, err := l.Restore(backup); err != nil {
		t.Fatal(err)
	}
	flush(t, l)
}

func TestRestoreLosesNothingOnEitherSide(t *testing.T) {
	phone, laptop := savetest.New(), savetest.New()
	p := open(phone)
	ahead, behind, forked := play(t, p, deal(5, 1), 10), play(t, p, deal(5, 2), 10), play(t, p, deal(5, 3), 10)
	restore(t, open(laptop), p.Backup())

	l := open(laptop)
	onLaptop := func(r *save.Record) *save.Record { return l.Latest(func(ref save.Ref) bool { return ref.ID == r.ID }) }
	play(t, p, ahead, 200)
	behind = play(t, l, onLaptop(behind), 20)
	otherFork := onLaptop(forked)
	otherFork.Game.Seek(3)
	play(t, l, otherFork, 30)
	onlyPhone, onlyLaptop := play(t, p, deal(3, 4), 9), play(t, l, deal(3, 5), 9)
	p.Choose("theme", "dark")
	l.Choose("language", "zh")
	p.SaveLabelSet(save.LabelSet{Name: "a", Labels: []string{"x"}})
	l.SaveLabelSet(save.LabelSet{Name: "b", Labels: []string{"y"}})

	for range 2 { // a second time changes nothing
		restore(t, l, p.Backup())
		wantGames(t, laptop, ahead, behind, forked, otherFork, onlyPhone, onlyLaptop)
		got := open(laptop)
		if got.Setting("theme") != "dark" || got.Setting("language") != "zh" || len(got.LabelSets()) != 2 || got.Best(ahead.Slot) != ahead.Score {
			t.Errorf("settings, labels or the best were lost: %v", laptop.Keys())
		}
	}
}

func TestRestoreBringsBackDeletedAndDamagedGames(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	deleted, damaged := play(t, l, deal(4, 1), 30), play(t, l, deal(4, 2), 30)
	backup, key := l.Backup(), keyOf(storage, damaged)
	l.Delete(deleted)
	flush(t, l)
	storage.Items[key] = "{}"

	restore(t, open(storage), backup)
	wantGames(t, storage, deleted, damaged)
	if storage.Items[key] != "{}" || !bytes.Contains(open(storage).Backup(), []byte(`"{}"`)) {
		t.Error("the damaged value was overwritten, or left out of the next backup")
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	l := open(savetest.New())
	play(t, l, deal(4, 1), 30)
	play(t, l, deal(4, 2), 30)
	good := l.Backup()
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"cut short":      {good[:len(good)/2], save.ErrDamaged},
		"one bad record": {bytes.Replace(good, []byte(`"1:`), []byte(`"1:!`), 1), save.ErrDamaged},
		"newer":          {bytes.Replace(good, []byte(`"version": 1`), []byte(`"version": 2`), 1), core.ErrNewer},
	} {
		storage := savetest.New()
		l := open(storage)
		_, err := l.Restore(c.data)
		if flush(t, l); !errors.Is(err, c.want) || len(storage.Items) > 0 {
			t.Errorf("%s: got %v and keys %v", name, err, storage.Keys())
		}
	}
}

func fixture(t testing.TB) (data []byte, stored *savetest.Storage) {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.json")
	var file struct{ Records map[string]string }
	if err = errors.Join(err, json.Unmarshal(data, &file)); err != nil {
		t.Fatal(err)
	}
	stored = savetest.New()
	for key, value := range file.Records {
		stored.Items[save.Prefix+key] = value
	}
	return data, stored
}

// The fixture is what version 1 wrote. It must never be regenerated.
func TestVersion1Opens(t *testing.T) {
	backup, stored := fixture(t)
	restored := savetest.New()
	restore(t, open(restored), backup)
	for _, storage := range []*savetest.Storage{stored, restored} {
		l := open(storage)
		r := l.Latest(save.All)
		if now := r.Game.Now(); now.Board.String() != "231310b56850113470320210030000010001" || now.Score != 23240 || r.Game.Len() != 1200 || l.Best(r.Slot) != 23396 ||
			!r.Marks.Undo || !r.Won || !r.Continued || r.Played != 75*time.Second {
			t.Errorf("the latest game is %v, %+v", now.Board, r.Entry)
		}
		if len(codes(t, storage)) != 4 || l.Stats(classic).Games != 1 || l.Attempts()[save.DayOf(noon)].Moves != 25 || l.Trouble() != nil {
			t.Errorf("games are %v, records %+v", codes(t, storage), l.Stats(classic))
		}
		if l.Setting("theme") != "dark" || !slices.Equal(l.LabelSets()[0].Labels, []string{"猫", "", "dog"}) {
			t.Errorf("theme is %q, labels %v", l.Setting("theme"), l.LabelSets())
		}
	}
}

func FuzzRestore(f *testing.F) {
	backup, _ := fixture(f)
	f.Add(backup)
	f.Fuzz(func(t *testing.T, data []byte) {
		storage := savetest.New()
		l := open(storage)
		mine := play(t, l, deal(4, 99), 5)
		before := maps.Clone(storage.Items)
		_, err := l.Restore(data)
		if flush(t, l); err != nil && !maps.Equal(storage.Items, before) || !slices.Contains(codes(t, storage), mine.Game.Code()) {
			t.Fatalf("after %v the storage holds %v", err, storage.Keys())
		}
	})
}

// Values are fuzzed inside their seal too, since its checksum would stop nearly every mutation.
func FuzzStoredValue(f *testing.F) {
	_, stored := fixture(f)
	for key, value := range stored.Items {
		data, _ := save.Unseal(value)
		f.Add(key, data, true)
		f.Add(key, []byte(value), false)
	}
	f.Fuzz(func(t *testing.T, key string, data []byte, sealed bool) {
		storage := savetest.New()
		value := string(data)
		if sealed {
			value = save.Seal(data)
		}
		storage.Items[key] = value
		l := open(storage)
		l.Latest(save.All)
		for _, slot := range l.Slots() {
			l.Stats(slot)
		}
		mine := play(t, l, save.NewRecord(core.New(classic.Rules, 1), save.Practice, time.Now()), 5)
		if got := open(storage).Latest(save.All); storage.Items[key] != value || got == nil || got.Ref != mine.Ref {
			t.Fatalf("the value was changed, or hides a later game: %v", storage.Keys())
		}
		restore(t, open(savetest.New()), l.Backup())
	})
}
