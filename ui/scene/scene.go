package scene

import (
	"slices"
	"time"

	"game2048/core"
	"game2048/ui/shape"
)

// A Scene turns the latest picture and the time into shapes. Of earlier pictures
// it remembers only what keeps the change from one to the next smooth.
type Scene struct {
	picture Picture
	grid    Grid
	faces   [1 << 8]face // by tile; nil until needed

	held, released pull
	releasedAt     time.Time
	playedOnAt     time.Time // when the first motion after the celebration's own began

	frame frame
}

// Show takes a copy of the picture, and reports whether it differs from the last.
func (s *Scene) Show(p *Picture, now time.Time) (changed bool) {
	old := &s.picture
	if old.same(p) {
		return false
	}
	labels := old.Labels
	if !slices.Equal(labels, p.Labels) {
		labels = slices.Clone(p.Labels)
		clear(s.faces[:])
	}
	if p.Lean == (Lean{}) && s.held.cells != 0 {
		s.released, s.releasedAt = s.held, now
	}
	s.held = pull{}
	if p.Motion.Pace != 0 {
		s.held = newPull(p.Board, p.Lean)
	}
	if p.Celebration != old.Celebration {
		s.playedOnAt = time.Time{}
	}
	if s.playedOnAt.IsZero() && !p.celebrating() {
		s.playedOnAt = now
	}
	s.picture = *p
	s.picture.Labels = labels
	if p.Hint != nil {
		s.picture.Hint = new(*p.Hint)
	}
	return true
}

// Place sets the board's geometry, which must be for the size of the picture's board.
func (s *Scene) Place(grid Grid) {
	s.grid = grid
	clear(s.faces[:])
}

// Paint returns the board as it looks at a moment, and whether it will look
// different later. The shapes are good until the next call.
func (s *Scene) Paint(now time.Time) (shapes []shape.Shape, moving bool) {
	p := &s.picture
	elapsed, length := p.Motion.since(p.Motion.Start, now), p.Motion.length()
	spring := 1 - easeOut(progress(p.Motion.since(s.releasedAt, now), slideTime))
	gloom := 0.0
	if p.Lost {
		gloom = 1
	}
	if p.Lost && p.Motion.Kind == Slide {
		gloom, length = easeInOut(progress(elapsed-slideTime, lossTime)), slideTime+lossTime
	}

	s.frame = s.frame[:0]
	s.paintGround(gloom)
	var room [core.MaxCells + 1]sprite
	sprites := s.arrange(room[:0], elapsed, spring, s.lifted(now))
	for i := range sprites {
		sprites[i].scale *= 1 - (1-lostScale)*gloom
		s.paintHalo(&sprites[i])
	}
	s.paintEmptyMarks()
	s.paintHint()
	for i := range sprites {
		s.paintTile(&sprites[i])
	}
	celebrating := s.paintCelebration(now)
	return s.frame, elapsed < length || spring > 0 || celebrating
}

// lostScale is the size to which tiles shrink when the game is lost.
const lostScale = 0.94

func (s *Scene) paintGround(gloom float64) {
	g, colors := &s.grid, s.picture.Theme
	s.frame.box(g.middle(), g.Width, g.Height, g.radius(), colors.Board.Mix(colors.Lost, gloom), 1)
	well := colors.Cell.Mix(colors.Lost, gloom)
	for cell := range s.picture.Board.Area() {
		// Rounder than a tile, so that it leaves no fringe round one.
		s.frame.box(g.centre(cell), g.Side, g.Side, g.Side*cornerShare+1.5, well, 1)
	}
}
