package ui_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/ui/font"
	"game2048/ui/scene"
)

// inked records where each glyph's pixels fall.
type inked struct {
	glyphs []image.Rectangle
	runes  []rune
}

func (*inked) Box(scene.Rect, float64, scene.Ink)        {}
func (*inked) Stroke(_, _, _, _, _ float64, _ scene.Ink) {}
func (k *inked) Glyph(r rune, bold bool, x, y, scale int, _ scene.Ink) {
	box := image.Rect(0, font.DigitTop, font.Advance(r, bold)-1, font.DigitTop+font.DigitHeight)
	k.glyphs = append(k.glyphs, image.Rectangle{box.Min.Mul(scale), box.Max.Mul(scale)}.Add(image.Pt(x, y)))
	k.runes = append(k.runes, r)
}

func pixels(r scene.Rect) image.Rectangle {
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))
}

// checkScreen holds parts inside the safe area and apart, targets at 44 px, and all text inside its part.
func checkScreen(t *testing.T, name string, s *scene.Screen) {
	t.Helper()
	parts := []scene.Rect{s.Layout.Title, s.Layout.Message}
	for cell := range s.Board.Area() {
		parts = append(parts, s.Layout.Cell(cell))
	}
	for _, stat := range s.Stats {
		parts = append(parts, stat.Rect)
	}
	rows := s.Rows
	if choice := s.Banner.Choice; choice != nil {
		rows = append(rows, []scene.Control{*choice})
	}
	for _, row := range rows {
		for _, c := range row {
			if parts = append(parts, c.Rect); min(c.Rect.W, c.Rect.H) < 44*s.Viewport.Ratio {
				t.Errorf("%s: #%s is %vx%v", name, c.ID, c.Rect.W, c.Rect.H)
			}
		}
	}
	for i, part := range parts {
		if !pixels(part).In(pixels(s.Viewport.Safe)) || slices.ContainsFunc(parts[:i], func(r scene.Rect) bool { return pixels(r).Overlaps(pixels(part)) }) {
			t.Errorf("%s: part %d at %v is outside the safe area or over another", name, i, part)
		}
	}
	var ink inked
	if s.Paint(&ink, s.Motion.Start.Add(time.Second)) {
		t.Errorf("%s: still moving after a second", name)
	}
	for i, glyph := range ink.glyphs {
		if !slices.ContainsFunc(parts, func(r scene.Rect) bool { return glyph.In(pixels(r)) }) {
			t.Errorf("%s: %q at %v spills out", name, ink.runes[i], glyph)
			return
		}
	}
}

func TestEveryScreenFitsEveryDevice(t *testing.T) {
	scenes := map[string]func(*tab){
		"first":  func(*tab) {},
		"huge":   func(p *tab) { p.OpenLink("#board=" + strings.Repeat("1e0hiz9a", 8)) },
		"narrow": func(p *tab) { p.OpenLink("#seed=1&size=8x2") },
		"flat":   func(p *tab) { p.OpenLink("#seed=1&size=2x8") },
		"won":    func(p *tab) { p.OpenLink(nearWin); p.press("ArrowLeft") },
		"replay": func(p *tab) { p.play(10_000); p.click("replay") },
		"crowded": func(p *tab) {
			p.set("arrows", "on")
			p.set("clock", "on")
			p.click("menu", "open-labels", "labels-use-elements", "panel-close")
			p.OpenLink("#board=hh23456789abcdef")
			p.press("ArrowLeft")
		},
	}
	for name, setUp := range scenes {
		for _, language := range []string{"en", "zh"} {
			p := open(t, "")
			p.set("language", language)
			setUp(p)
			for _, size := range [][2]int{{320, 568}, {568, 320}, {390, 844}, {844, 390}, {600, 600}, {768, 1024}, {1440, 900}, {3840, 2160}} {
				for _, ratio := range []float64{1, 1.25, 2, 3} {
					device := phone(size[0], size[1], ratio)
					if size[0] == 844 { // a notch on either side, and a home bar
						device.Viewport.Safe = scene.Rect{X: 48 * ratio, W: 748 * ratio, H: 370 * ratio}
					}
					p.SetDevice(device)
					checkScreen(t, fmt.Sprintf("%s, %s, %v at %v", name, language, size, ratio), p.view.Screen)
				}
			}
		}
	}
}

func TestABigNumberOnASmallTileIsWhole(t *testing.T) {
	p := open(t, "#board=ei"+strings.Repeat("0", 62))
	p.SetDevice(phone(320, 568, 1))
	var ink inked
	p.view.Screen.Paint(&ink, p.now.Add(time.Second))
	p.contains(string(ink.runes), "16384262144")
}
