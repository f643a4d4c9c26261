package save_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"game2048/core/save"
	"game2048/core/save/savetest"
)

// The fixtures are backups that version 1 wrote. They must never be regenerated.
func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// version1 is the storage that a fixture was made from.
func version1(t testing.TB, name string) *savetest.Storage {
	t.Helper()
	var file struct{ Records map[string]string }
	if err := json.Unmarshal(fixture(t, name), &file); err != nil {
		t.Fatal(err)
	}
	storage := savetest.New()
	for key, value := range file.Records {
		storage.Items[save.Prefix+key] = value
	}
	return storage
}

// everyWay opens a fixture in place, restored, and restored by way of a backup of today's.
func everyWay(t *testing.T, name string) []*save.Library {
	restored := open(savetest.New())
	restore(t, restored, fixture(t, name))
	return []*save.Library{open(version1(t, name)), restored, copied(t, restored)}
}

func TestVersion1Opens(t *testing.T) {
	for _, l := range everyWay(t, "version1.json") {
		r := l.Latest(save.All)
		if now := r.Game.Now(); now.Board.String() != "231310b56850113470320210030000010001" || now.Score != 23240 || r.Game.Len() != 1200 || l.Best(r.Slot) != 23396 ||
			!r.Marks.Undo || !r.OnceWon || !r.Continued || r.Played != 75*time.Second {
			t.Errorf("the latest game is %v, %+v", now.Board, r.Entry)
		}
		if len(l.History()) != 4 || l.Stats(classic).Unaided.Games != 1 || l.Attempts()[save.DayOf(noon)].Moves != 25 || l.Trouble() != nil {
			t.Errorf("games are\n%srecords are\n%s", history(l), records(l))
		}
		if l.Setting("theme") != "dark" || !slices.Equal(l.LabelSets()[0].Labels, []string{"猫", "", "dog"}) {
			t.Errorf("theme is %q, labels %v", l.Setting("theme"), l.LabelSets())
		}
	}
}

// The unaided figures are those that version 1 showed for this storage. Its 4x4
// games are, in order: finished; finished and deleted; deleted unfinished;
// finished, then undone; finished, undone and deleted; hinted; autoplayed; set
// aside; and in play.
func TestVersion1KeepsItsRecords(t *testing.T) {
	for _, l := range everyWay(t, "version1-rich.json") {
		stats, large := l.Stats(classic), l.Stats(own(6))
		same(t, "4x4", fmt.Sprint(stats.Unaided), "{6 0 1624 128 map[16:2 128:4] [1624 936 112 1040 1396 124]}")
		same(t, "4x4 with undo and hints", fmt.Sprint(stats.Own.Scores), "[1624 936 112 1040 1396 888 124]")
		same(t, "daily", fmt.Sprint(l.Stats(save.DailySlot()).Unaided, l.Streak(), len(l.Attempts())), "{5 0 1480 128 map[16:1 64:2 128:2] [48 1472 748 616 1480]} 4 5")
		same(t, "6x6", fmt.Sprint(large.Unaided, large.Splits.At(8), large.Splits.At(9), large.Splits.At(10)),
			"{1 0 19992 1024 map[1024:1] [19992]} {0 0s} {297 2m28.5s} {859 7m9.5s}")
		same(t, "6x6 with undo", fmt.Sprint(large.Own.Games, large.Own.Wins, large.Own.BestScore, large.Own.BestTile), "2 1 22132 2048")
		if board := l.Latest(save.All).Game.Now().Board; board.String() != "3311045400110102" || len(l.History()) != 14 ||
			l.Setting("labels") != l.LabelSets()[0].Stamp.String() || l.Trouble() != nil {
			t.Errorf("the board is %v, and games are\n%s", board, history(l))
		}
	}
}

func TestVersion1IsNotRewrittenUntilItIsUsed(t *testing.T) {
	storage := version1(t, "version1-rich.json")
	before := maps.Clone(storage.Items)
	l := open(storage)
	l.Scan(100)
	figures := records(l)
	restore(t, l, fixture(t, "version1-rich.json"))
	if !maps.Equal(storage.Items, before) {
		t.Errorf("keys are %v", storage.Keys())
	}

	rows := history(l)
	for _, e := range l.History() {
		play(t, l, load(t, l, e.Ref), 0)
	}
	same(t, "all after every game was saved again", records(open(storage))+history(open(storage)), figures+rows)
	for _, e := range l.History() {
		l.Delete(e.Ref)
	}
	flush(t, l)
	same(t, "records after every game was deleted", records(open(storage)), figures)
}

func TestAnOlderVersion1BackupBringsNoSecondGame(t *testing.T) {
	storage := version1(t, "version1-rich.json")
	l := open(storage)
	r := play(t, l, l.Latest(save.All), 5)
	before := records(l) + history(l)
	restore(t, l, fixture(t, "version1-earlier.json"))
	restore(t, l, fixture(t, "version1-rich.json"))
	same(t, "all", records(l)+history(l), before)

	l.Delete(l.Follow(r).Ref)
	if _, err := l.Load(r.Ref); !errors.Is(err, save.ErrGone) || len(l.History()) != 13 {
		t.Errorf("deleting the game left\n%s", history(l))
	}
}
