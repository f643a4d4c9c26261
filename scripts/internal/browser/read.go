package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"time"

	"github.com/chromedp/chromedp"
)

// Eval returns the value of a JavaScript expression, awaiting a promise.
func Eval[V any](p *Page, script string) V {
	p.t.Helper()
	value, err := try(p, chromedp.Evaluate[V](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%.300s: %v", script, err)
	}
	return value
}

// Run runs JavaScript for its effect, awaiting a promise.
func (p *Page) Run(script string) {
	p.t.Helper()
	Eval[chromedp.Void](p, script)
}

// Is reports whether a JavaScript expression, which may use await, is truthy.
func (p *Page) Is(condition string) bool {
	p.t.Helper()
	return Eval[bool](p, truth(condition))
}

func truth(condition string) string { return "(async () => !!(" + condition + "))()" }

// WaitFor waits until Is(condition), across navigations too.
func (p *Page) WaitFor(condition string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(pollInterval) {
		met, err := try(p, chromedp.Evaluate[bool](truth(condition), chromedp.EvalAwaitPromise))
		if met {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s (last error: %v); the page shows %+v", condition, err, p.Mirror())
		}
	}
}

// Wait waits until an element matches the selector.
func (p *Page) Wait(selector string) {
	p.t.Helper()
	p.WaitFor(Query(selector))
}

// Frame waits until the page's next frame is done.
func (p *Page) Frame() {
	p.t.Helper()
	p.Run("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
}

// Text is the text of the first element that matches.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, Query(selector)+".textContent")
}

// Attr is an attribute of the first element that matches, or "" if it has none.
func (p *Page) Attr(selector, name string) string {
	p.t.Helper()
	return Eval[string](p, fmt.Sprintf(`%s.getAttribute(%s) ?? ""`, Query(selector), Quote(name)))
}

// Count is the number of elements that match.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, "document.querySelectorAll("+Quote(selector)+").length")
}

// A Point is a place in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// A Box is a rectangle in the viewport, in CSS pixels.
type Box struct{ X, Y, Width, Height float64 }

// Centre is the middle of the box.
func (b Box) Centre() Point { return Point{b.X + b.Width/2, b.Y + b.Height/2} }

// Box is where the first element that matches lies.
func (p *Page) Box(selector string) Box {
	p.t.Helper()
	return Eval[Box](p, "(r => ({X: r.x, Y: r.y, Width: r.width, Height: r.height}))("+Query(selector)+".getBoundingClientRect())")
}

// A Mirror is what the page's accessible mirror says about the game.
type Mirror struct {
	Board         string // one base-36 exponent a cell
	Score, Best   uint64
	Moves         int
	State, Notice string
	Won           bool
}

// MirrorScript is the JavaScript expression that yields a Mirror in any browser.
var MirrorScript = scripts.Call("mirror")

// Mirror reads the mirror after the next frame, by which it is current.
func (p *Page) Mirror() Mirror {
	p.t.Helper()
	p.Frame()
	return Eval[Mirror](p, MirrorScript)
}

// Screenshot is the viewport in device pixels.
func (p *Page) Screenshot() image.Image {
	p.t.Helper()
	screenshot, err := png.Decode(bytes.NewReader(run(p, chromedp.CaptureScreenshot())))
	Check(p.t, err)
	return screenshot
}

// SaveScreenshot writes the viewport to a PNG file.
func (p *Page) SaveScreenshot(path string) {
	p.t.Helper()
	Check(p.t, os.WriteFile(path, run(p, chromedp.CaptureScreenshot()), 0o644))
}
