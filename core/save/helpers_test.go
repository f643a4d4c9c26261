package save_test

import (
	"fmt"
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
	classic = own(4)
	tabs    uint64
)

const toTheEnd = 100_000 // moves

func own(side int) save.Slot { return save.Slot{Origin: save.Own, Rules: coretest.Square(side)} }

// open is a new tab. Its clock stands still, the hardest case for stamps.
func open(storage save.Storage) *save.Library { return openAt(storage, &noon) }

func openAt(storage save.Storage, now *time.Time) *save.Library {
	tabs++
	return save.Open(storage, func() time.Time { return *now }, tabs)
}

func deal(side int, seed uint64) *save.Record {
	return save.NewRecord(core.New(coretest.Square(side), seed), save.Own, noon)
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

func undo(r *save.Record, moves int) *save.Record {
	r.Help(save.Undo)
	r.Game.Seek(r.Game.Cursor() - moves)
	return r
}

// turnAside plays a move other than the undone one, and returns the game.
func turnAside(t testing.TB, r *save.Record) *save.Record {
	t.Helper()
	undone := r.Game.Direction(r.Game.Cursor())
	for _, d := range core.Directions {
		if d != undone && r.Game.Move(d) == nil {
			return r
		}
	}
	t.Fatal("there is no other move")
	return nil
}

// run does a whole job, and returns the number of its steps.
func run(t testing.TB, job *save.Job) (steps int, err error) {
	t.Helper()
	for last := 0.0; last < 1 && err == nil; steps++ {
		var share float64
		share, err = job.Step()
		if share < last || share > 1 {
			t.Fatalf("the share done went from %v to %v", last, share)
		}
		last = share
	}
	return steps, err
}

func backup(t testing.TB, l *save.Library) []byte {
	t.Helper()
	b := l.Backup()
	if _, err := run(t, &b.Job); err != nil {
		t.Fatal(err)
	}
	return b.File
}

func tryRestore(t testing.TB, l *save.Library, file []byte) (*save.Restore, error) {
	t.Helper()
	r := l.Restore(file)
	_, _ = run(t, &r.Check) // Store reports the same error
	_, err := run(t, &r.Store)
	return r, err
}

func restore(t testing.TB, l *save.Library, file []byte) *save.Restore {
	t.Helper()
	r, err := tryRestore(t, l, file)
	if err != nil {
		t.Fatal(err)
	}
	flush(t, l)
	return r
}

// copied is another device that has restored a backup of l.
func copied(t testing.TB, l *save.Library) *save.Library {
	t.Helper()
	other := open(savetest.New())
	restore(t, other, backup(t, l))
	return other
}

func clone(storage *savetest.Storage) *savetest.Storage {
	return &savetest.Storage{Items: maps.Clone(storage.Items), Quota: storage.Quota}
}

func load(t testing.TB, l *save.Library, ref save.Ref) *save.Record {
	t.Helper()
	r, err := l.Load(ref)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// wantGames checks that History holds exactly these games, in any order.
func wantGames(t testing.TB, l *save.Library, records ...*save.Record) {
	t.Helper()
	var got, want []string
	for _, e := range l.History() {
		got = append(got, load(t, l, e.Ref).Game.Code())
	}
	for _, r := range records {
		want = append(want, r.Game.Code())
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("stored games are\n%v, want\n%v", got, want)
	}
}

func keys(storage *savetest.Storage, kind string) (found []string) {
	for key := range storage.Items {
		if strings.HasPrefix(key, save.Prefix+kind) {
			found = append(found, key)
		}
	}
	return found
}

func keyOf(storage *savetest.Storage, r *save.Record) string {
	all := storage.Keys()
	return all[slices.IndexFunc(all, func(key string) bool { return strings.HasSuffix(key, "/"+r.Stamp.String()) })]
}

// records prints every figure of Records.
func records(l *save.Library) string {
	var lines []string
	for _, slot := range l.Slots() {
		lines = append(lines, fmt.Sprintf("%v %+v best %d", slot, l.Stats(slot), l.Best(slot)))
	}
	for day, a := range l.Attempts() {
		lines = append(lines, fmt.Sprintf("%v %+v %v", day, a.Result, a.OnTime))
	}
	slices.Sort(lines)
	return fmt.Sprintf("%s\nstreak %d\n", strings.Join(lines, "\n"), l.Streak())
}

// history prints every row of History.
func history(l *save.Library) (text string) {
	for _, e := range l.History() {
		text += fmt.Sprintln(e.Name(), e.Started.UnixMilli(), e.Score, e.Moves, e.Logged, e.Marks, e.OnceWon)
	}
	return text
}

func same(t testing.TB, what, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got\n%s\nwant\n%s", what, got, want)
	}
}
