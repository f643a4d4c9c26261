// Package font holds the glyphs of bitmapfont's Simplified Chinese face. They
// are baked into an atlas, because the module embeds six faces and would add
// 2.2 MB to the download.
package font

import (
	_ "embed"
	"math/bits"
)

//go:generate go run ./bake

// The atlas is read in place, so it costs nothing at start-up. It holds one bit
// for each code point below U+10000 that has a glyph, one bit for each that is
// wide, then the left parts of all glyphs and then the right parts. A part is
// one byte a row, with its leftmost pixel in the lowest bit.
//
//go:embed atlas.bin
var atlas string

// Measures of a glyph, in font pixels.
const (
	Height      = 14
	HalfWidth   = 6
	LineHeight  = 14
	DigitTop    = 2 // first row of a digit or a capital
	DigitHeight = 9
)

// Runes is the number of code points that the atlas spans.
const Runes = 0x10000

// LeftPart is the width of a glyph's left part. Neighbouring Chinese characters
// share a radical of about this width, so cutting here gzips smallest.
const LeftPart = 4

const setBytes = Runes / 8

// A Glyph is one bit mask a row, the leftmost pixel in the lowest bit.
type Glyph [Height]uint16

// Has reports whether r can be drawn.
func Has(r rune) bool { return r >= 0 && r < Runes && atlas[r/8]>>(r%8)&1 == 1 }

// Wide reports whether r takes two halves.
func Wide(r rune) bool { return Has(r) && atlas[setBytes+r/8]>>(r%8)&1 == 1 }

// Advance is the width of r. Bold narrow glyphs are struck twice, one pixel
// apart; wide ones are too dense for that and have no bold.
func Advance(r rune, bold bool) int {
	switch {
	case Wide(r):
		return 2 * HalfWidth
	case bold:
		return HalfWidth + 1
	}
	return HalfWidth
}

// Width is the width of text's ink: its advances, less the last gap.
func Width(text string, bold bool) int {
	width := 0
	for _, r := range text {
		width += Advance(r, bold)
	}
	return max(width-1, 0)
}

// Lookup returns the pixels of r, which are none if the font lacks it.
func Lookup(r rune, bold bool) (glyph Glyph) {
	if !Has(r) {
		return glyph
	}
	index := bits.OnesCount8(atlas[r/8] << (8 - r%8))
	for i := range r / 8 {
		index += bits.OnesCount8(atlas[i])
	}
	parts := atlas[2*setBytes:]
	left, right := parts[index*Height:], parts[len(parts)/2+index*Height:]
	for y := range glyph {
		glyph[y] = uint16(left[y]) | uint16(right[y])<<LeftPart
		if bold && !Wide(r) {
			glyph[y] |= glyph[y] << 1
		}
	}
	return glyph
}
