package learn_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/coachtest"
	"game2048/core/lesson"
	"game2048/core/puzzle"
	"game2048/core/save"
	"game2048/ui/session"
	"game2048/ui/uitest"
)

// solve plays an attempt to its end on the page, and checks that the page answers alike.
func solve(p *uitest.Tab, attempt *puzzle.Attempt) {
	p.T.Helper()
	for attempt.Verdict() == puzzle.Open {
		if p.Board() != attempt.Game().Now().Board {
			p.T.Fatalf("the board is %v, want %v", p.Board(), attempt.Game().Now().Board)
		}
		d := attempt.Solutions()[0]
		_ = attempt.Move(d)
		p.Move(d)
	}
}

func wrongMove(p puzzle.Puzzle) core.Direction {
	return core.Direction(slices.IndexFunc(core.Directions[:], func(d core.Direction) bool {
		attempt := p.Begin()
		return attempt.Move(d) == nil && attempt.Verdict().Failed()
	}))
}

func text(p *uitest.Tab, id string) string { return uitest.Text(p.Find(id)) }

func TestOnlyANewcomerIsOfferedTheFirstLesson(t *testing.T) {
	p := uitest.Open(t, "")
	p.Contains(text(p, "learn"), "New here?")
	own := p.Seen()
	p.Click("learn")
	p.Contains(text(p, "game-name"), "Merging")
	if p.BoardAttr("data-hint") != "left" {
		t.Error("the first move is not shown")
	}
	p.Click("close-exercise")
	p.Want(own)
	p.Contains(text(p, "learn"), "Lessons, puzzles")

	ignoring := uitest.Open(t, "")
	ignoring.Play(30)
	ignoring.Contains(text(ignoring, "learn"), "Lessons, puzzles")
}

func TestTheWholeCourse(t *testing.T) {
	p := uitest.Open(t, "#open=learn")
	p.Click("lesson-merging")
	said := map[string]bool{"": true}
	wantNewWords := func(name string) {
		if said[p.Caption()] {
			t.Errorf("%s has no words of its own: %q", name, p.Caption())
		}
		said[p.Caption()] = true
		p.Contains(p.View.Status, p.Caption())
	}
	for _, l := range lesson.Course() {
		for _, task := range l.Tasks {
			wantNewWords(task.Name)
			solve(p, task.Begin())
			p.Wait(2 * time.Second)
		}
		wantNewWords(l.Name)
		if !l.Finished(p.Library()) {
			t.Errorf("%s is not stored as finished", l.Name)
		}
		p.Click("continue")
	}
	p.Contains(text(p, "game-name"), "Daily puzzle")
}

func TestALessonShowsWhatAWrongMoveDoesAndThenTheWay(t *testing.T) {
	p := uitest.Open(t, "#open=learn")
	p.Click("lesson-forced-up")
	start := p.Board()
	p.Move(core.Down)
	p.Contains(p.Caption(), "That new 2 leaves only Up.")
	p.Contains(p.View.Status, p.Caption(), "Undo")
	p.Move(core.Up)
	if p.View.Picture.Marked != 1<<11 || p.Seen().Moves != 1 {
		t.Errorf("marked %b after %d moves", p.View.Picture.Marked, p.Seen().Moves)
	}
	p.Click("exercise-retry")
	if p.Board() != start || p.BoardAttr("data-hint") != "left" {
		t.Errorf("the second try is at %v with the hint %q", p.Board(), p.BoardAttr("data-hint"))
	}
}

func TestGradedPuzzlesGoOnFromTheFirstUnsolved(t *testing.T) {
	p, set := uitest.Open(t, "#open=learn"), puzzle.Sets()[1]
	p.Click("puzzles-make-3")
	if p.BoardAttr("data-puzzle") != set[0].Tile.String()+" 3" {
		t.Errorf("data-puzzle is %q", p.BoardAttr("data-puzzle"))
	}
	solve(p, set[0].Begin())
	p.Click("continue", "new")
	solve(p, set[2].Begin())

	p = p.Reopen()
	p.Click("menu", "open-learn")
	p.Contains(text(p, "puzzles-make-3"), "2 of "+strconv.Itoa(len(set)))
	p.Click("puzzles-make-3")
	solve(p, set[1].Begin())
	p.Click("continue")
	solve(p, set[3].Begin())
}

