package main

import (
	"testing"

	"game2048/ui/font"
)

func TestAtlasEqualsTheFont(t *testing.T) {
	glyphs := 0
	for r := range rune(font.Runes) {
		want, advance := rasterise(r)
		if has := drawable(r) && (want != font.Glyph{} || r == ' '); has != font.Has(r) {
			t.Fatalf("%U: the atlas has it: %v, want %v; run go generate ./ui/font", r, !has, has)
		}
		if !font.Has(r) {
			continue
		}
		glyphs++
		if font.Lookup(r, false) != want || font.Advance(r, false) != advance {
			t.Fatalf("%U differs from the font; run go generate ./ui/font", r)
		}
	}
	if glyphs < 20000 {
		t.Errorf("only %d glyphs", glyphs)
	}
}
