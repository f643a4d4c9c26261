// Package canvas draws shapes with Ebiten, and is the only package that imports it.
package canvas

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"game2048/ui/shape"
)

// A Source returns the shapes of the frame that is due, or false to end Run.
type Source func() (frame []shape.Shape, more bool)

// A Canvas draws over the whole of Ebiten's WebGL2 context.
type Canvas struct{ game game }

// New prepares a canvas.
func New(source Source) (*Canvas, error) {
	painter, err := newPainter()
	return &Canvas{game{source: source, painter: painter}}, err
}

// Run draws the source's frame in each of Ebiten's.
func (c *Canvas) Run() error {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(&c.game,
		&ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true, ScreenTransparent: true})
}

type game struct {
	source  Source
	painter *painter
	frame   []shape.Shape
}

// Layout asks for the smallest offscreen image, because the shapes go straight
// to the final screen.
func (*game) Layout(_, _ int) (width, height int) { return 1, 1 }

func (g *game) Update() error {
	frame, more := g.source()
	if !more {
		return ebiten.Termination
	}
	g.frame = frame
	return nil
}

// Draw touches the offscreen image, or Ebiten would skip the frame. Unlike a clear,
// a single pixel never reaches the GPU.
func (*game) Draw(offscreen *ebiten.Image) { offscreen.Set(0, 0, color.Transparent) }

func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	g.painter.paint(screen, g.frame)
}
