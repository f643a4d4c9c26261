// Package theme holds the colours of the canvas and the dialogs.
package theme

import "game2048/core"

// A Color is 0xRRGGBB.
type Color uint32

// RGB returns the channels, from 0 to 1.
func (c Color) RGB() (r, g, b float32) {
	return float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255
}

// String is the CSS form.
func (c Color) String() string {
	css := []byte("#000000")
	for i := 6; i > 0; i, c = i-1, c>>4 {
		css[i] = "0123456789abcdef"[c&15]
	}
	return string(css)
}

// A Paint is a fill and the ink of text on it.
type Paint struct{ Fill, Ink Color }

// A Theme is a whole set of colours.
type Theme struct {
	Name        string
	Dark        bool
	Page        Paint
	Card        Paint // score boxes, buttons and fields
	Accent      Paint // the button to press next
	Loss        Paint // the banner of a lost game
	Muted       Color // ink of lesser text, on Page and on Card
	Faint       Color // ink of a disabled button
	Board, Cell Color
	tiles       [17]Paint // from 2 to 131072
}

// Tile returns the paint of a tile. Past 131072 those from 4096 up come round again.
func (t *Theme) Tile(tile core.Tile) Paint {
	const repeated = 6
	i := int(tile) - 1
	for i >= len(t.tiles) {
		i -= repeated
	}
	return t.tiles[i]
}

const (
	black, white = 0x000000, 0xffffff
	brown, cocoa = 0x5c5044, 0x2d1c12
)

// The themes. HighContrast alternates light and dark tiles, so that neighbouring
// values differ in brightness and not in hue alone.
var (
	Light = &Theme{
		Name: "light", Page: Paint{0xfaf6ee, 0x4a4036}, Card: Paint{0xebe3d5, 0x4a4036}, Accent: Paint{0xb8481c, white},
		Loss: Paint{0x4a4036, 0xfaf6ee}, Muted: 0x6b5f52, Faint: 0xb9ae9f, Board: 0xb4aaa0, Cell: 0xc8beb4,
		tiles: [17]Paint{
			{0xf0e6dc, brown}, {0xf0dcc8, brown}, {0xf0b478, cocoa}, {0xf08c5a, cocoa}, {0xf0785a, cocoa}, {0xf05a3c, cocoa},
			{0xf0c846, cocoa}, {0xf2ac1c, cocoa}, {0xc6d44e, cocoa}, {0x7cc45a, cocoa}, {0x008200, white},
			{0x007a80, white}, {0x2369c8, white}, {0x5541be, white}, {0x9632aa, white}, {0xbe1e5a, white}, {0x2d2632, 0xffd75e},
		},
	}
	Dark = &Theme{
		Name: "dark", Dark: true, Page: Paint{0x1c1917, 0xece4d8}, Card: Paint{0x332e2a, 0xece4d8}, Accent: Paint{0xf0a860, cocoa},
		Loss: Paint{0x70342c, white}, Muted: 0xb3a898, Faint: 0x665e55, Board: 0x3a3430, Cell: 0x4a433d,
		tiles: [17]Paint{
			{0x6f665c, white}, {0x8a7050, white}, {0xe0a86c, cocoa}, {0xe88a50, cocoa}, {0xe8705a, cocoa}, {0xc63c26, white},
			{0xe8c448, cocoa}, {0xe8a418, cocoa}, {0xbcca48, cocoa}, {0x74bc54, cocoa}, {0x008200, white},
			{0x007a80, white}, {0x2369c8, white}, {0x6450d2, white}, {0x9632aa, white}, {0xbe1e5a, white}, {0xfaf0dc, cocoa},
		},
	}
	HighContrast = &Theme{
		Name: "contrast", Dark: true, Page: Paint{black, white}, Card: Paint{0x303030, white}, Accent: Paint{0xffe23c, black},
		Loss: Paint{0x909090, black}, Muted: 0xe0e0e0, Faint: 0x858585, Board: 0x505050, Cell: black,
		tiles: [17]Paint{
			{white, black}, {0x56b4e9, black}, {0xf0e442, black}, {0xa84400, white}, {0xb4e6ff, black}, {0x005ec4, white},
			{0xffb428, black}, {0x8a2c96, white}, {0x8cf0c8, black}, {0xb4143c, white}, {0xffd0ec, black},
			{0x006e50, white}, {0xffe6a0, black}, {0x3c32d2, white}, {0xd2d2d2, black}, {0x7a5a00, white}, {0xc8ff50, black},
		},
	}
)

// All lists the themes.
var All = []*Theme{Light, Dark, HighContrast}
