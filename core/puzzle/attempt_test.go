package puzzle_test

import (
	"errors"
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/puzzle"
)

// Every legal move is tried at every turn, and the plain prover checks the answer.
func TestRightMovesAreTestedAndWrongOnesRefuted(t *testing.T) {
	met := map[puzzle.Verdict]bool{}
	for _, set := range puzzle.Sets() {
		for _, p := range []puzzle.Puzzle{set[0], set[len(set)/2], set[len(set)-1]} {
			prover, attempt := newPlain(p), p.Begin()
			for turn := range p.Moves {
				right := prover.solutions(attempt.Game().Now().Board, attempt.Left())
				if len(right) == 0 || !slices.Equal(attempt.Solutions(), right) {
					t.Fatalf("%v, turn %d: %v are offered and %v work", p.Board, turn, attempt.Solutions(), right)
				}
				for _, d := range core.Directions {
					if attempt.Move(d) == nil {
						checkAnswer(t, prover, attempt, slices.Contains(right, d))
						met[attempt.Verdict()] = true
						attempt.Rewind(turn)
					}
				}
				_ = attempt.Move(right[0])
			}
			if attempt.Verdict() != puzzle.Solved {
				t.Errorf("%v ends with verdict %d", p.Board, attempt.Verdict())
			}
		}
	}
	if len(met) != 4 {
		t.Errorf("only the verdicts %v came up", met)
	}
}

func checkAnswer(t *testing.T, prover plain, attempt *puzzle.Attempt, right bool) {
	t.Helper()
	step, left, verdict := attempt.Game().Step(attempt.Game().Cursor()-1), attempt.Left(), attempt.Verdict()
	switch {
	case verdict.Failed() == right:
		t.Errorf("%v on %v: verdict %d", step.Direction, step.Before, verdict)
	case verdict == puzzle.Solved && left > 0:
		t.Errorf("%v was solved with %d moves to spare", prover.Board, left)
	case verdict.Failed() && prover.solvable(step.After, left):
		t.Errorf("%v does not refute %v on %v", step.Spawn, step.Direction, step.Before)
	case verdict.Failed() && (verdict == puzzle.Refuted) != someSpawnForgives(prover, step, left):
		t.Errorf("%v on %v: verdict %d blames the wrong thing", step.Direction, step.Before, verdict)
	}
}

func someSpawnForgives(prover plain, step core.Step, left int) bool {
	slid := step.Before
	slid.Slide(step.Direction)
	for cell, tile := range slid.Tiles() {
		for spawn := core.Tile(1); spawn <= 2 && tile == 0; spawn++ {
			next := slid
			next.Cells[cell] = spawn
			if prover.solvable(next, left) {
				return true
			}
		}
	}
	return false
}

func TestBlockedAndLateMovesChangeNothing(t *testing.T) {
	attempt := puzzle.Puzzle{Board: coretest.Grid(". . . . / . . . . / . . . . / 4 4 . ."), Tile: 3, Moves: 1}.Begin()
	blocked, played, late := attempt.Move(core.Down), attempt.Move(core.Left), attempt.Move(core.Right)
	if !errors.Is(blocked, core.ErrBlocked) || played != nil || !errors.Is(late, core.ErrOver) {
		t.Errorf("got %v, %v and %v", blocked, played, late)
	}
	if attempt.Verdict() != puzzle.Solved || attempt.Game().Len() != 1 {
		t.Errorf("verdict %d after %d moves", attempt.Verdict(), attempt.Game().Len())
	}
}

// BenchmarkSlowestAnswer times the first move that takes the most search in the whole book.
func BenchmarkSlowestAnswer(b *testing.B) {
	var slowest puzzle.Puzzle
	var move core.Direction
	most := 0
	for _, p := range wholeBook() {
		for _, d := range core.Directions {
			attempt := p.Begin()
			if attempt.Move(d) == nil && attempt.Effort() > most {
				slowest, move, most = p, d, attempt.Effort()
			}
		}
	}
	for b.Loop() {
		_ = slowest.Begin().Move(move)
	}
}
