package lesson_test

import (
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/lesson"
	"game2048/core/puzzle"
)

func tasks() map[string]lesson.Task {
	all := map[string]lesson.Task{}
	for _, l := range lesson.Course() {
		for _, task := range l.Tasks {
			all[task.Name] = task
		}
	}
	return all
}

// lines calls visit at the end of every line of play that the task accepts.
func lines(attempt *puzzle.Attempt, visit func(*core.Game)) {
	turn := attempt.Game().Cursor()
	for _, d := range core.Directions {
		if attempt.Move(d) != nil {
			continue
		}
		switch attempt.Verdict() {
		case puzzle.Solved:
			visit(attempt.Game())
		case puzzle.Open:
			lines(attempt, visit)
		}
		attempt.Rewind(turn)
	}
}

func slid(board core.Board, d core.Direction) core.Board {
	board.Slide(d)
	return board
}

func cornered(board core.Board) bool { return board.Cells[12] == board.Top() }

func locked(row []core.Tile) bool {
	return !slices.Contains(row, 0) && len(slices.Compact(slices.Clone(row))) == len(row)
}

// met judges the end of a line by core's rules alone.
func met(task lesson.Task, game *core.Game) bool {
	last := game.Step(game.Len() - 1)
	end := slid(last.Before, last.Direction)
	switch task.Kind {
	case puzzle.Make:
		return end.Top() == task.Tile && task.Board.Top() < task.Tile
	case puzzle.Survive:
		return game.Len() == task.Moves && !game.Over()
	case puzzle.Corner:
		return cornered(end) && !cornered(task.Board)
	case puzzle.Clear:
		return end.Cells[12] == 0 && cornered(slid(end, core.Down)) && task.Board.Cells[12] != 0
	default:
		return locked(end.Cells[12:16]) && !locked(task.Board.Cells[12:16])
	}
}

func TestEveryAcceptedLineReachesTheGoal(t *testing.T) {
	for name, task := range tasks() {
		count := 0
		lines(task.Begin(), func(game *core.Game) {
			count++
			if !met(task, game) || game.Len() > task.Moves {
				t.Errorf("%s accepts %v after %d moves", name, game.Now().Board, game.Len())
			}
			for n := range game.Len() + 1 {
				if task.Anchored && !cornered(game.At(n).Board) {
					t.Errorf("%s lets the corner go at %v", name, game.At(n).Board)
				}
			}
		})
		if count == 0 {
			t.Errorf("%s cannot be done", name)
		}
	}
}

// These are the first moves that the tasks' words describe.
func TestFirstMoves(t *testing.T) {
	want := map[string]string{
		"sideways": "url", "upright": "ud", "twice": "url", "once-a-move": "urdl", "line-up": "rl",
		"take-corner": "l", "merge-home": "l", "feed": "d", "two-keys": "l",
		"fill-row": "d", "loose-pair": "l", "free-right": "r", "lock-first": "d",
		"straight": "l", "bend": "r", "small-first": "r",
		"trap": "rl", "deeper-trap": "r", "only-up": "u", "straight-back": "d",
		"uncover": "r", "drop-in": "d", "pin-first": "d", "drop-again": "d",
		"make-room": "l", "next-merge": "r", "breathe": "r",
		"last-link": "d", "last-chain": "r", "on-your-own": "d",
	}
	for name, task := range tasks() {
		got := ""
		for _, d := range task.Solutions() {
			got += d.String()[:1]
		}
		if got != want[name] {
			t.Errorf("%s accepts %q, want %q", name, got, want[name])
		}
	}
}

func TestATaskThatGoesOnBeginsWhereTheLastOneEnded(t *testing.T) {
	all := tasks()
	for first, second := range map[string]string{"only-up": "straight-back", "uncover": "drop-in", "pin-first": "drop-again"} {
		lines(all[first].Begin(), func(game *core.Game) {
			if game.Now().Board != all[second].Board {
				t.Errorf("%s ends at %v, and %s begins at %v", first, game.Now().Board, second, all[second].Board)
			}
		})
	}
}

func TestTheTrapLeavesOnlyUp(t *testing.T) {
	attempt := tasks()["trap"].Begin()
	_ = attempt.Move(core.Down)
	for _, board := range []core.Board{attempt.Game().Now().Board, tasks()["only-up"].Board} {
		for _, d := range core.Directions {
			if (slid(board, d) != board) != (d == core.Up) {
				t.Errorf("%v: wrong about %v", board, d)
			}
		}
	}
}

func TestLessonsAreShort(t *testing.T) {
	course := lesson.Course()
	if len(course) != 8 {
		t.Errorf("%d lessons", len(course))
	}
	for _, l := range course {
		moves := 0
		for _, task := range l.Tasks {
			moves += task.Moves
		}
		if moves < 5 || moves > 20 {
			t.Errorf("%s takes %d moves", l.Name, moves)
		}
	}
}
