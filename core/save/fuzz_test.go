package save_test

import (
	"maps"
	"strings"
	"testing"

	"game2048/core"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

// Seeds are kept to one value each. The fuzzer spends its time shrinking
// whatever it finds, at a cost that grows with the square of the length.

// samples returns a key and a value of every kind, in both versions.
func samples(f *testing.F) map[string]string {
	storage := version1(f, "version1.json")
	l := open(storage)
	r := play(f, l, deal(2, 1), toTheEnd)
	l.KeepReview(r, []byte("r"), []byte("s"))
	l.Delete(play(f, l, deal(2, 2), toTheEnd).Ref)
	l.Keep("topic", "name", "value")
	play(f, l, deal(2, 3), 0)
	samples := map[string]string{}
	for key, value := range storage.Items {
		if len(value) < 200 {
			samples[strings.TrimPrefix(key, save.Prefix)] = value
		}
	}
	return samples
}

func practice() *save.Record { return save.NewRecord(core.New(quick.Rules, 99), save.Practice, noon) }

// use reads all that a player can see, and checks that a new game still comes first.
func use(t *testing.T, l *save.Library, storage *savetest.Storage) {
	l.Scan(100)
	l.Latest(save.All)
	l.Usage(save.Ref{})
	l.LabelSets()
	records(l)
	mine := play(t, l, practice(), 1)
	if got := open(storage).Latest(func(r save.Ref) bool { return r.Stamp < 1<<62 || r == mine.Ref }); got == nil || got.Ref != mine.Ref {
		t.Fatalf("a later game is hidden: %v", storage.Keys())
	}
}

func FuzzRestore(f *testing.F) {
	for key, value := range samples(f) {
		f.Add(fileOf(key, value))
	}
	f.Add(fixture(f, "version1-earlier.json"))
	f.Add([]byte(`{"format":"game2048-backup","version":2,"records":{},"unreadable":{"a/b":"0.YQ"}}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		storage := &savetest.Storage{Items: map[string]string{}, Quota: 2000}
		l := open(storage)
		_, err := tryRestore(t, l, file)
		if err != nil {
			flush(t, l)
			if len(storage.Items) > 0 {
				t.Fatalf("after %v the storage holds %v", err, storage.Keys())
			}
			return
		}
		storage.Quota = 0
		use(t, l, storage)
	})
}

// Values are fuzzed inside their seal too, since its checksum would stop nearly every mutation.
func FuzzStoredValue(f *testing.F) {
	for key, value := range samples(f) {
		data, _ := save.Unseal(key, value)
		f.Add(key, data, true)
		f.Add(key, []byte(value), false)
	}
	f.Fuzz(func(t *testing.T, key string, data []byte, sealed bool) {
		storage, value := savetest.New(), string(data)
		if sealed {
			value = save.Seal(key, data)
		}
		storage.Items[save.Prefix+key] = value
		l := open(storage)
		use(t, l, storage)
		if l.Trouble() != nil && storage.Items[save.Prefix+key] != value {
			t.Fatal("an unreadable value was changed")
		}
		restore(t, open(&savetest.Storage{Items: map[string]string{}, Quota: 2000}), backup(t, l))
	})
}

func FuzzJournal(f *testing.F) {
	for key, value := range samples(f) {
		data, _ := save.Unseal(key, value)
		f.Add("p", key, data)
		f.Add("d", key, data)
	}
	f.Fuzz(func(t *testing.T, deed, key string, data []byte) {
		storage, journal := savetest.New(), savetest.Journal{"1": deed + key + "\n" + save.Seal(key, data)}
		l := open(storage)
		l.Recover(journal, maps.Clone(journal))
		use(t, l, storage)
	})
}
