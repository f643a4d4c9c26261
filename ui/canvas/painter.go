package canvas

import (
	_ "embed"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"game2048/ui/font"
	"game2048/ui/scene"
)

//go:embed shape.kage
var shaderSource []byte

// A painter gathers a frame's shapes as quads.
type painter struct {
	shader   *ebiten.Shader
	sheet    *sheet
	vertices []ebiten.Vertex
	indices  []uint16
}

func newPainter() (*painter, error) {
	shader, err := ebiten.NewShader(shaderSource)
	return &painter{shader: shader, sheet: newSheet()}, err
}

func (p *painter) Box(r scene.Rect, radius float64, ink scene.Ink) {
	x, y := r.Centre()
	p.rounded(x, y, 1, 0, r.W/2, r.H/2, radius, ink)
}

func (p *painter) Stroke(x0, y0, x1, y1, width float64, ink scene.Ink) {
	dx, dy := x1-x0, y1-y0
	length, cos, sin := math.Sqrt(dx*dx+dy*dy), 1.0, 0.0
	if length > 0 {
		cos, sin = dx/length, dy/length
	}
	p.rounded(x0+dx/2, y0+dy/2, cos, sin, (length+width)/2, width/2, width/2, ink)
}

// rounded adds a box centred on x and y, and turned by an angle.
func (p *painter) rounded(x, y, cos, sin, halfW, halfH, radius float64, ink scene.Ink) {
	if halfW <= 0 {
		return
	}
	quad := p.quad(ink)
	for i := range quad {
		// The extra pixel makes room for a smooth edge.
		u, v := (halfW+1)*float64(i%2*2-1), (halfH+1)*float64(i/2*2-1)
		c := &quad[i]
		c.DstX, c.DstY, c.SrcX, c.SrcY = float32(x+u*cos-v*sin), float32(y+u*sin+v*cos), float32(u), float32(v)
		c.Custom0, c.Custom1, c.Custom2 = float32(halfW), float32(halfH), float32(radius)
	}
}

func (p *painter) Glyph(r rune, bold bool, x, y, scale int, ink scene.Ink) {
	at, width, quad := p.sheet.place(r, bold), font.Advance(r, bold), p.quad(ink)
	for i := range quad {
		u, v := i%2*width, i/2*font.Height
		c := &quad[i]
		c.DstX, c.DstY, c.SrcX, c.SrcY = float32(x+u*scale), float32(y+v*scale), float32(at.X+u), float32(at.Y+v)
	}
}

// quad adds four corners of one colour, in reading order.
func (p *painter) quad(ink scene.Ink) []ebiten.Vertex {
	r, g, b := ink.Color.RGB()
	a := float32(ink.Alpha)
	corner, first := ebiten.Vertex{ColorR: r * a, ColorG: g * a, ColorB: b * a, ColorA: a}, len(p.vertices)
	p.vertices = append(p.vertices, corner, corner, corner, corner)
	if n := uint16(first); len(p.indices) == first/4*6 {
		p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
	}
	return p.vertices[first:]
}

// flush draws the gathered shapes and begins a new frame.
func (p *painter) flush(screen ebiten.FinalScreen) {
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.sheet.upload()}}
	screen.DrawTrianglesShader(p.vertices, p.indices[:len(p.vertices)/4*6], p.shader, &options)
	p.vertices = p.vertices[:0]
}
