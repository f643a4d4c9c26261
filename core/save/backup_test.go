package save_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

// fileOf is a backup of one value.
func fileOf(key, value string) []byte {
	file, _ := json.Marshal(map[string]any{"format": "game2048-backup", "version": 2, "records": map[string]string{key: save.ToPlainText(value)}})
	return file
}

func TestRestoreLosesNothingOnEitherSide(t *testing.T) {
	phone := open(savetest.New())
	ahead, behind, forked := play(t, phone, deal(5, 1), 10), play(t, phone, deal(5, 2), 10), play(t, phone, deal(5, 3), 10)
	laptop := copied(t, phone)
	play(t, phone, ahead, 200)
	behind = play(t, laptop, load(t, laptop, behind.Ref), 20)
	otherFork := play(t, laptop, turnAside(t, undo(load(t, laptop, forked.Ref), 7)), 30)
	play(t, phone, forked, 1)
	onlyPhone, onlyLaptop := play(t, phone, deal(3, 4), 9), play(t, laptop, deal(3, 5), 9)

	if got := restore(t, laptop, backup(t, phone)).Stored; got != (save.Tally{Games: 4, Whole: 4}) {
		t.Errorf("stored %+v", got)
	}
	wantGames(t, laptop, ahead, behind, forked, otherFork, onlyPhone, onlyLaptop)
}

func TestRestoreMendsADamagedGameAndBackupsCarryTheUnreadable(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	mended := play(t, l, deal(4, 1), 30)
	file := backup(t, l)
	lost := keyOf(storage, play(t, l, deal(4, 2), 30))
	storage.Items[keyOf(storage, mended)], storage.Items[lost], storage.Items[save.Prefix+"later/kind"] = "{}", "3:a \"猫\"", "x"

	l = open(storage)
	restore(t, l, file)
	wantGames(t, l, mended)
	elsewhere := savetest.New()
	restore(t, open(elsewhere), backup(t, l))
	if elsewhere.Items[lost] != storage.Items[lost] || elsewhere.Items[save.Prefix+"later/kind"] != "x" {
		t.Errorf("keys are %v", elsewhere.Keys())
	}
}

