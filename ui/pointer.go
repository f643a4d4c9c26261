package ui

import (
	"math"

	"game2048/core"
)

// tapRadius is how far a pointer may travel, in CSS pixels, and still be a tap.
const tapRadius = 16

// A Pointer is a finger, pen or mouse, at a place in CSS pixels.
type Pointer struct {
	X, Y      float64
	Primary   bool // not a second finger
	OnControl bool
}

// A gesture is one pointer's way from down to up.
type gesture struct {
	start  *Pointer
	swiped bool // so the click that may follow is no press
}

// PointerDown begins a gesture. A second finger ends it.
func (a *App) PointerDown(p Pointer) {
	if a.gesture = (gesture{}); p.Primary && len(a.panels) == 0 {
		a.gesture.start = &p
	}
}

// PointerCancel drops the gesture.
func (a *App) PointerCancel() { a.gesture = gesture{} }

// PointerUp ends the gesture: a swipe moves along its dominant axis.
func (a *App) PointerUp(p Pointer) {
	start := a.gesture.start
	if a.gesture.start = nil; start == nil || !p.Primary {
		return
	}
	dx, dy := p.X-start.X, p.Y-start.Y
	if a.gesture.swiped = math.Hypot(dx, dy) >= tapRadius; a.gesture.swiped {
		a.act(a.interrupting(func() { a.steer(dominant(dx, dy)) }))
	} else if a.mode == autoplaying && !start.OnControl {
		a.act(a.stopAutoplay)
	}
}

func dominant(dx, dy float64) core.Direction {
	switch {
	case math.Abs(dx) > math.Abs(dy) && dx > 0:
		return core.Right
	case math.Abs(dx) > math.Abs(dy):
		return core.Left
	case dy > 0:
		return core.Down
	}
	return core.Up
}

// Click presses the button with this id, unless the pointer was swiping.
func (a *App) Click(id string, byPointer bool) {
	swiped := a.gesture.swiped
	if a.gesture.swiped = false; !swiped || !byPointer {
		a.Edit(id, "")
	}
}

// Edit gives the field with this id a new value.
func (a *App) Edit(id, value string) {
	a.act(func() {
		if node := a.shown.Find(id); node != nil && node.On != nil {
			node.On(value)
		}
	})
}
