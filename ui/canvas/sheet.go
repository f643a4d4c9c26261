package canvas

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"game2048/ui/font"
)

// The sheet has room for twice the glyphs that one frame can hold: a full set
// of labels, and the words round the board.
const (
	slotSide  = 16
	sheetCols = 32
	sheetRows = 64
	capacity  = sheetCols * sheetRows
)

// A sheet is a texture of the glyphs in use.
type sheet struct {
	texture *ebiten.Image
	slots   map[glyphKey]int
	fresh   []glyphKey // given a slot but not yet uploaded
}

// A glyphKey is a rune, negated for bold.
type glyphKey int32

func newSheet() *sheet {
	bounds := image.Rect(0, 0, sheetCols*slotSide, sheetRows*slotSide)
	return &sheet{texture: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}), slots: map[glyphKey]int{}}
}

func slotAt(slot int) image.Point { return image.Pt(slot%sheetCols, slot/sheetCols).Mul(slotSide) }

// place returns where a glyph will be after the next upload.
func (s *sheet) place(r rune, bold bool) image.Point {
	key := glyphKey(r)
	if bold {
		key = -key
	}
	slot, placed := s.slots[key]
	if !placed {
		slot = len(s.slots)
		s.slots[key], s.fresh = slot, append(s.fresh, key)
	}
	return slotAt(slot)
}

// upload ends a frame and returns the texture, with every placed glyph in it.
func (s *sheet) upload() *ebiten.Image {
	for _, key := range s.fresh {
		cell := image.NewRGBA(image.Rect(0, 0, slotSide, slotSide))
		for y, row := range font.Lookup(rune(max(key, -key)), key < 0) {
			for x := range slotSide {
				cell.Pix[cell.PixOffset(x, y)+3] = uint8(row>>x&1) * 255
			}
		}
		s.texture.SubImage(cell.Rect.Add(slotAt(s.slots[key]))).(*ebiten.Image).WritePixels(cell.Pix)
	}
	s.fresh = s.fresh[:0]
	if len(s.slots) > capacity/2 {
		clear(s.slots)
	}
	return s.texture
}
