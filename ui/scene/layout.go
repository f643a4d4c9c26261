package scene

import (
	"cmp"
	"math"

	"game2048/core"
)

// A Viewport is the canvas, and the part of it clear of notches and home bars.
type Viewport struct {
	Width, Height int
	Ratio         float64 // device pixels to a CSS pixel
	Safe          Rect
}

// A Layout holds the places of the parts that have no Rect of their own.
type Layout struct {
	Unit           float64 // one CSS pixel on a phone, more on a large screen
	Title, Message Rect
	TallHeader     bool // the title has a row to itself
	Grid
}

// A Grid places a board's cells on whole pixels.
type Grid struct {
	Board     Rect
	Side, Gap float64
	cols      int
}

// Cell is the place of a cell.
func (g Grid) Cell(i int) Rect {
	pitch := g.Side + g.Gap
	return Rect{g.Board.X + g.Gap + float64(i%g.cols)*pitch, g.Board.Y + g.Gap + float64(i/g.cols)*pitch, g.Side, g.Side}
}

// fitGrid makes the largest grid within a width and a height, at the origin.
func fitGrid(size core.Size, width, height float64) Grid {
	const gapShare = 0.105
	rows, cols := float64(size.Rows), float64(size.Cols)
	gap := max(1, math.Floor(min(width/cols, height/rows, max(width, height)/4)*gapShare))
	side := max(1, math.Floor(min((width-gap)/cols, (height-gap)/rows)-gap))
	return Grid{Rect{W: cols*(side+gap) + gap, H: rows*(side+gap) + gap}, side, gap, size.Cols}
}

// Least measures, in units.
const (
	margin        = 10
	gutter        = 7
	buttonHeight  = 45 // a 44 px target, however its edges round
	headerHeight  = 48
	titleHeight   = 66
	messageHeight = buttonHeight
)

// Arrange places every part, with the controls under or beside the board,
// whichever leaves the board larger.
func (s *Screen) Arrange() {
	safe, ratio := s.Viewport.Safe, s.Viewport.Ratio
	least := float64(headerHeight + messageHeight + len(s.Rows)*(buttonHeight+gutter) + gutter)

	tallUnit := max(ratio, min(safe.W/440, safe.H/800))
	tallArea := safe.Inset(max(margin*tallUnit, safe.W*0.03))
	tall := fitGrid(s.Board.Size, tallArea.W, tallArea.H-(least+gutter)*tallUnit)

	wideUnit := max(ratio, min(safe.W/1050, safe.H/660))
	wideGap := max(margin*wideUnit, safe.H*0.045-6*ratio)
	wideArea := safe.Inset(wideGap)
	column := min(max(wideArea.W-wideArea.H-wideGap, 236*wideUnit), 330*wideUnit)
	wide := fitGrid(s.Board.Size, wideArea.W-column-wideGap, wideArea.H)

	if tall.Side >= wide.Side {
		s.Layout = Layout{Unit: tallUnit, Grid: tall}
		s.stack(centred(tallArea, max(tall.Board.W, min(tallArea.W, 400*tallUnit)), tallArea.H), least, true)
		return
	}
	s.Layout = Layout{Unit: wideUnit, Grid: wide}
	both := centred(wideArea, wide.Board.W+wideGap+column, max(wide.Board.H, min(wideArea.H, 420*wideUnit)))
	s.Layout.Board = centred(Rect{both.X, both.Y, wide.Board.W, both.H}, wide.Board.W, wide.Board.H)
	s.stack(Rect{both.X + both.W - column, both.Y, column, both.H}, least, false)
}

// stack fills a column from the top: header, the board if it goes there, message
// and controls. Height beyond the least goes first to a title row, then to
// larger parts, then to air, most of it on top so that the rest stays near the thumb.
func (s *Screen) stack(column Rect, least float64, withBoard bool) {
	l, u := &s.Layout, s.Layout.Unit
	spare := column.H - least*u
	if withBoard {
		spare -= l.Board.H + gutter*u
	}
	grant := func(most float64) float64 {
		granted := max(0, min(spare, most))
		spare -= granted
		return granted
	}
	y := column.Y
	take := func(height float64) Rect {
		y += height + gutter*u
		return Rect{column.X, y - height - gutter*u, column.W, height}
	}
	if l.TallHeader = spare >= (titleHeight+gutter)*u; l.TallHeader {
		grant((titleHeight + gutter) * u)
	}
	message := messageHeight*u + grant(20*u)
	header := headerHeight*u + grant(12*u)
	rows := float64(len(s.Rows))
	button := buttonHeight*u + grant(9*u*rows)/rows
	boardGap := grant(8 * u)
	if withBoard {
		y += spare * 0.6
	}

	if l.TallHeader {
		l.Title = take(titleHeight * u).snapped()
	}
	s.placeStats(take(header))
	y += boardGap
	if withBoard {
		l.Board = centred(take(l.Board.H), l.Board.W, l.Board.H)
		l.Message = take(message).snapped()
	} else {
		l.Message = centred(take(message+spare), column.W, min(message+spare, 84*u))
	}
	if choice := s.Banner.Choice; choice != nil {
		halves := split(l.Message, gutter*u, []float64{1, 1})
		l.Message, choice.Rect = halves[0], halves[1]
	}
	for _, row := range s.Rows {
		weights := make([]float64, len(row))
		for i, control := range row {
			weights[i] = cmp.Or(control.Weight, 1)
		}
		for i, r := range split(take(button), gutter*u, weights) {
			row[i].Rect = r
		}
	}
}

// placeStats shares a row among the stats and, unless it has its own, the title.
func (s *Screen) placeStats(row Rect) {
	weights := []float64{1.2, 1.2, 1, 1}[:len(s.Stats)]
	if !s.Layout.TallHeader {
		weights = append([]float64{1.25}, weights...)
	}
	boxes := split(row, gutter*s.Layout.Unit, weights)
	if !s.Layout.TallHeader {
		s.Layout.Title, boxes = boxes[0], boxes[1:]
	}
	for i, box := range boxes {
		s.Stats[i].Rect = box
	}
}

// split cuts a row into boxes whose widths follow the weights.
func split(row Rect, gap float64, weights []float64) []Rect {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	boxes, pitch := make([]Rect, len(weights)), (row.W+gap)/total
	for i, weight := range weights {
		boxes[i] = Rect{row.X, row.Y, weight*pitch - gap, row.H}.snapped()
		row.X += weight * pitch
	}
	return boxes
}

// centred returns a box of this size in the middle of area, at a whole pixel.
func centred(area Rect, width, height float64) Rect {
	return Rect{math.Floor(area.X + (area.W-width)/2), math.Floor(area.Y + (area.H-height)/2), width, height}
}
