package canvas

import (
	"bytes"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"game2048/ui/font"
	"game2048/ui/shape"
)

const (
	slotSide = 80
	// A blank texel parts the slots, so that rounding at a quad's edge cannot reach a neighbour.
	slotPitch = slotSide + 2
	sheetCols = 24
)

// A sheet is a texture with the distance fields of the glyphs in use.
type sheet struct {
	texture  *ebiten.Image
	slots    map[rune]int
	capacity int
}

// glyphKey is a Letter's rune, a Digit's negated, and 0 for other shapes.
func glyphKey(s *shape.Shape) rune {
	if s.Kind == shape.Digit {
		return -s.Rune
	}
	return s.Rune
}

func slotCorner(slot int) image.Point { return image.Pt(slot%sheetCols, slot/sheetCols).Mul(slotPitch) }

// middle is the place in the texture of a stocked glyph's middle.
func (s *sheet) middle(glyph *shape.Shape) (x, y float32) {
	corner := slotCorner(s.slots[glyphKey(glyph)])
	return float32(corner.X + slotPitch/2), float32(corner.Y + slotPitch/2)
}

// stock makes sure that the texture has every glyph of a frame. A full sheet gives
// way to an empty one, so its size follows the frame and not the past.
func (s *sheet) stock(frame []shape.Shape) {
	for i := range frame {
		key := glyphKey(&frame[i])
		if key == 0 {
			continue
		}
		if _, stocked := s.slots[key]; stocked {
			continue
		}
		if len(s.slots) == s.capacity {
			s.renew(frame)
			s.stock(frame)
			return
		}
		s.add(key)
	}
}

// renew empties the sheet, and gives it room for a frame's glyphs and a row more.
func (s *sheet) renew(frame []shape.Shape) {
	needed := map[rune]bool{}
	for i := range frame {
		needed[glyphKey(&frame[i])] = true
	}
	if s.texture != nil {
		s.texture.Deallocate()
	}
	rows := len(needed)/sheetCols + 2
	bounds := image.Rect(0, 0, sheetCols*slotPitch, rows*slotPitch)
	*s = sheet{ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}), map[rune]int{}, rows * sheetCols}
}

// add writes a glyph's field into the next slot. Each texel gets the samples at its
// four corners, so that the shader can blend them after a single read.
func (s *sheet) add(key rune) {
	var strokes font.Strokes
	if key < 0 {
		strokes = font.Digit(-key)
	} else {
		strokes = font.Letter(key)
	}
	const samples = slotSide + 1
	field := strokes.Field(samples)
	pixels := bytes.Repeat([]byte{255}, 4*slotPitch*slotPitch)
	for y := range slotSide {
		for x := range slotSide {
			texel, above, below := pixels[4*((y+1)*slotPitch+x+1):], field[y*samples+x:], field[(y+1)*samples+x:]
			texel[0], texel[1], texel[2], texel[3] = above[0], above[1], below[0], below[1]
		}
	}
	slot := len(s.slots)
	s.slots[key] = slot
	s.texture.SubImage(image.Rect(0, 0, slotPitch, slotPitch).Add(slotCorner(slot))).(*ebiten.Image).WritePixels(pixels)
}
