// Package lesson holds the course: short tasks on the board, each a puzzle whose
// goal is sure whatever appears, with scripted spawns that tell one story.
package lesson

import (
	_ "embed"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/puzzle"
)

// A Lesson teaches one idea.
type Lesson struct {
	Name  string // as in links and in saved progress
	Tasks []Task
}

// A Task is one position of a lesson.
type Task struct {
	puzzle.Puzzle
	Name   string
	Script []core.Spawn
}

// Begin sets the task up.
func (t Task) Begin() *puzzle.Attempt { return t.Puzzle.Begin(t.Script...) }

//go:embed course.txt
var course string

// Course returns the lessons in order.
func Course() (lessons []Lesson) {
	for line := range strings.Lines(course) {
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0 || fields[0] == "#":
		case len(fields) == 1:
			lessons = append(lessons, Lesson{Name: fields[0]})
		default:
			last := &lessons[len(lessons)-1]
			last.Tasks = append(last.Tasks, readTask(fields))
		}
	}
	return lessons
}

// readTask reads the fields of a line that course.txt describes. The tests prove every task, so it checks nothing.
func readTask(fields []string) Task {
	task := Task{Name: fields[0]}
	task.Board, _ = core.ParseBoard(strings.Join(fields[1:5], ""), core.Size{})
	goal, anchored := strings.CutSuffix(fields[5], "!")
	value, err := strconv.ParseUint(goal, 10, 16)
	if err == nil {
		task.Tile = core.Tile(bits.TrailingZeros64(value))
	} else {
		task.Kind = puzzle.Survive + puzzle.Kind(slices.Index([]string{"survive", "corner", "clear", "lock"}, goal))
	}
	task.Anchored = anchored
	task.Moves, _ = strconv.Atoi(fields[6])
	for _, field := range fields[7:] {
		cell, _ := strconv.Atoi(field)
		task.Script = append(task.Script, core.Spawn{Cell: uint8(cell), Tile: 1})
	}
	return task
}
