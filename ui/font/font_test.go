package font

import (
	"math"
	"slices"
	"testing"

	"game2048/ui/font/charset"
	"game2048/ui/font/digits"
)

// distance reads a field of four samples to a font pixel, at a point from its middle.
func distance(field []uint8, x, y float64) float64 {
	const side = 4*Cell + 1
	return float64(field[int((y+Cell/2)*4)*side+int((x+Cell/2)*4)]) / 255 * Reach
}

func TestStrokesFollowThePixels(t *testing.T) {
	for r := rune(0); r < charset.Runes; r += 37 {
		if !charset.Has(r) || '0' <= r && r <= '9' {
			continue
		}
		bitmap, field, left := Lookup(r), Letter(r).Field(4*Cell+1), 2.0
		if charset.Wide(r) {
			left = 5
		}
		for y := range Height {
			for x := range 2 * HalfWidth {
				if float64(x)-left >= Cell/2 {
					continue
				}
				if d := distance(field, float64(x)-left, float64(y)-6); bitmap.lit(x, y) != (d < 0.5) {
					t.Fatalf("%c: pixel %d,%d is lit: %v, and lies %.2f from a stroke", r, x, y, bitmap.lit(x, y), d)
				}
			}
		}
	}
}

func TestNeighboursAreJoined(t *testing.T) {
	diagonal := Bitmap{0b01, 0b10}
	field := diagonal.trace(point{}, false).Field(4*Cell + 1)
	if on, off := distance(field, 0.5, 0.5), distance(field, 1, 0); on > 0.01 || math.Abs(off-math.Sqrt2/2) > 0.01 {
		t.Errorf("the middle of the join is %.2f from it, and the unlit corner %.2f", on, off)
	}
}

func TestDigitsFillTheirBoxes(t *testing.T) {
	for r := '0'; r <= '9'; r++ {
		var xs, ys []float64
		for _, p := range digits.Stroke(r) {
			xs, ys = append(xs, p.X), append(ys, p.Y)
		}
		slack := []float64{slices.Min(xs), slices.Min(ys), digits.Width(r) - slices.Max(xs), digits.Height - slices.Max(ys)}
		if slices.Min(slack) < -0.5 || slices.Max(slack) > 4 {
			t.Errorf("%c leaves %.1f at its left, top, right and bottom", r, slack)
		}
	}
}
