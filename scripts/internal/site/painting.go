package site

import (
	"image"
	"image/color"
	"math"

	"game2048/ui/font/digits"
	"game2048/ui/theme"
)

// tileRadius is a share of a tile's side.
const tileRadius = 0.14

// A square is given by its top left corner, in pixels.
type square struct{ x, y, side float64 }

func (s square) inset(by float64) square { return square{s.x + by, s.y + by, s.side - 2*by} }

// cell is the ith of a grid that starts at the square's corner. The gap is a share of a cell's side.
func (s square) cell(i, columns int, side, gap float64) square {
	pitch := side * (1 + gap)
	return square{s.x + pitch*float64(i%columns), s.y + pitch*float64(i/columns), side}
}

// A painting draws tiles with smooth edges.
type painting struct{ *image.NRGBA }

func newPainting(width, height int) painting {
	return painting{image.NewNRGBA(image.Rect(0, 0, width, height))}
}

// tile paints a tile whose number is at most a share of its side high.
func (p painting) tile(at square, paint theme.Paint, number string, height float64) {
	const lip = 0.04
	p.fill(square{at.x, at.y + at.side*lip/2, at.side}, tileRadius, paint.Lip(), paint.Lip())
	face := square{at.x, at.y - at.side*lip/2, at.side}
	p.fill(face, tileRadius, paint.Lit(), paint.Fill)
	p.number(face, paint.Ink, number, height)
}

// fill paints a square from one colour at its top to another at its bottom. The radius is a share of its side.
func (p painting) fill(s square, radius float64, top, bottom theme.Color) {
	straight := s.side * (0.5 - radius)
	p.each(s, func(x, y float64) (theme.Color, float64) {
		dx, dy := math.Abs(x-s.x-s.side/2)-straight, math.Abs(y-s.y-s.side/2)-straight
		distance := math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - s.side*radius
		return top.Mix(bottom, share((y-s.y)/s.side)), distance
	})
}

// number paints digits in the middle of a square, at most a share of its side high.
func (p painting) number(in square, ink theme.Color, number string, height float64) {
	const widest, inkHeight = 0.84, digits.Height + digits.Weight
	middles, width := digits.Set(number)
	scale := in.side * min(height/inkHeight, widest/width)
	for i, digit := range number {
		line := digits.Stroke(digit)
		midX, midY := in.x+in.side/2+(middles[i]-width/2)*scale, in.y+in.side/2
		side := inkHeight * scale
		p.each(square{midX - side/2, midY - side/2, side}, func(x, y float64) (theme.Color, float64) {
			at := digits.Point{X: (x-midX)/scale + digits.Width(digit)/2, Y: (y-midY)/scale + digits.Height/2}
			return ink, (distanceTo(line, at) - digits.Weight/2) * scale
		})
	}
}

// each paints a shape that lies in a square. For the middle of a pixel, shade
// gives the colour and how far outside the shape that is.
func (p painting) each(s square, shade func(x, y float64) (theme.Color, float64)) {
	area := image.Rect(int(s.x), int(s.y), int(s.x+s.side)+1, int(s.y+s.side)+1).Intersect(p.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			colour, distance := shade(float64(x)+0.5, float64(y)+0.5)
			p.blend(x, y, colour, share(0.5-distance))
		}
	}
}

func (p painting) blend(x, y int, colour theme.Color, cover float64) {
	if cover == 0 {
		return
	}
	old := p.NRGBAAt(x, y)
	alpha := cover + (1-cover)*float64(old.A)/255
	mixed := (theme.Color(old.R)<<16 | theme.Color(old.G)<<8 | theme.Color(old.B)).Mix(colour, cover/alpha)
	p.SetNRGBA(x, y, color.NRGBA{uint8(mixed >> 16), uint8(mixed >> 8), uint8(mixed), uint8(alpha*255 + 0.5)})
}

func distanceTo(line []digits.Point, p digits.Point) float64 {
	least := math.Inf(1)
	for i, to := range line[1:] {
		from := line[i]
		dx, dy := to.X-from.X, to.Y-from.Y
		nearest := from.Toward(to, share(((p.X-from.X)*dx+(p.Y-from.Y)*dy)/(dx*dx+dy*dy)))
		least = min(least, (p.X-nearest.X)*(p.X-nearest.X)+(p.Y-nearest.Y)*(p.Y-nearest.Y))
	}
	return math.Sqrt(least)
}

// share keeps a value between 0 and 1.
func share(value float64) float64 { return min(max(value, 0), 1) }
