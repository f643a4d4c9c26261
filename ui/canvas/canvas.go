// Package canvas draws shapes with Ebiten, and is the only package that imports it.
package canvas

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"game2048/ui/shape"
)

// A Source returns the shapes of the frame that is due, or false to end Run.
type Source func() (frame []shape.Shape, more bool)

// Run draws a frame from the source whenever Ebiten is given one, over the whole
// of its WebGL2 context.
func Run(source Source) error {
	shader, err := ebiten.NewShader(shaderSource)
	if err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(&game{source: source, painter: painter{shader: shader}},
		&ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true, ScreenTransparent: true})
}

type game struct {
	source  Source
	painter painter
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
