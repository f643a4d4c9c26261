package input

import (
	"slices"
	"testing"
	"time"

	"game2048/core"
)

func TestAGestureIsDecidedFromStartToEnd(t *testing.T) {
	for end, want := range map[Point]Action{
		{30, -29}: move(core.Right), {29, -30}: move(core.Up), {-16, 0}: move(core.Left), {0, 200}: move(core.Down), {10, 10}: {},
	} {
		var g Gesture
		g.Begin(Point{})
		g.Drag(Point{-300, 0})
		if got := g.End(end); got != want || g.Swiped() != (want != Action{}) {
			t.Errorf("to %v: got %+v, swiped: %v", end, got, g.Swiped())
		}
	}
}

func TestACancelledGestureDoesNothing(t *testing.T) {
	var g Gesture
	g.Begin(Point{})
	g.Cancel()
	if got := g.End(Point{0, 200}); got != (Action{}) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyAQuickSecondTapOnAnotherControlIsDropped(t *testing.T) {
	for _, c := range []struct {
		control string
		at      Point
		after   time.Duration
		allowed bool
	}{
		{"undo", Point{5, 5}, 100, false}, {"undo", Point{}, 349, false}, {"undo", Point{}, 350, true},
		{"undo", Point{60, 0}, 100, true}, {"resume", Point{}, 100, true},
	} {
		var guard TapGuard
		start := time.Unix(1, 0)
		if !guard.Allows("resume", Point{}, start) || guard.Allows(c.control, c.at, start.Add(c.after*time.Millisecond)) != c.allowed {
			t.Errorf("%+v is judged wrongly", c)
		}
	}
}

func TestAPadActsOnceAPress(t *testing.T) {
	var pad Pad
	var got []Action
	for _, state := range []PadState{
		{Buttons: 1 << 14}, {Buttons: 1 << 14}, {}, {Buttons: 1 << 14},
		{Stick: Point{0.3, 0}}, {Stick: Point{0.9, 0.2}}, {Stick: Point{0.5, 0}}, {Stick: Point{0.9, 0}}, {}, {Stick: Point{0, -1}},
	} {
		got = append(got, pad.Read(state)...)
	}
	if want := []Action{move(core.Left), move(core.Left), move(core.Right), move(core.Up)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
