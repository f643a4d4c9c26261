package browser

import (
	"math"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// The pace of a finger.
const (
	pressTime    = 48 * time.Millisecond // from down to up, in a tap
	doubleTapGap = 80 * time.Millisecond // from up to down again
	stepTime     = 16 * time.Millisecond // between the reports of a moving finger
	swipeSteps   = 4
	pinchSteps   = 10
)

// The game drops a press on a different control that comes soon after and near
// the last one. These are its limits with some room.
const (
	guardTime   = 400 * time.Millisecond
	guardRadius = 64 // CSS pixels
)

// A press is a finished tap or click.
type press struct {
	at      Point
	control string // the element's id, if known
	ended   time.Time
}

// aim waits until an element can be pressed as a choice of its own, and not as
// the second half of a double tap.
func (p *Page) aim(selector string) press {
	p.t.Helper()
	for {
		p.WaitFor(scripts.Call("reach", selector))
		next, last := press{at: p.Box(selector).Centre(), control: p.Attr(selector, "id")}, p.lastPress
		near := math.Hypot(next.at.X-last.at.X, next.at.Y-last.at.Y) < guardRadius
		same := next.control != "" && next.control == last.control
		remaining := guardTime - time.Since(last.ended)
		if !near || same || remaining <= 0 {
			return next
		}
		time.Sleep(remaining)
	}
}

func (p *Page) remember(done press) {
	done.ended = time.Now()
	p.lastPress = done
}

// Click clicks an element with the mouse, once it can be reached.
func (p *Page) Click(selector string) {
	p.t.Helper()
	target := p.aim(selector)
	p.Drag(target.at, target.at)
	p.remember(target)
}

// Drag presses the mouse button at one point and releases it at another.
func (p *Page) Drag(from, to Point) {
	p.t.Helper()
	run(p, chromedp.MouseEvent(chromedp.MousePressed, from.X, from.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	if from != to {
		run(p, chromedp.MouseEvent(chromedp.MouseMoved, to.X, to.Y, chromedp.ButtonLeft))
	}
	run(p, chromedp.MouseEvent(chromedp.MouseReleased, to.X, to.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	p.remember(press{at: to})
}

// Tap taps an element with a finger, once it can be reached.
func (p *Page) Tap(selector string) {
	p.t.Helper()
	target := p.aim(selector)
	p.TapAt(target.at)
	p.remember(target)
}

// TapAt taps a point at once, whatever is there.
func (p *Page) TapAt(at Point) {
	p.t.Helper()
	p.newGesture().tap(0, at)
}

// DoubleTap taps an element, and then the same point again, whatever is there by then.
func (p *Page) DoubleTap(selector string) {
	p.t.Helper()
	at := p.aim(selector).at
	g := p.newGesture()
	g.tap(0, at)
	g.tap(doubleTapGap, at)
}

// Swipe flicks a finger from a point by so many CSS pixels, and lifts it while it moves.
func (p *Page) Swipe(from Point, dx, dy float64) {
	p.t.Helper()
	p.newGesture().slide(swipeSteps, func(done float64) []Point {
		return []Point{{from.X + dx*done, from.Y + dy*done}}
	})
}

// Pinch moves two fingers, side by side about a point, from one distance apart
// to another. Parting them zooms in.
func (p *Page) Pinch(centre Point, from, to float64) {
	p.t.Helper()
	p.newGesture().slide(pinchSteps, func(done float64) []Point {
		half := (from + (to-from)*done) / 2
		return []Point{{centre.X - half, centre.Y}, {centre.X + half, centre.Y}}
	})
}

// Touch sends a "touchStart" or "touchMove" with every finger that is down, or
// a "touchEnd" or "touchCancel" with none.
func (p *Page) Touch(phase input.DispatchTouchEventType, fingers ...Point) {
	p.t.Helper()
	p.newGesture().report(0, phase, fingers...)
}

// A gesture stamps its events with the times at which a finger makes them, so
// the browser sees the same speed however busy the machine is.
type gesture struct {
	page  *Page
	clock time.Time
}

func (p *Page) newGesture() *gesture { return &gesture{p, time.Now()} }

func (g *gesture) tap(after time.Duration, at Point) {
	g.page.t.Helper()
	g.report(after, input.DispatchTouchEventTypeTouchStart, at)
	g.report(pressTime, input.DispatchTouchEventTypeTouchEnd)
	g.page.remember(press{at: at})
}

// slide moves the fingers along a path from 0 to 1.
func (g *gesture) slide(steps int, path func(done float64) []Point) {
	g.page.t.Helper()
	g.report(0, input.DispatchTouchEventTypeTouchStart, path(0)...)
	for step := 1; step <= steps; step++ {
		g.report(stepTime, input.DispatchTouchEventTypeTouchMove, path(float64(step)/float64(steps))...)
	}
	g.report(stepTime/4, input.DispatchTouchEventTypeTouchEnd)
}

func (g *gesture) report(after time.Duration, phase input.DispatchTouchEventType, fingers ...Point) {
	g.page.t.Helper()
	g.clock = g.clock.Add(after)
	time.Sleep(time.Until(g.clock))
	points := []*input.TouchPoint{}
	for i, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	Call(g.page, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: phase, TouchPoints: points, Timestamp: input.TimeSinceEpoch(float64(g.clock.UnixMicro()) / 1e6),
	})
}
