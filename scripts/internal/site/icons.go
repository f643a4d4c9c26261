package site

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
)

// An iconShape is a square of pixels with the artwork in its middle.
type iconShape struct {
	side    int
	artwork float64 // share of the side
	rounded bool    // false where the system cuts the corners itself
}

var iconShapes = map[string]iconShape{
	"icon-192.png":      {192, 0.88, true},
	"icon-512.png":      {512, 0.88, true},
	"icon-apple.png":    {180, 0.8, false},
	"icon-maskable.png": {512, 0.58, false}, // inside the circle of 80% that every mask shows
}

// The artwork is four tiles that spell 2048, each digit 5 dots by 7.
var iconTiles = [4]struct {
	colour color.NRGBA
	digit  [7]string
}{
	{color.NRGBA{240, 230, 220, 255}, [7]string{".###.", "##.##", "...##", "..##.", ".##..", "##...", "#####"}},
	{color.NRGBA{240, 180, 120, 255}, [7]string{".###.", "##.##", "##.##", "##.##", "##.##", "##.##", ".###."}},
	{color.NRGBA{240, 140, 90, 255}, [7]string{"##.##", "##.##", "##.##", "#####", "...##", "...##", "...##"}},
	{color.NRGBA{240, 200, 70, 255}, [7]string{".###.", "##.##", "##.##", ".###.", "##.##", "##.##", ".###."}},
}

var iconInk = color.NRGBA{74, 64, 54, 255}

func icons() Sources {
	sources := Sources{}
	for name, shape := range iconShapes {
		var encoded bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestCompression}
		_ = encoder.Encode(&encoded, shape.draw()) // a buffer cannot fail
		sources[name] = encoded.Bytes()
	}
	return sources
}

// draw uses flat colours and a palette, which keeps each icon near a kilobyte.
func (s iconShape) draw() image.Image {
	palette := color.Palette{color.Transparent, iconInk}
	for _, tile := range iconTiles {
		palette = append(palette, tile.colour)
	}
	icon := image.NewPaletted(image.Rect(0, 0, s.side, s.side), palette)
	side := float64(s.side)
	for y := range s.side {
		for x := range s.side {
			icon.Set(x, y, s.colourAt((float64(x)+0.5)/side-0.5, (float64(y)+0.5)/side-0.5))
		}
	}
	return icon
}

// colourAt takes a point from -0.5 to 0.5 each way.
func (s iconShape) colourAt(x, y float64) color.Color {
	const dotsPerTile = 11
	if s.rounded && !inRoundedSquare(x, y, 0.5, 0.14) {
		return color.Transparent
	}
	for i, tile := range iconTiles {
		// From the tile's middle, in tiles.
		u, v := 2*x/s.artwork+0.5-float64(i%2), 2*y/s.artwork+0.5-float64(i/2)
		if !inRoundedSquare(u, v, 0.46, 0.14) {
			continue
		}
		dot := image.Pt(int(math.Floor(u*dotsPerTile+2.5)), int(math.Floor(v*dotsPerTile+3.5)))
		if !dot.In(image.Rect(0, 0, 5, 7)) || tile.digit[dot.Y][dot.X] != '#' {
			return tile.colour
		}
	}
	return iconInk
}

func inRoundedSquare(x, y, halfSide, radius float64) bool {
	straight := halfSide - radius
	return math.Hypot(max(math.Abs(x)-straight, 0), max(math.Abs(y)-straight, 0)) <= radius
}
