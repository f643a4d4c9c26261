package font

import (
	"game2048/ui/font/charset"
	"game2048/ui/font/digits"
	"game2048/ui/shape"
)

// Cell is the side, in font pixels, of the square in whose middle a glyph stands.
const Cell = 2 * HalfWidth / shape.LetterEm

type point = digits.Point

// Strokes are a glyph's centre lines, in font pixels from its middle. Each is a
// list of at least two points.
type Strokes [][]point

// Digit returns the strokes of a digit on a tile.
func Digit(r rune) Strokes {
	const scale = Cell * shape.DigitHeight / digits.Height
	return scaledDigit(r, scale, scale)
}

// Letter returns the strokes of a character in a label.
func Letter(r rune) Strokes {
	if '0' <= r && r <= '9' { // narrowed to the width of a letter
		const scale = (Baseline - capTop - 1.0) / digits.Height
		return scaledDigit(r, scale*0.8, scale)
	}
	// The last column of a glyph is the gap before the next.
	middle := point{X: (HalfWidth - 2) / 2.0, Y: (capTop + Baseline - 1) / 2.0}
	if charset.Wide(r) {
		middle.X += HalfWidth / 2
	}
	bitmap := Lookup(r)
	return bitmap.trace(middle, charset.Wide(r))
}

func scaledDigit(r rune, scaleX, scaleY float64) Strokes {
	line := digits.Stroke(r)
	for i, p := range line {
		line[i] = point{X: (p.X - digits.Width(r)/2) * scaleX, Y: (p.Y - digits.Height/2) * scaleY}
	}
	return Strokes{line}
}

// trace gives each lit pixel the strokes from its centre to halfway to the pixels
// that it links to. Where a stroke only bends, a curve takes the corner's place,
// though Chinese needs its right angles.
func (b *Bitmap) trace(origin point, keepRightAngles bool) (strokes Strokes) {
	for y := range Height {
		for x := range 2 * HalfWidth {
			if !b.lit(x, y) {
				continue
			}
			centre := point{X: float64(x) - origin.X, Y: float64(y) - origin.Y}
			ends := b.links(x, y)
			rightAngle := len(ends) == 2 && ends[0].X*ends[1].X == 0 && ends[0].Y*ends[1].Y == 0
			for i, end := range ends {
				ends[i] = point{X: centre.X + end.X/2, Y: centre.Y + end.Y/2}
			}
			switch {
			case len(ends) == 0:
				strokes = append(strokes, []point{centre, centre})
			case len(ends) == 2 && !(rightAngle && keepRightAngles):
				strokes = append(strokes, curve(ends[0], centre, ends[1]))
			default:
				for _, end := range ends {
					strokes = append(strokes, []point{centre, end})
				}
			}
		}
	}
	return strokes
}

func (b *Bitmap) lit(x, y int) bool { return x >= 0 && y >= 0 && y < Height && b[y]>>x&1 == 1 }

// links returns the steps from a pixel to its lit neighbours, leaving out a
// diagonal one that a straight neighbour reaches already.
func (b *Bitmap) links(x, y int) (steps []point) {
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			straight := (dx == 0) != (dy == 0)
			onlyDiagonal := dx != 0 && dy != 0 && !b.lit(x+dx, y) && !b.lit(x, y+dy)
			if b.lit(x+dx, y+dy) && (straight || onlyDiagonal) {
				steps = append(steps, point{X: float64(dx), Y: float64(dy)})
			}
		}
	}
	return steps
}

func curve(from, control, to point) []point {
	const steps = 4
	line := make([]point, steps+1)
	for i := range line {
		line[i] = from.Bend(control, to, float64(i)/steps)
	}
	return line
}
