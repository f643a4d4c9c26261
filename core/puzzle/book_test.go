package puzzle_test

import (
	"slices"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/puzzle"
	"game2048/core/save"
)

func day(year int, month time.Month, date int) save.Day {
	return save.DayOf(time.Date(year, month, date, 0, 0, 0, 0, time.UTC))
}

func wholeBook() []puzzle.Puzzle {
	all := slices.Concat(puzzle.Sets()...)
	for n := range save.Day(7 * puzzle.Weeks) {
		all = append(all, puzzle.Daily(n))
	}
	return all
}

func TestEveryPuzzleHasOneFirstMoveAndNoShorterWay(t *testing.T) {
	for _, p := range wholeBook() {
		want := p.Solutions()
		t.Run(p.Board.String(), func(t *testing.T) {
			t.Parallel()
			prover := newPlain(p)
			got := prover.solutions(p.Board, p.Moves)
			if len(got) != 1 || !slices.Equal(got, want) {
				t.Errorf("%v work in %d moves, and the game accepts %v", got, p.Moves, want)
			}
			shorter := prover.solutions(p.Board, p.Moves-1)
			if p.Kind == puzzle.Make && len(shorter) > 0 || p.Kind == puzzle.Survive && len(shorter) < 2 {
				t.Errorf("%v work in %d moves", shorter, p.Moves-1)
			}
		})
	}
}

func TestSetsAreGradedAndNothingIsInTheBookTwice(t *testing.T) {
	lengths := map[puzzle.Kind][]int{}
	for _, set := range puzzle.Sets() {
		lengths[set[0].Kind] = append(lengths[set[0].Kind], set[0].Moves)
	}
	if !slices.Equal(lengths[puzzle.Make], []int{2, 3, 4, 5, 6, 7}) || !slices.Equal(lengths[puzzle.Survive], []int{2, 3, 4, 5, 6}) {
		t.Errorf("the sets take %v moves", lengths)
	}
	graded := len(slices.Concat(puzzle.Sets()...))
	if graded < 300 {
		t.Errorf("only %d graded puzzles", graded)
	}
	seen := map[core.Board]bool{}
	for _, p := range wholeBook() {
		if seen[p.Board] {
			t.Errorf("%v is there twice", p.Board)
		}
		seen[p.Board] = true
	}
}

func TestDailyGrowsThroughTheWeekAndNeverRepeatsWithinAYear(t *testing.T) {
	for _, monday := range []save.Day{day(1969, 6, 2), day(2026, 12, 28), day(9998, 1, 5)} {
		last := map[core.Board]int{}
		for n := range 800 {
			p := puzzle.Daily(monday + save.Day(n))
			before, seen := last[p.Board]
			if seen && n-before <= 366 {
				t.Fatalf("days %d and %d from %v are the same", before, n, monday)
			}
			last[p.Board] = n
			if p.Kind != puzzle.Make || p.Moves != []int{3, 4, 4, 5, 5, 6, 7}[n%7] {
				t.Fatalf("day %d from %v is of kind %d and takes %d moves", n, monday, p.Kind, p.Moves)
			}
		}
	}
}