func TestABackupSurvivesBeingPasted(t *testing.T) {
	l := open(version1(t, "version1-rich.json"))
	play(t, l, deal(4, 1), 30)
	file := backup(t, l)
	if !json.Valid(file) || bytes.ContainsFunc(file, func(c rune) bool { return c > 'z' && c != '{' && c != '}' || strings.ContainsRune("\\<>&`*'", c) }) {
		t.Errorf("the file is not plain JSON: %s", file)
	}
	var members map[string]any
	_ = json.Unmarshal(file, &members)
	indented, _ := json.MarshalIndent(members, "", "\t")
	for name, pasted := range map[string][]byte{
		"wrapped":         bytes.Join(slices.Collect(slices.Chunk(file, 72)), []byte("\r\n ")),
		"no-break spaces": bytes.ReplaceAll(file, []byte(" "), []byte("\u00a0")),
		"indented":        indented,
	} {
		other := open(savetest.New())
		restore(t, other, pasted)
		same(t, name, records(other)+history(other), records(l)+history(l))
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	l := open(savetest.New())
	play(t, l, deal(4, 1), 30)
	play(t, l, deal(4, 2), 30)
	good := string(backup(t, l))
	for name, c := range map[string]struct {
		file string
		want error
	}{
		"empty":         {"", save.ErrDamaged},
		"cut short":     {good[:len(good)-4], save.ErrDamaged},
		"one bad value": {strings.Replace(good, `"2.`, `"2.A`, 1), save.ErrDamaged},
		"one bad key":   {strings.Replace(good, `play/own/4x4`, `play/own/5x5`, 1), save.ErrDamaged},
		"deep":          {strings.Repeat(`{"a":`, 10_000), save.ErrDamaged},
		"newer":         {strings.Replace(good, `"version": 2, "records": {`, `"version": 3, "records": [`, 1), core.ErrNewer},
	} {
		storage := savetest.New()
		l := open(storage)
		_, err := tryRestore(t, l, []byte(c.file))
		flush(t, l)
		if !errors.Is(err, c.want) || len(storage.Items) > 0 {
			t.Errorf("%s: got %v and keys %v", name, err, storage.Keys())
		}
	}
}

func TestABackupKeepsUpWithAnotherTab(t *testing.T) {
	storage := savetest.New()
	other := open(storage)
	r := play(t, other, deal(4, 1), 10)
	b := open(storage).Backup()
	_, _ = b.Step()
	play(t, other, r, 10)
	_, _ = run(t, &b.Job)
	l := open(savetest.New())
	restore(t, l, b.File)
	wantGames(t, l, r)
}

const (
	manyGames    = 20_000
	browserQuota = 5 << 20 // characters
)

// many is a storage of short, timed, finished games.
var many = sync.OnceValue(func() *savetest.Storage {
	storage := savetest.New()
	l := open(storage)
	var games []*core.Game
	for seed := range uint64(100) {
		games = append(games, coretest.Timed(coretest.Play(deal(4, seed).Game, toTheEnd), func(move int) core.Millis { return core.Millis(200 + move*37%900) }))
	}
	for i := range manyGames {
		l.Save(save.NewRecord(games[i%len(games)], save.Own, noon))
		_ = l.Flush() // there is no quota
	}
	return storage
})

func TestManyGamesFitInABrowser(t *testing.T) {
	b := open(many()).Backup()
	backupSteps, _ := run(t, &b.Job)
	storage := &savetest.Storage{Items: map[string]string{}, Quota: browserQuota}
	r := open(storage).Restore(b.File)
	checkSteps, _ := run(t, &r.Check)
	if len(storage.Items) > 0 || r.Plan != (save.Tally{Games: manyGames, Whole: manyGames}) {
		t.Fatalf("the plan is %+v, and left %d keys", r.Plan, len(storage.Items))
	}
	storeSteps, _ := run(t, &r.Store)
	t.Logf("a file of %d bytes and %d characters stored, in %d, %d and %d steps", len(b.File), storage.Size(), backupSteps, checkSteps, storeSteps)
	if r.Stored != r.Plan || !maps.Equal(storage.Items, many().Items) || min(backupSteps, checkSteps, storeSteps) < 100 {
		t.Errorf("stored %+v", r.Stored)
	}
}

func TestARestoreTellsWhatDoesNotFit(t *testing.T) {
	source := open(savetest.New())
	var latest *save.Record
	for seed := range uint64(300) {
		latest = play(t, source, deal(8, seed), 1500)
	}
	play(t, source, undo(latest, 1), 0)
	source.Choose("theme", "dark")
	file := backup(t, source)
	for _, quota := range []int{20_000, 120_000} {
		storage := &savetest.Storage{Items: map[string]string{}, Quota: quota}
		l := open(storage)
		inPlay := play(t, l, deal(7, 1), 100)
		r := restore(t, l, file)
		play(t, l, inPlay, 5000)

		after := open(storage)
		got := r.Stored
		if got != r.Plan || got.Complete() || got.Games != 300 || got.ResultOnly == 0 || (got.LeftOut == 0) != (quota > 100_000) {
			t.Errorf("in %d characters, planned %+v and stored %+v", quota, r.Plan, got)
		}
		if len(after.History()) != got.Whole+1 || after.Stats(own(8)).Unaided.Games != got.Whole+got.ResultOnly ||
			after.InProgress(own(8)).Ref != latest.Ref || after.Setting("theme") != "dark" || after.Best(own(8)) != source.Best(own(8)) {
			t.Errorf("in %d characters, %+v is not what a reload finds", quota, got)
		}
		storage.Quota = 0
		restore(t, after, file)
		if len(after.History()) != 301 || len(keys(storage, "result/")) > 0 {
			t.Errorf("with room, a second restore left %d games", len(after.History()))
		}
	}
}

func TestARestoreReportsRoomThatWentAfterItsPlan(t *testing.T) {
	source := open(savetest.New())
	for seed := range uint64(20) {
		play(t, source, deal(4, seed), toTheEnd)
	}
	storage := savetest.New()
	l := open(storage)
	r := l.Restore(backup(t, source))
	_, _ = run(t, &r.Check)
	storage.Quota = 1000
	_, _ = run(t, &r.Store)
	if !r.Plan.Complete() || r.Stored.Complete() || r.Stored.Whole != len(open(storage).History()) || r.Stored.Whole != len(l.History()) {
		t.Errorf("planned %+v and stored %+v", r.Plan, r.Stored)
	}
}
