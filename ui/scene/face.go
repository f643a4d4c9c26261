package scene

import (
	"game2048/core"
	"game2048/ui/font/charset"
	"game2048/ui/font/digits"
	"game2048/ui/shape"
	"game2048/ui/theme"
)

// Sizes of type are ems, as shares of a tile's side. Board.css repeats these two.
const (
	leastType = 9    // CSS pixels; smaller text is left out
	captionEm = 0.16 // the number under a label
)

// digitInk is the height of a digit's ink, in ems.
const digitInk = 0.74

// A face is the text on a tile whose side is 1, measured from its middle.
type face []glyph

type glyph struct {
	kind                  shape.Kind
	char                  rune
	at                    point
	width, height, stroke float64
}

// newFace sets a label over its tile's number. Whichever would be too small to read
// on a tile of this many CSS pixels is left out, and a lone number fills the tile.
func newFace(tile core.Tile, label string, side float64) (f face) {
	lines, em := fitLabel(label)
	if em*side < leastType {
		lines, em = fitNumber(tile.String())
		for i, line := range lines {
			f.addNumber(line, lineMiddle(i, len(lines))*em*0.92, em)
		}
		return f
	}
	middle := 0.0
	if captioned(tile) && captionEm*side >= leastType {
		middle = -0.08
		f.addNumber(tile.String(), 0.335, captionEm)
	}
	for i, line := range lines {
		f.addWords(line, middle+lineMiddle(i, len(lines))*em*leading, em)
	}
	return f
}

// captioned reports whether a tile's number is short enough to stand under a label.
func captioned(tile core.Tile) bool { return tile.Value() < 1e8 }

// lineMiddle is the place of one of count lines, in lines from the middle of all.
func lineMiddle(i, count int) float64 { return float64(i) - float64(count-1)/2 }

// fitNumber cuts a number into even lines, and gives the size that suits them.
func fitNumber(number string) (lines []string, em float64) {
	count := 1
	if len(number) > 6 {
		count = (len(number) + 4) / 5
	}
	length := (len(number) + count - 1) / count
	for ; len(number) > length; number = number[length:] {
		lines = append(lines, number[:length])
	}
	em = [...]float64{1: 0.58, 0.55, 0.47, 0.38, 0.312, 0.265}[length]
	return append(lines, number), min(em, 0.9/float64(count))
}

func (f *face) addNumber(number string, y, em float64) {
	unit := em * digitInk / (digits.Height + digits.Weight)
	middles, width := digits.Set(number)
	height := digits.Height * unit / shape.DigitHeight
	for i, digit := range number {
		*f = append(*f, glyph{shape.Digit, digit, point{(middles[i] - width/2) * unit, y}, height * 0.75, height, digits.Weight * unit})
	}
}

func (f *face) addWords(line string, y, em float64) {
	x, height := -textWidth(line)*em/2, em/shape.LetterEm
	for _, r := range line {
		advance, stroke := charWidth(r)*em, em*0.122
		if charset.Wide(r) { // denser, and so finer
			stroke = em * 0.092
		}
		if r != ' ' {
			*f = append(*f, glyph{shape.Letter, r, point{x + advance/2, y}, advance + height - em, height, stroke})
		}
		x += advance
	}
}

func (f face) paint(to *frame, middle point, side float64, ink theme.Color) {
	for i := range f {
		g := &f[i]
		drawn := to.add(g.kind, middle.plus(g.at.times(side)), g.width*side, g.height*side, ink, 1)
		drawn.Rune, drawn.Edge = g.char, float32(g.stroke*side)
	}
}
