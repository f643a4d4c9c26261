package canvas

import (
	_ "embed"
	"errors"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"game2048/ui/font"
	"game2048/ui/shape"
)

var (
	//go:embed shape.kage
	shapeSource []byte
	//go:embed effect.kage
	effectSource []byte
)

// A painter draws a frame as quads, in as few batches as its two shaders allow.
type painter struct {
	shapes, effects *ebiten.Shader
	sheet           sheet
	vertices        []ebiten.Vertex
	indices         []uint32
}

func newPainter() (*painter, error) {
	shapes, shapesErr := ebiten.NewShader(shapeSource)
	effects, effectsErr := ebiten.NewShader(effectSource)
	return &painter{shapes: shapes, effects: effects}, errors.Join(shapesErr, effectsErr)
}

func (p *painter) paint(screen ebiten.FinalScreen, frame []shape.Shape) {
	p.sheet.stock(frame)
	for i := range frame {
		p.add(&frame[i])
		if shader := p.shader(&frame[i]); i+1 == len(frame) || shader != p.shader(&frame[i+1]) {
			p.flush(screen, shader)
		}
	}
}

func (p *painter) shader(s *shape.Shape) *ebiten.Shader {
	if s.Kind == shape.Spark || s.Kind == shape.Rays {
		return p.effects
	}
	return p.shapes
}

// flush draws the quads that have been added.
func (p *painter) flush(screen ebiten.FinalScreen, shader *ebiten.Shader) {
	for n := uint32(len(p.indices) / 6 * 4); int(n) < len(p.vertices); n += 4 {
		p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
	}
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.sheet.texture}}
	screen.DrawTrianglesShader32(p.vertices, p.indices[:len(p.vertices)/4*6], shader, &options)
	p.vertices = p.vertices[:0]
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
		corner.Custom0 = halfWidth
	case shape.Rays:
		corner.Custom1 = halfWidth
	case shape.Digit, shape.Letter:
		corner.Custom1, corner.Custom2 = s.Height*font.Reach/font.Cell, s.Edge/2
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
