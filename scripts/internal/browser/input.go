package browser

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A Key is a physical key and what it types on the player's layout.
type Key = input.DispatchKeyEventParams

// Arrows are the keys of core.Directions.
var Arrows = [4]string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}

var modifiers = map[string]kb.Modifier{
	"Alt": kb.ModifierAlt, "Ctrl": kb.ModifierCtrl, "Meta": kb.ModifierMeta, "Shift": kb.ModifierShift,
}

// Key finds a key of the US layout by its KeyboardEvent.key, as in "ArrowLeft",
// "a", " " or "Ctrl+Shift+Z".
func (p *Page) Key(chord string) Key {
	p.t.Helper()
	var held kb.Modifier
	for name, rest, _ := strings.Cut(chord, "+"); rest != ""; name, rest, _ = strings.Cut(chord, "+") {
		held, chord = held|modifiers[name], rest
	}
	for _, known := range kb.Keys {
		if known.Key == chord {
			key := Key{Key: known.Key, Code: known.Code, WindowsVirtualKeyCode: known.Windows, Modifiers: int64(held)}
			if held&^kb.ModifierShift == 0 {
				key.Text = known.Text
			}
			return key
		}
	}
	p.t.Fatalf("no key is named %q", chord)
	return Key{}
}

// Press presses and releases each key, named as for Key.
func (p *Page) Press(chords ...string) {
	p.t.Helper()
	for _, chord := range chords {
		p.Hold(p.Key(chord), 0)
	}
}

// Hold presses a key, lets it repeat so many times, and releases it.
func (p *Page) Hold(key Key, repeats int) {
	p.t.Helper()
	for i := range repeats + 1 {
		key.Type, key.AutoRepeat = input.DispatchKeyEventTypeKeyDown, new(i > 0)
		Call(p, input.DispatchKeyEvent, key)
	}
	key.Type, key.AutoRepeat, key.Text = input.DispatchKeyEventTypeKeyUp, nil, ""
	Call(p, input.DispatchKeyEvent, key)
}

// Fill replaces the text of a field, as an input method or a paste would.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	p.Run(Query(selector) + ".select()")
	Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// Choose picks the option of a select element that has this value. Its pop-up
// is outside the page, where input cannot reach.
func (p *Page) Choose(selector, value string) {
	p.t.Helper()
	p.Run(fmt.Sprintf(`((menu, value) => {
		menu.value = value;
		if (menu.value !== value) throw new Error("no such option");
		for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, {bubbles: true}));
	})(%s, %s)`, Query(selector), Quote(value)))
}

// reach scrolls to an element, waits until nothing covers its middle, and returns that point.
func (p *Page) reach(selector string) Point {
	p.t.Helper()
	p.WaitFor(`(element => {
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		return element.contains(hit) || hit.closest("label")?.control === element;
	})(` + Query(selector) + ")")
	return p.Box(selector).Centre()
}

// Click clicks an element with the mouse, once it can be reached.
func (p *Page) Click(selector string) {
	p.t.Helper()
	at := p.reach(selector)
	p.Drag(at, at)
}

// Drag presses the mouse button at one point and releases it at another.
func (p *Page) Drag(from, to Point) {
	p.t.Helper()
	run(p, chromedp.MouseEvent(chromedp.MousePressed, from.X, from.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	if from != to {
		run(p, chromedp.MouseEvent(chromedp.MouseMoved, to.X, to.Y, chromedp.ButtonLeft))
	}
	run(p, chromedp.MouseEvent(chromedp.MouseReleased, to.X, to.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// Tap taps an element with a finger, once it can be reached.
func (p *Page) Tap(selector string) {
	p.t.Helper()
	p.Touch("touchStart", p.reach(selector))
	p.Touch("touchEnd")
}

// Swipe moves a finger from a point by so many CSS pixels.
func (p *Page) Swipe(from Point, dx, dy float64) {
	p.t.Helper()
	p.Touch("touchStart", from)
	p.Touch("touchMove", Point{from.X + dx, from.Y + dy})
	p.Touch("touchEnd")
}

// Touch sends a "touchStart" or "touchMove" with every finger that is down, or
// a "touchEnd" or "touchCancel" with none.
func (p *Page) Touch(phase input.DispatchTouchEventType, fingers ...Point) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for i, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: points})
}
