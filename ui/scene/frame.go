package scene

import (
	"game2048/ui/shape"
	"game2048/ui/theme"
)

// A frame gathers shapes. Each method returns the one that it added, which may be
// adjusted until the next is.
type frame []shape.Shape

func (f *frame) add(kind shape.Kind, at point, width, height float64, color theme.Color, alpha float64) *shape.Shape {
	*f = append(*f, shape.Shape{
		Kind: kind, X: float32(at.x), Y: float32(at.y), Width: float32(width), Height: float32(height),
		Top: uint32(color), Bottom: uint32(color), Alpha: float32(alpha),
	})
	return &(*f)[len(*f)-1]
}

func (f *frame) box(at point, width, height, radius float64, color theme.Color, alpha float64) *shape.Shape {
	box := f.add(shape.Box, at, width, height, color, alpha)
	box.Radius = float32(radius)
	return box
}

// square adds a box with the outline of a tile.
func (f *frame) square(at point, side float64, color theme.Color, alpha float64) *shape.Shape {
	return f.box(at, side, side, side*cornerShare, color, alpha)
}

// glow adds a square whose edge fades over a distance.
func (f *frame) glow(at point, side, fade float64, color theme.Color, alpha float64) {
	f.box(at, side, side, min(side/2, side*cornerShare+fade/4), color, alpha).Edge = float32(fade)
}

// outline adds a ring that keeps a distance from a tile's edge, outward if positive.
func (f *frame) outline(at point, side, distance, thickness float64, color theme.Color, alpha float64) *shape.Shape {
	ring := f.box(at, side+2*distance, side+2*distance, side*cornerShare+distance, color, alpha)
	ring.Kind, ring.Edge = shape.Ring, float32(thickness)
	return ring
}

func (f *frame) spark(at point, size float64, color theme.Color, alpha float64) *shape.Shape {
	return f.add(shape.Spark, at, size, size, color, alpha)
}
