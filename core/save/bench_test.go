package save_test

import (
	"slices"
	"testing"
	"time"

	"game2048/core/save"
	"game2048/core/save/savetest"
)

// BenchmarkSave is what a move costs, journal included.
func BenchmarkSave(b *testing.B) {
	for name, c := range map[string]struct {
		storage *savetest.Storage
		game    *save.Record
	}{
		"move 100":              {savetest.New(), play(b, open(savetest.New()), deal(8, 1), 100)},
		"move 100, 20000 games": {clone(many()), play(b, open(savetest.New()), deal(8, 1), 100)},
		"move 30000":            {savetest.New(), longTimedGame()},
	} {
		b.Run(name, func(b *testing.B) {
			l, _ := openWith(b, c.storage, savetest.Journal{})
			for b.Loop() {
				l.Save(l.Follow(c.game))
				_ = l.Flush()
			}
		})
	}
}

func BenchmarkStartUp(b *testing.B) {
	storage := many()
	for b.Loop() {
		open(storage).Latest(save.All)
	}
}

func BenchmarkRefresh(b *testing.B) {
	l := open(many())
	for b.Loop() {
		l.Refresh()
	}
}

func BenchmarkRecordsAndHistory(b *testing.B) {
	l := open(many())
	l.Scan(manyGames)
	for b.Loop() {
		l.Stats(classic)
		l.History()
	}
}

func BenchmarkBackup(b *testing.B) {
	l := open(many())
	var steps []time.Duration
	for b.Loop() {
		steps = timeSteps(&l.Backup().Job, nil)
	}
	reportSteps(b, steps)
}

func BenchmarkRestore(b *testing.B) {
	file := backup(b, open(many()))
	var steps []time.Duration
	for b.Loop() {
		r := open(savetest.New()).Restore(file)
		steps = timeSteps(&r.Store, timeSteps(&r.Check, nil))
	}
	reportSteps(b, steps)
}

func timeSteps(job *save.Job, steps []time.Duration) []time.Duration {
	for share := 0.0; share < 1; {
		began := time.Now()
		share, _ = job.Step()
		steps = append(steps, time.Since(began))
	}
	return steps
}

func reportSteps(b *testing.B, steps []time.Duration) {
	slices.Sort(steps)
	b.ReportMetric(float64(len(steps)), "steps")
	b.ReportMetric(steps[len(steps)/2].Seconds()*1000, "ms/median-step")
	b.ReportMetric(steps[len(steps)-1].Seconds()*1000, "ms/longest-step")
}