func TestDailyPuzzleResultAndStreak(t *testing.T) {
	p := uitest.Open(t, "#puzzle=2027-01-02")
	today := save.DayOf(p.Time)
	p.Move(wrongMove(puzzle.Daily(today)))

	p = p.Start(p.Storage, "", "#puzzle=2027-01-02") // a reload forgives nothing
	p.Wait(13 * time.Hour)                           // and midnight costs nothing
	solve(p, puzzle.Daily(today).Begin())
	p.Click("puzzle-share")
	if p.Shared.Text != "2048 puzzle 2027-01-02\n🟨🟩🟩🟩🟩🟩 🔥1" || p.Link() != "#puzzle=2027-01-02" {
		t.Errorf("shared %+v", p.Shared)
	}

	p.Click("learn", "puzzle-daily")
	solve(p, puzzle.Daily(today+1).Begin())
	p.Contains(p.Caption(), "Wrong moves: 0", "Streak: 2")

	p = p.Start(p.Storage, "", "#puzzle=2027-01-01")
	solve(p, puzzle.Daily(today-1).Begin())
	p.Click("learn")
	p.Contains(text(p, "puzzle-daily"), "Solved", "Streak: 2")
}

func openDrill(t *testing.T, name string) *uitest.Tab {
	p := uitest.Open(t, "#open=learn")
	p.Click("learn-drills", "drill-"+name)
	return p
}

func TestADrillPlayedAsTheCoachWouldMatchesFully(t *testing.T) {
	p, shipped := openDrill(t, "442-128"), coachtest.Shipped()
	var last coach.Advice
	p.Coach = func(q coach.Question) []coach.Advice {
		q.Level = coach.Quick
		answer := shipped(q)
		last = answer[0]
		return answer
	}
	for deals := 0; !p.Seen().Won; deals++ {
		if deals == 5 {
			t.Fatal("the coach cannot win the drill")
		}
		p.Click("new")
		for p.Seen().State == session.Playing {
			p.AnswerAll()
			p.Move(last.Best())
		}
	}
	p.Contains(p.Caption(), "You made 8192!", "100%")
	p.Click("learn", "learn-drills")
	p.Contains(text(p, "drill-442-128"), "Best 100%")
}

func TestADrillNeverWaitsAndItsMissesComeBack(t *testing.T) {
	p := openDrill(t, "L3-256")
	p.Coach = func(q coach.Question) []coach.Advice { // the first legal move is twice as good as any other
		advice, chance := coach.Advice{Target: q.Goal}, float32(0.8)
		for _, d := range core.Directions {
			board := q.Boards[0]
			_, moved := board.Slide(d)
			advice.Values[d] = coach.Illegal
			if moved {
				advice.Values[d], advice.Chances[d], chance = 1-chance, chance, 0.4
			}
		}
		return []coach.Advice{advice}
	}
	for d := core.Left; p.Seen().Moves == 0; d-- {
		p.Move(d)
	}
	for d := core.Up; p.Seen().Moves == 1; d++ {
		p.Move(d)
	}
	if strings.Contains(p.Caption(), "Move 1") {
		t.Errorf("judged without the coach: %q", p.Caption())
	}
	p.AnswerAll()
	p.Contains(p.View.Status, "Move 1: ")
	if p.Number("match-rate") != 50 || p.Number("drill-misses") != 1 || p.Number("drill-combo") != 1 {
		t.Errorf("rate %d with %d misses", p.Number("match-rate"), p.Number("drill-misses"))
	}
	p.Wait(24 * time.Hour)
	p.Click("learn")
	p.Contains(text(p, "learn-mistakes"), "To try now: 1")
}

func TestADrillCatchesUpWhenALostCoachReturns(t *testing.T) {
	p := openDrill(t, "444-256")
	p.CoachReported("unreachable")
	p.Play(3)
	p.Contains(p.Caption(), "not being rated")
	if p.Answer() {
		t.Error("a lost coach was asked")
	}
	asked, shipped := 0, coachtest.Shipped()
	p.Coach = func(q coach.Question) []coach.Advice {
		asked += len(q.Boards)
		return shipped(q)
	}
	p.Click("drill-coach")
	p.AnswerAll()
	if asked != 4 || p.Find("match-rate") == nil {
		t.Errorf("%d boards were asked about, want the three played and the next", asked)
	}
}
