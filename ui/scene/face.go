package scene

import (
	"strconv"

	"game2048/core"
	"game2048/ui/font"
	"game2048/ui/labels"
)

// A face is the text on a tile: its number, or its label with the number in a corner.
type face struct{ main, corner block }

func (s *Screen) face(tile core.Tile) face {
	f, known := s.faces[tile]
	if !known {
		if s.faces == nil {
			s.faces = map[core.Tile]face{}
		}
		f = newFace(tile, s.Labels, s.Layout.Side)
		s.faces[tile] = f
	}
	return f
}

func newFace(tile core.Tile, words []string, side float64) face {
	if word := labels.Of(tile, words); word != "" {
		corner := line(tile.String(), false, side/70, side*0.85)
		room := Rect{W: side * 0.92, H: side*0.9 - corner.height()}
		if label, fits := paragraph(word, side/27, room); fits {
			return face{label, corner}
		}
	}
	return face{main: number(tile, side)}
}

// number sets a tile's value as large as looks right. Where one line is too
// wide it takes several, and where those are too many it shows the power.
func number(tile core.Tile, side float64) block {
	digits := tile.String()
	b := line(digits, true, side/(17+3.7*float64(min(len(digits), 4))), side*0.87)
	if b.width() < side {
		return b
	}
	perLine := max(int(side)/font.HalfWidth, 1)
	count := (len(digits) + perLine - 1) / perLine
	b.lines, _ = font.Wrap(digits, (len(digits)+count-1)/count*font.HalfWidth)
	if b.pitch = font.DigitHeight + 1; b.height() > side {
		b.lines = []string{"2^" + strconv.Itoa(int(tile))}
	}
	return b
}

// paint draws the face on a tile whose size is grown times the usual.
func (f face) paint(p Lettering, tile Rect, grown float64, ink Ink) {
	x, y := tile.Centre()
	if grown < 1 {
		if f.main.scale = int(float64(f.main.scale)*grown + 0.2); f.main.scale == 0 {
			return
		}
	}
	if f.corner.lines != nil {
		y += f.corner.height() * 0.4
	}
	f.main.paint(p, x, y, ink)
	if pad := tile.W * 0.07; f.corner.lines != nil && grown >= 1 {
		f.corner.paint(p, tile.X+pad+f.corner.width()/2, tile.Y+pad+f.corner.height()/2, ink)
	}
}
