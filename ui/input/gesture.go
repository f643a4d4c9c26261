package input

import (
	"math"
	"time"
)

// tapRadius is how far a pointer may travel, in CSS pixels, and still be a tap.
const tapRadius = 16

// A Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

func (p Point) distance(to Point) float64 { return math.Hypot(to.X-p.X, to.Y-p.Y) }

// A Gesture is one pointer's way from down to up. Its zero value has no pointer down.
type Gesture struct {
	down   bool
	start  Point
	swiped bool
}

// Begin puts the pointer down.
func (g *Gesture) Begin(at Point) { *g = Gesture{down: true, start: at} }

// Cancel drops the gesture.
func (g *Gesture) Cancel() { *g = Gesture{} }

// Active reports whether the pointer is down.
func (g *Gesture) Active() bool { return g.down }

// Drag is how far the pointer has come, or nothing if it is not down.
func (g *Gesture) Drag(at Point) Point {
	if !g.down {
		return Point{}
	}
	return Point{at.X - g.start.X, at.Y - g.start.Y}
}

// End lifts the pointer. A swipe moves along its dominant axis, and a tap does nothing.
func (g *Gesture) End(at Point) Action {
	drag := g.Drag(at)
	*g = Gesture{swiped: drag.distance(Point{}) >= tapRadius}
	if !g.swiped {
		return Action{}
	}
	return move(dominant(drag.X, drag.Y))
}

// Swiped reports whether the last gesture was a swipe, so that the click which follows it is no press.
func (g *Gesture) Swiped() bool { return g.swiped }

// A TapGuard drops the second tap of a double tap where the first has put
// another control under the finger.
type TapGuard struct {
	control string
	at      Point
	when    time.Time
}

// Allows reports whether a tap counts. control names what it lands on.
func (g *TapGuard) Allows(control string, at Point, when time.Time) bool {
	const doubleTap, sameSpot = 350 * time.Millisecond, 24
	if control != g.control && when.Sub(g.when).Abs() < doubleTap && at.distance(g.at) < sameSpot {
		return false
	}
	*g = TapGuard{control, at, when}
	return true
}
