// Package digits holds the ten digits of the tiles, as the centre lines of
// strokes with round ends and joins. They fill the screen, so they are drawn
// afresh where the other glyphs are traced from pixels.
package digits

import (
	"strconv"
	"strings"
)

// Measures, in the units of the strokes.
const (
	Height  = 100 // of the centre lines; the ink reaches half of Weight beyond
	Weight  = 22  // the width of a stroke
	spacing = 7   // between the ink of neighbours
)

// A Point is a place in a digit, from its top left.
type Point struct{ X, Y float64 }

// Each path is a start followed by lines (L) and cubic curves (C), as in SVG.
var paths = [10]string{
	"30 0 C 51 0 60 21 60 50 C 60 79 51 100 30 100 C 9 100 0 79 0 50 C 0 21 9 0 30 0",
	"0 20 L 29 1 L 29 100",
	"2 15 C 7 5 17 0 28 0 C 44 0 55 10 55 26 C 55 39 48 48 37 60 L 2 99 L 57 99",
	"3 11 C 9 4 18 0 28 0 C 44 0 54 9 54 24 C 54 39 42 48 23 48 C 45 48 57 57 57 73 C 57 90 45 100 27 100 C 16 100 6 96 0 88",
	"50 100 L 50 1 L 47 1 L 0 72 L 0 74 L 66 74",
	"52 1 L 9 1 L 5 48 C 12 42 20 39 29 39 C 46 39 57 51 57 69 C 57 88 45 100 27 100 C 16 100 7 96 0 89",
	"52 6 C 47 2 41 0 35 0 C 12 0 0 22 0 56 C 0 85 11 100 30 100 C 47 100 59 88 59 71 C 59 53 47 42 31 42 C 16 42 3 52 1 68",
	"0 1 L 57 1 L 57 3 L 17 100",
	"30 47 C 15 47 4 38 4 24 C 4 9 15 0 30 0 C 45 0 56 9 56 24 C 56 38 45 47 30 47 C 12 47 0 58 0 73 C 0 90 12 100 30 100 C 48 100 60 90 60 73 C 60 58 48 47 30 47",
	"7 94 C 12 98 18 100 24 100 C 47 100 59 78 59 44 C 59 15 48 0 29 0 C 12 0 0 12 0 29 C 0 47 12 58 28 58 C 43 58 56 48 58 32",
}

var widths = [10]float64{60, 33, 57, 57, 66, 57, 59, 57, 60, 59}

// Width is the width of the centre line of a digit, from '0' to '9'.
func Width(digit rune) float64 { return widths[digit-'0'] }

// Set lays a number out on one line. It returns the middle of each digit and the
// width of the whole, both measured from the left edge of the ink.
func Set(number string) (middles []float64, width float64) {
	for _, digit := range number {
		middles = append(middles, width+(Width(digit)+Weight)/2)
		width += Width(digit) + Weight + spacing
	}
	return middles, width - spacing
}

// Stroke returns a digit's centre line, as points close enough to join with straight lines.
func Stroke(digit rune) []Point {
	const stepsPerCurve = 16
	words := strings.Fields(paths[digit-'0'])
	next := func() Point {
		x, _ := strconv.Atoi(words[0])
		y, _ := strconv.Atoi(words[1])
		words = words[2:]
		return Point{float64(x), float64(y)}
	}
	line := []Point{next()}
	for len(words) > 0 {
		command := words[0]
		words = words[1:]
		if command == "L" {
			line = append(line, next())
			continue
		}
		a, b, c, d := line[len(line)-1], next(), next(), next()
		for step := 1; step <= stepsPerCurve; step++ {
			t := float64(step) / stepsPerCurve
			line = append(line, a.Bend(b, c, t).Toward(b.Bend(c, d, t), t))
		}
	}
	return line
}

// Toward returns the point a share t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point { return Point{p.X + (q.X-p.X)*t, p.Y + (q.Y-p.Y)*t} }

// Bend returns the point at t on the quadratic curve from p to end.
func (p Point) Bend(control, end Point, t float64) Point {
	return p.Toward(control, t).Toward(control.Toward(end, t), t)
}
