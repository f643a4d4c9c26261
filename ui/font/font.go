// Package font turns the glyphs of bitmapfont's Simplified Chinese face, and the
// tiles' digits, into smooth strokes that can be drawn at any size. The face is
// baked into an atlas, because its module embeds six faces and would add 2.2 MB
// to the download.
package font

import (
	_ "embed"

	"game2048/ui/font/charset"
)

//go:generate go run ./bake

// The atlas is read in place, so it costs nothing at start-up. It holds the left
// parts of all glyphs in the order of their code points, and then the right parts.
// A part is one byte a row, with its leftmost pixel in the lowest bit.
//
//go:embed atlas.bin
var atlas string

// Measures of a bitmap, in font pixels.
const (
	Height    = 14
	HalfWidth = 6
	capTop    = 2  // the first row of a capital
	Baseline  = 11 // the first row under it
)

// LeftPart is the width of a glyph's left part. Neighbouring Chinese characters
// share a radical of about this width, so cutting here gzips smallest.
const LeftPart = 4

// A Bitmap is one bit mask a row, the leftmost pixel in the lowest bit.
type Bitmap [Height]uint16

// Lookup returns the pixels of r, which are none if the font lacks it.
func Lookup(r rune) (bitmap Bitmap) {
	if !charset.Has(r) {
		return bitmap
	}
	start := charset.Index(r) * Height
	left, right := atlas[start:], atlas[len(atlas)/2+start:]
	for y := range bitmap {
		bitmap[y] = uint16(left[y]) | uint16(right[y])<<LeftPart
	}
	return bitmap
}
