package e2e

import (
	"strconv"
	"testing"

	"game2048/core"
	"game2048/core/lesson"
	"game2048/core/puzzle"
	"game2048/core/save"
	"game2048/scripts/internal/browser"
)

func swipeBoard(p *browser.Page, d core.Direction) {
	p.Swipe(p.Box("#board").Centre(), [4]float64{0, 60, 0, -60}[d], [4]float64{-60, 0, 60, 0}[d])
}

// swipeThrough solves an attempt by touch, once its board shows.
func swipeThrough(t *testing.T, p *browser.Page, attempt *puzzle.Attempt) {
	t.Helper()
	wantGame(t, p, attempt.Game())
	for attempt.Verdict() == puzzle.Open {
		d := attempt.Solutions()[0]
		_ = attempt.Move(d)
		swipeBoard(p, d)
	}
}

func wantAccessible(t *testing.T, p *browser.Page) {
	t.Helper()
	for _, violation := range p.AxeViolations() {
		t.Error(violation)
	}
}

func TestANewcomerPlaysTheFirstLessonByTouch(t *testing.T) {
	p := browser.Options{Width: 320, Height: 568}.Open(t, "")
	own := p.Mirror()
	p.Tap("#learn")
	tasks := lesson.Course()[0].Tasks
	for i, task := range tasks {
		waitText(p, "#game-name", strconv.Itoa(i+1)+" of")
		if p.Is(`document.querySelector("#desk").scrollHeight > document.querySelector("#desk").clientHeight`) {
			t.Errorf("%s does not fit under the board", task.Name)
		}
		swipeThrough(t, p, task.Begin())
	}
	waitText(p, "#message", "Lesson done")
	wantAccessible(t, p)
	p.Tap("#lesson-leave")
	wantMirror(t, p, own)

	p.Reload()
	p.Tap("#learn")
	p.Wait("#lesson-merging .done")
	wantAccessible(t, p)
}

func TestADailyPuzzleRefutesAWrongKeyAndIsSolved(t *testing.T) {
	const day save.Day = 20000
	daily := puzzle.Daily(day)
	p := browser.Open(t, "#puzzle="+day.String())
	if got, want := p.Attr("#board", "data-puzzle"), daily.Tile.String()+" "+strconv.Itoa(daily.Moves); got != want {
		t.Errorf("data-puzzle is %q, want %q", got, want)
	}
	for _, d := range core.Directions {
		wrong := daily.Begin()
		if wrong.Move(d) == nil && wrong.Verdict().Failed() {
			p.Press("Arrow" + [4]string{"Up", "Right", "Down", "Left"}[d])
			wantGame(t, p, wrong.Game())
			p.Tap("#exercise-retry")
			break
		}
	}
	swipeThrough(t, p, daily.Begin())
	waitText(p, "#puzzle-result", "🟨🟩🟩")
	wantAccessible(t, p)
}

func TestADrillIsRatedByTheCoach(t *testing.T) {
	p := browser.Open(t, "#open=learn")
	p.Tap("#learn-drills")
	wantAccessible(t, p)
	p.Tap("#drill-L3-256")
	circle(p, 24) // which wrecks any formation
	p.WaitFor(`document.querySelector("#match-rate")?.dataset.value < 90 && document.querySelector("#drill-misses").dataset.value > 0`)
	wantAccessible(t, p)
}
