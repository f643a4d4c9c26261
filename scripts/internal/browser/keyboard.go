package browser

import (
	"strings"

	"github.com/chromedp/cdproto/input"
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
	p.Run(scripts.Call("choose", selector, value))
}
