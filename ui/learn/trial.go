package learn

import (
	"strconv"

	"game2048/core"
	"game2048/core/puzzle"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/session"
	"game2048/ui/words"
)

// A trial is a proved position on the board: what lessons and puzzles have in common.
type trial struct {
	env     door.Env
	attempt *puzzle.Attempt
}

func (t *trial) solved() bool { return t.attempt.Verdict() == puzzle.Solved }
func (t *trial) failed() bool { return t.attempt.Verdict().Failed() }
func (t *trial) played() int  { return t.attempt.Game().Cursor() }

func (t *trial) lastStep() core.Step { return t.attempt.Game().Step(t.played() - 1) }

func (t *trial) Show() session.Exhibit {
	game, p := t.attempt.Game(), t.attempt.Puzzle()
	shown := session.Exhibit{Rules: game.Rules(), Position: game.Now(), Moves: game.Cursor()}
	if p.Kind == puzzle.Make {
		shown.Puzzle = p.Tile.String() + " " + strconv.Itoa(p.Moves)
	}
	switch t.attempt.Verdict() {
	case puzzle.Solved:
		shown.State, shown.Won = session.Over, true
	case puzzle.Refuted:
		shown.Marked = 1 << t.lastStep().Spawn.Cell
	}
	return shown
}

func (t *trial) Move(d core.Direction) (core.Step, bool) {
	if t.attempt.Move(d) != nil {
		return core.Step{}, false
	}
	return t.lastStep(), true
}

func (t *trial) canUndo() bool { return t.played() > 0 && !t.solved() }

func (t *trial) Undo() {
	w := t.env.Form().Words
	if !t.canUndo() {
		t.env.Announce(w.Say("Nothing to undo."))
		return
	}
	t.attempt.Rewind(t.played() - 1)
	t.env.Announce(words.Sentences(w.Say("Back to move {}.", t.played()), w.Board(t.attempt.Game().Now().Board)))
}

// fault says what is wrong with the last move, or is empty.
func (t *trial) fault(w words.Words) string {
	if !t.failed() {
		return ""
	}
	step, verdict := t.lastStep(), t.attempt.Verdict()
	switch {
	case verdict == puzzle.Adrift:
		return w.Say("That took {} out of the corner.", step.Before.Top())
	case !step.After.CanMove():
		return w.Say("That new {} leaves no move.", step.Spawn.Tile)
	case onlyUp(step.After):
		return w.Say("That new {} leaves only Up.", step.Spawn.Tile)
	case t.attempt.Left() == 0:
		return w.Say("That was the last move, and it missed the goal.")
	case verdict == puzzle.Refuted:
		return w.Say("That new {} spoils it: the goal is no longer sure.", step.Spawn.Tile)
	}
	return w.Say("After that move the goal is not sure, wherever the new tile lands.")
}

func onlyUp(board core.Board) bool {
	for _, d := range core.Directions {
		slid := board
		_, moved := slid.Slide(d)
		if moved != (d == core.Up) {
			return false
		}
	}
	return true
}

// speech is the desk's text at the start and at the end, and in between how the trial stands.
func (t *trial) speech(w words.Words, text string) string {
	switch {
	case t.failed():
		return words.Sentences(t.fault(w), w.Say("Undo takes it back."))
	case t.played() == 0 || t.solved():
		return text
	}
	return w.Say("Correct. Moves to go: {}.", t.attempt.Left())
}

// desk shows a text, then the moves so far or what to do next, then the tools.
// The caller gives the buttons for a solved trial.
func (t *trial) desk(f form.Form, text string, onward []*m.Node, tool *m.Node) []*m.Node {
	caption, middle := form.Caption(t.fault(f.Words), text, ""), t.pips(f)
	switch {
	case t.solved():
		middle = form.Buttons(onward...)
		caption.Class("solved")
	case t.failed():
		middle = form.Buttons(f.Primary("exercise-retry", "Try again", t.Undo))
	}
	undo := form.Enabled(f.Tool("undo", form.Undo, "Undo", t.Undo), t.canUndo())
	return []*m.Node{caption, middle, form.Toolbar(undo, tool, learnTool(t.env, f))}
}

// pips has a dot for each move allowed, filled once it is played.
func (t *trial) pips(f form.Form) *m.Node {
	row := m.El("div.pips").Named("moves-left").Set("role", "img").Set("aria-label", f.Say("Moves left: {}", t.attempt.Left()))
	for turn := range t.attempt.Puzzle().Moves {
		row.Add(m.El("i").SetIf(turn < t.played(), "class", "done"))
	}
	return row
}
