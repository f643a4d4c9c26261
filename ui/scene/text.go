package scene

import (
	"math"

	"game2048/ui/font"
)

// A block is lines of text at a whole scale.
type block struct {
	lines []string
	scale int
	bold  bool
	pitch int // font pixels from line to line
}

// line sets text at the largest scale up to most that fits a width. It gives up
// bold before it overflows.
func line(text string, bold bool, most, width float64) block {
	scale := min(int(most+0.5), int(width)/max(font.Width(text, bold), 1))
	if scale < 1 && bold && float64(font.Width(text, bold)) > width {
		return line(text, false, most, width)
	}
	return block{[]string{text}, max(scale, 1), bold, font.LineHeight}
}

// paragraph wraps text at the largest scale up to most that fits a box, keeping
// words whole unless nothing else will do. It reports whether the text fits.
func paragraph(text string, most float64, box Rect) (block, bool) {
	for scale := max(int(most+0.5), 1); ; scale-- {
		lines, splitWord := font.Wrap(text, int(box.W)/scale)
		fits := float64((len(lines)*font.LineHeight-2)*scale) <= box.H
		if fits && !splitWord || scale == 1 {
			return block{lines, scale, false, font.LineHeight}, fits
		}
	}
}

func (b block) width() (width float64) {
	for _, text := range b.lines {
		width = max(width, float64(font.Width(text, b.bold)*b.scale))
	}
	return width
}

// height runs from the top of the first line's capitals to the last baseline.
func (b block) height() float64 {
	return float64(((len(b.lines)-1)*b.pitch + font.DigitHeight) * b.scale)
}

// paint centres the block on a point.
func (b block) paint(p Lettering, x, y float64, ink Ink) {
	top := int(math.Floor(y-b.height()/2+0.5)) - font.DigitTop*b.scale
	for i, text := range b.lines {
		left := int(math.Floor(x - float64(font.Width(text, b.bold)*b.scale)/2 + 0.5))
		for _, r := range text {
			if r != ' ' {
				p.Glyph(r, b.bold, left, top+i*b.pitch*b.scale, b.scale, ink)
			}
			left += font.Advance(r, b.bold) * b.scale
		}
	}
}
