package main

import (
	"testing"

	"game2048/ui/font"
	"game2048/ui/font/charset"
)

func TestAtlasEqualsTheFont(t *testing.T) {
	glyphs := 0
	for r := range rune(charset.Runes) {
		want, advance := rasterise(r)
		if has := drawable(r) && (want != font.Bitmap{} || r == ' '); has != charset.Has(r) {
			t.Fatalf("%U: the atlas has it: %v, want %v; run go generate ./ui/font", r, !has, has)
		}
		if !charset.Has(r) {
			continue
		}
		glyphs++
		if font.Lookup(r) != want || charset.Wide(r) != (advance > font.HalfWidth) {
			t.Fatalf("%U differs from the font; run go generate ./ui/font", r)
		}
	}
	if glyphs < 20000 {
		t.Errorf("only %d glyphs", glyphs)
	}
}
