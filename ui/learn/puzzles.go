package learn

import (
	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/puzzle"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	"game2048/ui/host"
	m "game2048/ui/markup"
	"game2048/ui/words"
)

func goal(w words.Words, p puzzle.Puzzle) string {
	if p.Kind == puzzle.Survive {
		return w.Say("Survive {} moves, whatever appears.", p.Moves)
	}
	return w.Say("Make {} in {} moves, whatever appears.", p.Tile, p.Moves)
}

// A graded puzzle is one of a set, on the board.
type graded struct {
	trial
	set   puzzle.Set
	index int
}

func beginGraded(env door.Env, set puzzle.Set, index int) {
	env.Session.Begin(&graded{trial{env, set[index].Begin()}, set, index})
}

// nextUnsolved goes round the set from the puzzle after index. If all the others are solved, it is simply the next.
func nextUnsolved(set puzzle.Set, index int, solved func(puzzle.Puzzle) bool) int {
	for step := 1; step <= len(set); step++ {
		next := (index + step) % len(set)
		if next != index && !solved(set[next]) {
			return next
		}
	}
	return (index + 1) % len(set)
}

func (g *graded) next() {
	beginGraded(g.env, g.set, nextUnsolved(g.set, g.index, puzzle.SolvedIn(g.env.Library)))
}

func (g *graded) Move(d core.Direction) (core.Step, bool) {
	step, moved := g.trial.Move(d)
	if moved && g.solved() {
		puzzle.KeepSolved(g.env.Library, g.attempt.Puzzle())
	}
	return step, moved
}

func (g *graded) Heading(f form.Form) (title, detail string) {
	return f.Say("Puzzle"), f.Say("{} moves", g.attempt.Puzzle().Moves) + words.Dot + f.Say("{} of {}", g.index+1, len(g.set))
}

func (g *graded) text(w words.Words) string {
	if g.solved() {
		return w.Say("Solved!")
	}
	return goal(w, g.attempt.Puzzle())
}

func (g *graded) Desk(f form.Form) []*m.Node {
	return g.desk(f, g.text(f.Words), []*m.Node{f.Primary("continue", "Next puzzle", g.next)}, f.Tool("new", form.Fast, "Skip", g.next))
}

func (g *graded) Speech(w words.Words) string { return g.speech(w, g.text(w)) }

// A daily puzzle is a day's, on the board.
type daily struct {
	trial
	day   save.Day
	begun save.Day
}

func beginDaily(env door.Env, day save.Day) {
	env.Session.Begin(&daily{trial{env, puzzle.Daily(day).Begin()}, day, env.Today()})
}

// result is read anew each time, because another tab may have added to it.
func (d *daily) result() puzzle.Result { return puzzle.ResultsIn(d.env.Library).On(d.day) }

func (d *daily) Move(direction core.Direction) (core.Step, bool) {
	step, moved := d.trial.Move(direction)
	result := d.result()
	switch {
	case moved && d.failed():
		result.Miss(d.env.Library, d.played()-1)
	case moved && d.solved():
		result.Solve(d.env.Library, d.begun)
	}
	return step, moved
}

func (d *daily) Heading(f form.Form) (title, detail string) {
	return f.Say("Daily puzzle"), d.day.String()
}

// text gives the goal, or the result in words.
func (d *daily) text(w words.Words) string {
	result := d.result()
	switch {
	case !d.solved():
		return goal(w, d.attempt.Puzzle())
	case !result.OnTime:
		return w.Say("Solved! Wrong moves: {}. Only today’s puzzle counts for the streak.", result.Misses())
	}
	return w.Say("Solved! Wrong moves: {}. Streak: {}.", result.Misses(), d.streak())
}

// streak is the one that ends with this puzzle.
func (d *daily) streak() int { return puzzle.ResultsIn(d.env.Library).Streak(d.day) }

func (d *daily) Desk(f form.Form) []*m.Node {
	result := d.result()
	desk := d.desk(f, d.text(f.Words), []*m.Node{f.Primary("puzzle-share", "Share result", d.share)},
		m.If(result.Solved && !d.solved(), f.Tool("puzzle-share", form.Share, "Share result", d.share)))
	desk[0].Add(m.If(d.solved(), m.Text("p.squares", result.Emoji()).Named("puzzle-result").Set("aria-hidden", "true")))
	return desk
}

func (d *daily) Speech(w words.Words) string { return d.speech(w, d.text(w)) }

func (d *daily) share() {
	result := d.result()
	text := d.env.Say("2048 puzzle {}", d.day) + "\n" + result.Emoji()
	if result.OnTime {
		text += " 🔥" + words.Grouped(d.streak())
	}
	d.env.Host.Share(host.Message{Text: text, Link: d.env.Device().Address + exchange.PuzzleLink(int(d.day))})
}
