package scene

import (
	"math/bits"
	"strconv"

	"game2048/core"
	"game2048/ui/font"
)

// FacePath returns the text of a tile, side pixels wide, as SVG path data.
func FacePath(tile core.Tile, labels []string, side int) string {
	var path glyphPath
	newFace(tile, labels, float64(side)).paint(&path, Rect{W: float64(side), H: float64(side)}, 1, Ink{})
	return string(path)
}

// HeadingPath returns a line of text as SVG path data, in font pixels.
func HeadingPath(text string) (path string, width, height int) {
	var outline glyphPath
	width = font.Width(text, false) + 1
	block{lines: []string{text}, scale: 1}.paint(&outline, float64(width-1)/2, font.DigitTop+font.DigitHeight/2.0, Ink{})
	return string(outline), width, font.Height
}

// A glyphPath outlines each run of pixels in the glyphs that it is given.
type glyphPath []byte

func (p *glyphPath) Glyph(r rune, bold bool, x, y, scale int, _ Ink) {
	command := func(letter byte, n int) { *p = strconv.AppendInt(append(*p, letter), int64(n), 10) }
	for row, pixels := range font.Lookup(r, bold) {
		for pixels != 0 {
			start := bits.TrailingZeros16(pixels)
			length := bits.TrailingZeros16(^(pixels >> start))
			pixels &^= 1<<(start+length) - 1
			command('M', x+start*scale)
			command(' ', y+row*scale)
			command('h', length*scale)
			command('v', scale)
			command('h', -length*scale)
		}
	}
}
