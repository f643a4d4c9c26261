package theme

import (
	"math"
	"testing"

	"game2048/core"
)

// Contrast is the WCAG 2 contrast ratio of two colours, from 1 to 21.
func Contrast(a, b Color) float64 {
	x, y := a.luminance()+0.05, b.luminance()+0.05
	return max(x/y, y/x)
}

func (c Color) luminance() float64 {
	linear := func(v float32) float64 {
		if v <= 0.04045 {
			return float64(v) / 12.92
		}
		return math.Pow((float64(v)+0.055)/1.055, 2.4)
	}
	r, g, b := c.RGB()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func TestContrastMatchesKnownRatios(t *testing.T) {
	if a, b := Contrast(Black, White), Contrast(0x767676, White); math.Abs(a-21) > 0.01 || math.Abs(b-4.54) > 0.01 {
		t.Errorf("got %.2f and %.2f", a, b)
	}
}

func TestAllTextIsReadable(t *testing.T) {
	for _, theme := range All {
		var paints []Paint
		for tile := range core.Tile(64) {
			paint := theme.Tile(tile + 1)
			paints = append(paints, paint)
			if !theme.Flat { // text reaches three quarters of the way up a shaded tile
				paints = append(paints, Paint{paint.Fill.Mix(paint.Lit(), 0.75), paint.Ink})
			}
		}
		for _, paint := range paints {
			if ratio := Contrast(paint.Fill, paint.Ink); ratio < 4.5 {
				t.Errorf("%s: %v on %v is %.2f:1", theme.Name, paint.Ink, paint.Fill, ratio)
			}
		}
	}
}

func TestSignalsStandOutFromTheBoard(t *testing.T) {
	for _, theme := range All {
		if ratio := min(Contrast(theme.Signal, theme.Board), Contrast(Gold, theme.Board)); ratio < 3 {
			t.Errorf("%s: %.2f:1", theme.Name, ratio)
		}
	}
}

func TestNeighbouringTilesDiffer(t *testing.T) {
	for _, theme := range All {
		for tile := core.Tile(1); tile < 40; tile++ {
			a, b := theme.Tile(tile).Fill, theme.Tile(tile+1).Fill
			r1, g1, b1 := a.RGB()
			r2, g2, b2 := b.RGB()
			if distance := 255 * math.Hypot(math.Hypot(float64(r1-r2), float64(g1-g2)), float64(b1-b2)); distance < 19 {
				t.Errorf("%s: %v and the next are %.0f apart", theme.Name, tile, distance)
			}
			// Brightness is what every kind of colour vision shares.
			if theme == HighContrast && Contrast(a, b) < 1.7 {
				t.Errorf("%v and the next differ by only %.2f:1 in brightness", tile, Contrast(a, b))
			}
		}
	}
}
