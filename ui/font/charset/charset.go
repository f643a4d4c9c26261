// Package charset tells which characters the board's font has and how wide they
// are, without the glyphs themselves, which only the renderer carries.
package charset

import (
	_ "embed"
	"math/bits"
)

// Runes is the number of code points that the font spans.
const Runes = 0x10000

// sets holds one bit for each code point that has a glyph, and then one for each
// that is wide. Package font's generator writes it.
//
//go:embed charset.bin
var sets string

// Has reports whether r can be drawn.
func Has(r rune) bool { return r >= 0 && r < Runes && bit(r) }

// Wide reports whether r takes a whole em, as Chinese does. Others take half.
func Wide(r rune) bool { return Has(r) && bit(Runes+r) }

// Index is the number of characters that the font has before r, which it must have.
func Index(r rune) int {
	index := bits.OnesCount8(sets[r/8] << (8 - r%8))
	for i := range r / 8 {
		index += bits.OnesCount8(sets[i])
	}
	return index
}

func bit(i rune) bool { return sets[i/8]>>(i%8)&1 == 1 }
