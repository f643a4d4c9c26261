// Package scene shows the board in two ways from one description: as a table for
// the page, and as shapes for the canvas. It knows nothing of the GPU or the DOM.
package scene

import (
	"slices"
	"time"

	"game2048/core"
	"game2048/ui/theme"
)

// A Picture is everything inside the board's rectangle.
type Picture struct {
	Board       core.Board
	Labels      []string // words for the tiles from 2 up; "" keeps a tile's number
	Theme       *theme.Theme
	Motion      Motion
	Celebration Celebration
	Lean        Lean
	Hint        *core.Direction // a move to point out
	Marked      uint64          // a bit for each cell that a reason or a lesson means
	Lost        bool
}

// A Celebration greets a new top tile. It runs beside the motion, so the next
// move does not cut it off. The zero value is none.
type Celebration struct {
	Tile  core.Tile
	Cell  int // where the tile was made
	Goal  bool
	Start time.Time // that of the move that made the tile
}

// A Lean is how far the finger has dragged, in CSS pixels.
type Lean struct{ X, Y float64 }

// same reports whether two pictures look alike at every moment.
func (p *Picture) same(q *Picture) bool {
	sameHint := p.Hint == q.Hint || p.Hint != nil && q.Hint != nil && *p.Hint == *q.Hint
	return sameHint && p.Board == q.Board && p.Theme == q.Theme && p.Motion == q.Motion &&
		p.Celebration == q.Celebration && p.Lean == q.Lean && p.Marked == q.Marked && p.Lost == q.Lost &&
		slices.Equal(p.Labels, q.Labels)
}

func (p *Picture) marked(cell int) bool { return p.Marked>>cell&1 == 1 }

// label returns a tile's word, or "" where it has none.
func (p *Picture) label(tile core.Tile) string {
	if tile == 0 || int(tile) > len(p.Labels) {
		return ""
	}
	return p.Labels[tile-1]
}

// celebrating reports whether the board is still as the celebrated move left it.
func (p *Picture) celebrating() bool {
	c, m := &p.Celebration, &p.Motion
	movedOn := m.Kind != Nudge && m.Kind != Still && m.Start.After(c.Start)
	return c.Tile != 0 && p.Board.Cells[c.Cell] == c.Tile && !movedOn
}
