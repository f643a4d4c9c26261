package canvas

import (
	_ "embed"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"game2048/ui/font"
	"game2048/ui/shape"
)

//go:embed shape.kage
var shaderSource []byte

// What the shader finds in place of a box's half width.
const (
	glyphForm = -1
	sparkForm = -2
	raysForm  = -3
)

// A painter draws a frame as one batch of quads.
type painter struct {
	shader   *ebiten.Shader
	sheet    sheet
	vertices []ebiten.Vertex
	indices  []uint32
}

func (p *painter) paint(screen ebiten.FinalScreen, frame []shape.Shape) {
	p.sheet.stock(frame)
	p.vertices = p.vertices[:0]
	for i := range frame {
		p.add(&frame[i])
	}
	for n := uint32(len(p.indices) / 6 * 4); int(n) < len(p.vertices); n += 4 {
		p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
	}
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.sheet.texture}}
	screen.DrawTrianglesShader32(p.vertices, p.indices[:len(frame)*6], p.shader, &options)
}

// add appends a shape's four corners, in reading order.
func (p *painter) add(s *shape.Shape) {
	var corner ebiten.Vertex
	halfWidth, halfHeight := s.Width/2, s.Height/2
	// The source runs from the shape's centre, unless it is in the sheet.
	sourceX, sourceY, sourceScale := float32(0), float32(0), float32(1)
	switch s.Kind {
	case shape.Box, shape.Ring:
		edge, margin := s.Edge, 1+s.Edge/2
		if s.Kind == shape.Ring {
			edge, margin = -s.Edge, 1
		}
		corner.Custom0, corner.Custom1, corner.Custom2, corner.Custom3 = halfWidth, halfHeight, s.Radius, edge
		halfWidth, halfHeight = halfWidth+margin, halfHeight+margin
	case shape.Spark:
		corner.Custom0, corner.Custom1 = sparkForm, halfWidth
	case shape.Rays:
		corner.Custom0, corner.Custom1 = raysForm, halfWidth
	case shape.Digit, shape.Letter:
		corner.Custom0, corner.Custom1, corner.Custom2 = glyphForm, s.Height*font.Reach/font.Cell, s.Edge/2
		sourceX, sourceY = p.sheet.middle(s)
		sourceScale = slotSide / s.Height
	}
	sin, cos := float32(0), float32(1)
	if s.Angle != 0 {
		sin, cos = float32(math.Sin(float64(s.Angle))), float32(math.Cos(float64(s.Angle)))
	}
	for row, color := range [2]uint32{s.Top, s.Bottom} {
		level := s.Alpha / 255
		corner.ColorR, corner.ColorG, corner.ColorB = float32(color>>16)*level, float32(color>>8&255)*level, float32(color&255)*level
		corner.ColorA = s.Alpha
		y := halfHeight * float32(2*row-1)
		for _, x := range [2]float32{-halfWidth, halfWidth} {
			corner.DstX, corner.DstY = s.X+x*cos-y*sin, s.Y+x*sin+y*cos
			corner.SrcX, corner.SrcY = sourceX+x*sourceScale, sourceY+y*sourceScale
			p.vertices = append(p.vertices, corner)
		}
	}
}
