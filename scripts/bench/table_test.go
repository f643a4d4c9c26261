package main

import (
	"slices"
	"testing"
)

func TestARowIsJudgedOnItsMedians(t *testing.T) {
	run := func(ours, theirs float64) []row {
		return []row{
			{"Start", "ms", ours, "empty", theirs, 1.15},
			{"Move", "ms", ours, "original", absent, 0.5},
			{"Size", "MB", theirs, "", 0, 100},
			{"Seek", "ms", ours / 7, "", 0, absent},
		}
	}
	for i, got := range medianRows([][]row{run(9000, 100), run(120, 1), run(110, 101)}) {
		want := [][]string{
			{"Start", "120 ms", "empty: 100 ms", "1.2x", "at most 1.15x: MISSED"},
			{"Move", "120 ms", "original: not given", "", "at most 0.5x"},
			{"Size", "100 MB", "", "", "at most 100 MB: met"},
			{"Seek", "17.1 ms", "", "", ""},
		}[i]
		if !slices.Equal(got.cells(), want) {
			t.Errorf("got %q, want %q", got.cells(), want)
		}
	}
}
