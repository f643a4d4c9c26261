package theme

import (
	"math"
	"testing"

	"game2048/core"
)

func TestContrastMatchesKnownRatios(t *testing.T) {
	if a, b := Contrast(black, white), Contrast(0x767676, white); math.Abs(a-21) > 0.01 || math.Abs(b-4.54) > 0.01 {
		t.Errorf("got %.2f and %.2f", a, b)
	}
}

func TestAllTextIsReadable(t *testing.T) {
	for _, theme := range All {
		paints := []Paint{theme.Page, theme.Card, theme.Accent, theme.Loss, {theme.Page.Fill, theme.Muted}, {theme.Card.Fill, theme.Muted}, {theme.Page.Fill, theme.Accent.Fill}}
		for tile := range core.Tile(64) {
			paints = append(paints, theme.Tile(tile+1))
		}
		for _, paint := range paints {
			if ratio := Contrast(paint.Fill, paint.Ink); ratio < 4.5 {
				t.Errorf("%s: %v on %v is %.2f:1", theme.Name, paint.Ink, paint.Fill, ratio)
			}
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
