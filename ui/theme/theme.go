// Package theme holds the board's colours. Those of the page are in its CSS.
package theme

import "game2048/core"

// A Color is 0xRRGGBB.
type Color uint32

// RGB returns the channels, from 0 to 1.
func (c Color) RGB() (r, g, b float32) {
	return float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255
}

// Mix returns the colour that lies a share of the way from c to other.
func (c Color) Mix(other Color, share float64) Color {
	var mixed Color
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(c>>shift&255), float64(other>>shift&255)
		mixed |= Color(from+(to-from)*share+0.5) << shift
	}
	return mixed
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

// Lit is the fill at the top of a shaded tile.
func (p Paint) Lit() Color { return p.Fill.Mix(0xfff4d8, 0.11) }

// Lip is the colour of a shaded tile's lower edge.
func (p Paint) Lip() Color { return p.Fill.Mix(0x401400, 0.18) }

// A Theme is a whole set of colours.
type Theme struct {
	Name        string
	Board, Cell Color
	Lost        Color     // the board once no move is left
	Signal      Color     // the hint and marks, which lie on Board
	Flat        bool      // tiles have no shading or glow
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

// Glow returns the light round a tile and its strength, which is 0 below 1024.
func (t *Theme) Glow(tile core.Tile) (light Color, strength float64) {
	switch {
	case t.Flat || tile < 10:
		return 0, 0
	case tile <= 11:
		return 0xffc83c, [2]float64{0.55, 1}[tile-10]
	}
	return t.Tile(tile).Fill.Mix(White, 0.2), 0.8
}

// Colours that every theme shares.
const (
	Black Color = 0x000000
	White Color = 0xffffff
	Gold  Color = 0xffd23c
)

const cream, brown, cocoa = 0xfff6e8, 0x5e4634, 0x451e08

// The themes. Light and Dark climb from cream through orange and red to gold at
// 2048, and go on in jewels. HighContrast alternates light and dark tiles, so
// that neighbouring values differ in brightness and not in hue alone.
var (
	Light = &Theme{
		Name: "light", Board: 0x86705e, Cell: 0xa08b78, Lost: 0x40342c, Signal: 0x6cf0ff,
		tiles: [17]Paint{
			{0xfbf3e6, brown}, {0xf8e2bc, brown}, {0xfcc283, cocoa}, {0xfb9f58, cocoa}, {0xf67c4a, cocoa}, {0xc8361e, White},
			{0xb81c3e, White}, {0x8e1a52, White}, {0x561a4c, Gold}, {0xf0a010, cocoa}, {Gold, cocoa},
			{0x007a52, White}, {0x1862c6, White}, {0x6a3cc8, White}, {0xb01c8c, White}, {0x0a6c80, White}, {0x241e30, Gold},
		},
	}
	Dark = &Theme{
		Name: "dark", Board: 0x2e2926, Cell: 0x3c3531, Lost: 0x3c1c1c, Signal: 0x5cd8ff,
		tiles: [17]Paint{
			{0x62564e, cream}, {0x805c38, cream}, {0xecb67c, cocoa}, {0xf09850, cocoa}, {0xf07848, cocoa}, {0xc83820, White},
			{0xb81c3e, White}, {0x941c56, White}, {0x641e5a, Gold}, {0xf0a010, cocoa}, {Gold, cocoa},
			{0x007a52, White}, {0x1862c6, White}, {0x6a3cc8, White}, {0xb01c8c, White}, {0x0a6c80, White}, {0xf4f0ff, 0x241e30},
		},
	}
	HighContrast = &Theme{
		Name: "contrast", Board: 0x505050, Cell: Black, Lost: 0x701010, Signal: 0xffe23c, Flat: true,
		tiles: [17]Paint{
			{White, Black}, {0x56b4e9, Black}, {0xf0e442, Black}, {0xa84400, White}, {0xb4e6ff, Black}, {0x005ec4, White},
			{0xffb428, Black}, {0x8a2c96, White}, {0x8cf0c8, Black}, {0xb4143c, White}, {0xffd0ec, Black},
			{0x006e50, White}, {0xffe6a0, Black}, {0x3c32d2, White}, {0xd2d2d2, Black}, {0x7a5a00, White}, {0xc8ff50, Black},
		},
	}
)

// All lists the themes.
var All = []*Theme{Light, Dark, HighContrast}
