// Bake writes atlas.bin, in the layout that package font describes.
package main

import (
	"image"
	"image/draw"
	"log"
	"os"
	"slices"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/math/fixed"

	"game2048/ui/font"
)

func main() {
	if err := os.WriteFile("atlas.bin", bake(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func bake() []byte {
	var present, wide [font.Runes / 8]byte
	var left, right []byte
	for r := range rune(font.Runes) {
		glyph, advance := rasterise(r)
		if !drawable(r) || glyph == (font.Glyph{}) && r != ' ' {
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
	return slices.Concat(present[:], wide[:], left, right)
}

// drawable leaves out what would come out wrong when set glyph by glyph from
// the left: combining marks, and scripts that run right to left.
func drawable(r rune) bool {
	return unicode.IsPrint(r) && !unicode.In(r, unicode.Mark, unicode.Arabic, unicode.Hebrew)
}

func rasterise(r rune) (glyph font.Glyph, advance int) {
	const baseline = font.DigitTop + font.DigitHeight
	bounds, mask, origin, width, ok := bitmapfont.FaceSC.Glyph(fixed.P(0, baseline), r)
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
