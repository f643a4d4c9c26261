package puzzle_test

import (
	"testing"
	"time"

	"game2048/core/puzzle"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

func device(tab uint64) *save.Library { return save.Open(savetest.New(), time.Now, tab) }

func merge(t *testing.T, into, from *save.Library) {
	t.Helper()
	finish := func(job *save.Job) {
		for share := 0.0; share < 1; {
			var err error
			share, err = job.Step()
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	backup := from.Backup()
	finish(&backup.Job)
	restore := into.Restore(backup.File)
	finish(&restore.Check)
	finish(&restore.Store)
}

func solve(library *save.Library, on, begun save.Day, missedTurns ...int) {
	result := puzzle.ResultsIn(library).On(on)
	for _, turn := range missedTurns {
		result.Miss(library, turn)
	}
	result.Solve(library, begun)
}

func TestMissesOutliveAReloadAndTheFirstSolutionStands(t *testing.T) {
	library, thursday := device(1), day(2027, 1, 7)
	begun := puzzle.ResultsIn(library).On(thursday)
	begun.Miss(library, 3)
	solve(library, thursday, thursday, 1, 3)
	solve(library, thursday, thursday)
	result := puzzle.ResultsIn(library).On(thursday)
	if result.Emoji() != "🟩🟨🟩🟥🟩" || result.Misses() != 3 || !result.OnTime {
		t.Errorf("got %s, %+v", result.Emoji(), result)
	}
}

func TestStreakCountsOnlyDaysSolvedOnTime(t *testing.T) {
	library := device(1)
	solve(library, 99, 99)
	solve(library, 100, 101)
	solve(library, 101, 101, 0)
	solve(library, 102, 102)
	for today, want := range map[save.Day]int{102: 2, 103: 2, 104: 0, 100: 1} {
		got := puzzle.ResultsIn(library).Streak(today)
		if got != want {
			t.Errorf("on day %d the streak is %d, want %d", today, got, want)
		}
	}
}

func TestAMergeTakesNothingBack(t *testing.T) {
	phone, laptop, set := device(1), device(2), puzzle.Sets()[0]
	solve(phone, 100, 100, 0)
	solve(phone, 101, 101)
	puzzle.KeepSolved(phone, set[0])
	solve(laptop, 100, 105)
	unsolved := puzzle.ResultsIn(laptop).On(101)
	unsolved.Miss(laptop, 2)
	puzzle.KeepSolved(laptop, set[1])

	merge(t, phone, laptop)
	merge(t, laptop, phone)
	for _, library := range []*save.Library{phone, laptop} {
		results, solved := puzzle.ResultsIn(library), puzzle.SolvedIn(library)
		if results.Streak(101) != 2 || results.On(101).Misses() != 0 || !solved(set[0]) || !solved(set[1]) || solved(set[2]) {
			t.Errorf("after the merge: %+v", results)
		}
	}
}

func TestStrayNotesAreIgnored(t *testing.T) {
	library := device(1)
	for _, name := range []string{"", "x", "5 on-time x", "6"} {
		library.Keep("daily-puzzle", name, "?")
	}
	results := puzzle.ResultsIn(library)
	if len(results) != 0 {
		t.Errorf("got %+v", results)
	}
}
