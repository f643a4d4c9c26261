package scene

import (
	"math"

	"game2048/core"
)

// cornerShare is a tile's corner radius, as a share of its side.
const cornerShare = 0.14

// gapShare is the gap between tiles, as a share of their side. A board of a few
// large tiles keeps the gaps of the usual one.
func gapShare(size core.Size) float64 {
	return 0.03 * float64(min(max(size.Rows, size.Cols), 4))
}

// span is the length of a line of cells with its gaps and rim, in sides.
func span(cells int, size core.Size) float64 {
	return float64(cells) + float64(cells+1)*gapShare(size)
}

// Aspect is the board's width over its height.
func Aspect(size core.Size) float64 { return span(size.Cols, size) / span(size.Rows, size) }

// A Grid places a board's cells on whole device pixels, all of one size.
type Grid struct {
	Width, Height float64
	Side, Gap     float64
	Left, Top     float64 // of the first cell
	Ratio         float64 // device pixels to a CSS pixel
	cols          int
}

// Fit lays a board out in a box of about its Aspect. The rim takes what rounding leaves.
func Fit(size core.Size, width, height, ratio float64) Grid {
	exact := min(width/span(size.Cols, size), height/span(size.Rows, size))
	gap := max(1, math.Round(exact*gapShare(size)))
	rows, cols := float64(size.Rows), float64(size.Cols)
	side := max(1, math.Floor(min((width-gap)/cols, (height-gap)/rows)-gap+0.25))
	rim := func(length, cells float64) float64 { return math.Floor((length - cells*(side+gap) + gap) / 2) }
	return Grid{width, height, side, gap, rim(width, cols), rim(height, rows), ratio, size.Cols}
}

// A point is a place or an offset, in device pixels.
type point struct{ x, y float64 }

func (p point) plus(q point) point           { return point{p.x + q.x, p.y + q.y} }
func (p point) times(f float64) point        { return point{p.x * f, p.y * f} }
func (p point) mix(q point, t float64) point { return p.times(1 - t).plus(q.times(t)) }

func (g *Grid) pitch() float64 { return g.Side + g.Gap }

// centre is the middle of a cell.
func (g *Grid) centre(cell int) point {
	first := point{g.Left + g.Side/2, g.Top + g.Side/2}
	return first.plus(point{float64(cell % g.cols), float64(cell / g.cols)}.times(g.pitch()))
}

// middle is the middle of the board.
func (g *Grid) middle() point { return point{g.Width / 2, g.Height / 2} }

// radius is that of the board's corners.
func (g *Grid) radius() float64 { return g.Side*cornerShare + g.Gap*0.8 }

// heading is a direction as a step of length 1.
func heading(d core.Direction) point { return [4]point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[d] }

// swollen is the scale at which a tile covers a share of the gaps round it.
func (g *Grid) swollen(share float64) float64 { return 1 + 2*share*g.Gap/g.Side }
