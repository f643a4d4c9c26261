package site

import (
	"bytes"
	"image"
	"image/png"
	"strconv"

	"game2048/core"
	"game2048/ui/theme"
)

// favicon is the one icon that the page itself shows. It is small, as it downloads beside the game.
const favicon = "icon-64.png"

// pictures draws the icons and the preview in the board's own colours and digits.
func pictures() Sources {
	sources := Sources{}
	for name, picture := range map[string]image.Image{
		favicon:             drawIcon(64, 0.86, 0.18),
		"icon-192.png":      drawIcon(192, 0.86, 0.18),
		"icon-512.png":      drawIcon(512, 0.86, 0.18),
		"icon-apple.png":    drawIcon(180, 0.78, 0), // the system cuts the corners of these two
		"icon-maskable.png": drawIcon(512, 0.56, 0), // inside the circle of 80% that every mask shows
		preview:             drawPreview(),
	} {
		var encoded bytes.Buffer
		png.Encode(&encoded, picture) // a buffer cannot fail
		sources[name] = encoded.Bytes()
	}
	return sources
}

// drawIcon spells 2048 on four tiles. Their span and the icon's corner radius are shares of its side.
func drawIcon(pixels int, span, radius float64) image.Image {
	const gap = 0.11 // of a tile's side
	p, whole := newPainting(pixels, pixels), square{side: float64(pixels)}
	p.fill(whole, radius, theme.Dark.Board, theme.Dark.Board)
	side := whole.side * span / (2 + gap)
	for i, tile := range []core.Tile{1, 3, 5, 11} {
		at := whole.inset(whole.side*(1-span)/2).cell(i, 2, side, gap)
		p.tile(at, theme.Light.Tile(tile), "2048"[i:i+1], 0.62)
	}
	return p
}

// drawPreview shows a won game between the halves of its name, at the size that
// apps ask for. Those that crop it to a square keep the board.
func drawPreview() image.Image {
	const width, height, margin, gap = 1200, 630, 50, 0.12
	p, board := newPainting(width, height), square{(width-height)/2 + margin, margin, height - 2*margin}
	p.fill(square{side: width}, 0, theme.Dark.Board, theme.Dark.Board)
	p.fill(board, 0.05, theme.Light.Board, theme.Light.Board)
	side := board.side / (4 + 5*gap)
	for i, tile := range []core.Tile{0, 0, 1, 0, 0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11} {
		at := board.inset(side*gap).cell(i, 4, side, gap)
		if tile == 0 {
			p.fill(at, tileRadius, theme.Light.Cell, theme.Light.Cell)
		} else {
			p.tile(at, theme.Light.Tile(tile), strconv.Itoa(1<<tile), 0.4)
		}
	}
	for i, half := range []string{"20", "48"} {
		p.number(square{float64(i) * (width - board.x), (height - board.x) / 2, board.x}, theme.Gold, half, 0.42)
	}
	return p
}
