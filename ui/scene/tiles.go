package scene

import (
	"math"

	"game2048/core"
	"game2048/ui/shape"
	"game2048/ui/theme"
)

// A sprite is a tile at some place and size.
type sprite struct {
	tile   core.Tile
	at     point
	scale  float64
	marked bool
}

// arrange appends the tiles, back to front, as they are elapsed milliseconds into
// the motion. Spring is how much is left of a pull that was let go. The tile of the
// lifted cell is left out.
func (s *Scene) arrange(sprites []sprite, elapsed, spring float64, lifted int) []sprite {
	m := &s.picture.Motion
	if elapsed < slideTime && (m.Kind == Slide || m.Kind == Rewind) && m.Step.Before.Size == s.picture.Board.Size {
		return s.arrangeSliding(sprites, elapsed, spring)
	}
	board := &s.picture.Board
	var front uint64 // the cells whose tiles may overlap others
	if s.released.board != *board {
		spring = 0
	}
	if spring > 0 {
		front = s.released.cells
	}
	front |= s.held.cells
	for _, cells := range [2]uint64{^front, front} {
		for cell, tile := range board.Tiles() {
			if tile == 0 || cell == lifted || cells>>cell&1 == 0 {
				continue
			}
			at := s.grid.centre(cell).plus(s.held.offset(cell, &s.grid)).plus(s.released.offset(cell, &s.grid).times(spring))
			if m.Kind == Nudge {
				at = at.plus(heading(m.Step.Direction).times(bump(easeOut(progress(elapsed, nudgeTime))) * s.grid.Gap * 0.6))
			}
			if scale := s.scale(cell, elapsed); scale > 0 {
				sprites = append(sprites, sprite{tile, at, scale, s.picture.marked(cell)})
			}
		}
	}
	return sprites
}

// arrangeSliding appends the tiles of a step on their way, starting from where a
// finger left them.
func (s *Scene) arrangeSliding(sprites []sprite, elapsed, spring float64) []sprite {
	m := &s.picture.Motion
	step, way := &m.Step, easeOut(progress(elapsed, slideTime))
	spawned := spawnScale(elapsed)
	if m.Kind == Rewind {
		way = 1 - way
		spawned = way * way
	}
	if spawned > 0 && step.Spawn.Tile != 0 {
		sprites = append(sprites, sprite{step.Spawn.Tile, s.grid.centre(int(step.Spawn.Cell)), spawned, false})
	}
	if s.released.board != step.Before {
		spring = 0
	}
	for _, moves := range [2]bool{false, true} {
		for cell, tile := range step.Before.Tiles() {
			to := int(step.To[cell])
			if tile != 0 && moves == (to != cell) {
				from := s.grid.centre(cell)
				if spring > 0 {
					from = from.plus(s.released.offset(cell, &s.grid))
				}
				sprites = append(sprites, sprite{tile, from.mix(s.grid.centre(to), way), 1, false})
			}
		}
	}
	return sprites
}

// scale is the size of a tile that stands in its cell.
func (s *Scene) scale(cell int, elapsed float64) float64 {
	m, size := &s.picture.Motion, s.picture.Board.Size
	switch {
	case elapsed >= m.length():
		return 1
	case m.Kind == Deal: // a wave from the top left
		delay := float64(cell/size.Cols+cell%size.Cols) / float64(size.Rows+size.Cols) * dealTime * 0.4
		return overshoot(progress(elapsed-delay, dealTime*0.6))
	case m.Kind == Slide && cell == int(m.Step.Spawn.Cell):
		return spawnScale(elapsed)
	case m.Kind == Slide && m.Step.Merged(cell):
		return s.grid.swollen(0.7 * bump(easeOut(progress(elapsed-slideTime+headStart, popTime+headStart))))
	}
	return 1
}

func spawnScale(elapsed float64) float64 {
	return easeOut(progress(elapsed-spawnDelay, spawnTime))
}

// paintHalo paints what a tile casts on the board: its glow, or else its shadow.
func (s *Scene) paintHalo(t *sprite) {
	colors, side := s.picture.Theme, s.grid.Side*t.scale
	if colors.Flat {
		return
	}
	if glow, strength := colors.Glow(t.tile); strength > 0 {
		s.frame.glow(t.at, side*1.08, side*0.42, glow, strength)
		return
	}
	s.frame.glow(t.at.plus(point{0, side * 0.035}), side, side*0.1, theme.Black, 0.2)
}

// lipShare is the height of a tile's darker lower edge, as a share of its side.
const lipShare = 0.04

func (s *Scene) paintTile(t *sprite) {
	colors, side := s.picture.Theme, s.grid.Side*t.scale
	paint, at := colors.Tile(t.tile), t.at
	if colors.Flat {
		s.frame.square(at, side, paint.Fill, 1)
	} else {
		lip := math.Round(s.grid.Side*lipShare) * t.scale
		s.frame.box(at.plus(point{0, side * 0.35}), side, side*0.3, side*cornerShare, paint.Lip(), 1)
		at.y -= lip / 2
		s.frame.box(at, side, side-lip, side*cornerShare, paint.Fill, 1).Top = uint32(paint.Lit())
		if _, strength := colors.Glow(t.tile); strength > 0 {
			s.paintPolish(at, side, side-lip, paint, strength)
		}
	}
	if t.marked {
		s.paintMark(t.at, side, paint.Ink)
		side *= 0.92 // the text keeps clear of it
	}
	if s.faces[t.tile] == nil {
		s.faces[t.tile] = newFace(t.tile, s.picture.label(t.tile), s.grid.Side/s.grid.Ratio)
	}
	s.faces[t.tile].paint(&s.frame, at, side, paint.Ink)
}

// paintPolish makes a precious tile shine: light from above, and a bright rim.
func (s *Scene) paintPolish(at point, width, height float64, paint theme.Paint, strength float64) {
	if paint.Ink != theme.White && paint.Ink != theme.Gold { // light text would lose its contrast
		s.frame.box(at, width, height, width*cornerShare, paint.Fill.Mix(0xff9000, 0.35), strength).Top = uint32(paint.Fill.Mix(0xfffac8, 0.6))
	}
	rim := s.frame.box(at, width, height, width*cornerShare, paint.Fill.Mix(theme.White, 0.15), strength)
	rim.Kind, rim.Edge, rim.Top = shape.Ring, float32(width*0.025), uint32(paint.Fill.Mix(theme.White, 0.7))
}
