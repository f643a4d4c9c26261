package learn

import (
	"time"

	"game2048/core"
	"game2048/core/lesson"
	"game2048/core/puzzle"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/session"
	"game2048/ui/words"
)

// pause is how long a finished task stays before the next takes its place.
const pause = 1400 * time.Millisecond

// A class is a lesson on the board.
type class struct {
	trial
	course       []lesson.Lesson
	number, task int // from 0
	hinting      bool
	advanceAt    time.Time
}

func beginLesson(env door.Env, course []lesson.Lesson, number int) {
	c := &class{trial: trial{env: env}, course: course, number: number}
	c.setTask(0)
	c.hinting = number == 0 // the very first move is shown
	env.Session.Begin(c)
}

func (c *class) lesson() lesson.Lesson { return c.course[c.number] }

func (c *class) finished() bool { return c.solved() && c.task == len(c.lesson().Tasks)-1 }

func (c *class) setTask(task int) {
	c.task, c.attempt, c.hinting, c.advanceAt = task, c.lesson().Tasks[task].Begin(), false, time.Time{}
}

func (c *class) Show() session.Exhibit {
	shown := c.trial.Show()
	if !c.finished() {
		shown.State, shown.Won = session.Playing, false
	}
	if c.attempt.Verdict() != puzzle.Open {
		return shown
	}
	switch c.attempt.Puzzle().Kind {
	case puzzle.Corner, puzzle.Clear:
		shown.Marked = 1 << puzzle.CornerCell
	case puzzle.Lock:
		shown.Marked = 0b1111 << puzzle.CornerCell
	}
	if c.hinting {
		shown.Hint = new(c.bestMove())
	}
	return shown
}

// bestMove is the last of those that work: left or down rather than up or right.
func (c *class) bestMove() core.Direction {
	moves := c.attempt.Solutions()
	return moves[len(moves)-1]
}

func (c *class) hint() {
	if c.attempt.Verdict() == puzzle.Open {
		c.hinting = true
		c.env.Announce(c.env.Say("Hint: move {}.", c.env.Form().Direction(c.bestMove())))
	}
}

func (c *class) Move(d core.Direction) (core.Step, bool) {
	step, moved := c.trial.Move(d)
	if !moved {
		return step, false
	}
	c.hinting = c.failed() // the second try gets the arrow
	switch {
	case c.finished():
		c.lesson().Finish(c.env.Library)
	case c.solved():
		c.advanceAt = c.env.Host.Now().Add(pause)
	}
	return step, true
}

func (c *class) Due() time.Time { return c.advanceAt }

// Tick goes on to the next task.
func (c *class) Tick() {
	c.setTask(c.task + 1)
	w := c.env.Form().Words
	c.env.Announce(words.Sentences(c.text(w), w.Board(c.attempt.Puzzle().Board)))
}

func (c *class) Heading(f form.Form) (title, detail string) {
	name, _ := lessonWords(c.lesson().Name)
	return f.Say(name), f.Say("Lesson {}", c.number+1) + words.Dot + f.Say("{} of {}", c.task+1, len(c.lesson().Tasks))
}

func (c *class) text(w words.Words) string {
	_, moral := lessonWords(c.lesson().Name)
	switch {
	case c.finished():
		return words.Sentences(w.Say("Lesson done!"), w.Say(moral))
	case c.solved():
		return w.Say("Well done.")
	}
	return w.Say(taskWords(c.lesson().Tasks[c.task].Name))
}

func (c *class) Desk(f form.Form) []*m.Node {
	hint := form.Enabled(f.Tool("hint", form.Bulb, "Hint", c.hint), c.attempt.Verdict() == puzzle.Open)
	return c.desk(f, c.text(f.Words), c.onward(f), hint)
}

func (c *class) onward(f form.Form) []*m.Node {
	if !c.finished() {
		return []*m.Node{f.Button("continue", "Next", c.Tick)}
	}
	next := f.Primary("continue", "Next lesson", func() { beginLesson(c.env, c.course, c.number+1) })
	if c.number == len(c.course)-1 {
		next = f.Primary("continue", "Daily puzzle", func() { beginDaily(c.env, c.env.Today()) })
	}
	return []*m.Node{f.Button("lesson-leave", "Back to my game", c.env.Games.Leave), next}
}

func (c *class) Speech(w words.Words) string { return c.speech(w, c.text(w)) }
