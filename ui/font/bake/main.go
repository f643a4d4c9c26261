// Bake writes atlas.bin and charset.bin, in the layouts that packages font and
// charset describe.
package main

import (
	"errors"
	"image"
	"image/draw"
	"log"
	"os"
	"slices"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/math/fixed"

	"game2048/ui/font"
	"game2048/ui/font/charset"
)

func main() {
	atlas, sets := bake()
	err := errors.Join(os.WriteFile("atlas.bin", atlas, 0o644), os.WriteFile("charset/charset.bin", sets, 0o644))
	if err != nil {
		log.Fatal(err)
	}
}

func bake() (atlas, sets []byte) {
	var present, wide [charset.Runes / 8]byte
	var left, right []byte
	for r := range rune(charset.Runes) {
		glyph, advance := rasterise(r)
		if !drawable(r) || glyph == (font.Bitmap{}) && r != ' ' {
			continue
		}
		present[r/8] |= 1 << (r % 8)
		if advance > font.HalfWidth {
			wide[r/8] |= 1 << (r % 8)
		}
		for _, row := range glyph {
			left, right = append(left, byte(row%(1<<font.LeftPart))), append(right, byte(row>>font.LeftPart))
		}
	}
	return slices.Concat(left, right), slices.Concat(present[:], wide[:])
}

// drawable leaves out what would come out wrong when set glyph by glyph from
// the left: combining marks, and scripts that run right to left.
func drawable(r rune) bool {
	return unicode.IsPrint(r) && !unicode.In(r, unicode.Mark, unicode.Arabic, unicode.Hebrew)
}

func rasterise(r rune) (glyph font.Bitmap, advance int) {
	bounds, mask, origin, width, ok := bitmapfont.FaceSC.Glyph(fixed.P(0, font.Baseline), r)
	if !ok {
		return glyph, 0
	}
	cell := image.NewAlpha(image.Rect(0, 0, 2*font.HalfWidth, font.Height))
	draw.Draw(cell, bounds, mask, origin, draw.Src)
	for i, alpha := range cell.Pix {
		if alpha != 0 {
			glyph[i/cell.Stride] |= 1 << (i % cell.Stride)
		}
	}
	return glyph, width.Round()
}
