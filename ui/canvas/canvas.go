// Package canvas draws a scene with Ebiten, and only while it changes.
package canvas

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"game2048/ui/scene"
)

// A Source is the page that the canvas is in.
type Source interface {
	// Screen returns what to draw now.
	Screen() *scene.Screen
	// Idle blocks until the canvas needs another frame.
	Idle()
	// Drawn is called after every frame.
	Drawn()
}

// Run draws until the program ends. It needs WebGL2.
func Run(source Source) error {
	painter, err := newPainter()
	if err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	// The page gives Ebiten its size in device pixels, since Ebiten would keep
	// the first pixel ratio that it saw and blur after a zoom.
	return ebiten.RunGameWithOptions(&game{source: source, painter: painter},
		&ebiten.RunGameOptions{DisableHiDPI: true, InitUnfocused: true, ScreenTransparent: true})
}

type game struct {
	source      Source
	painter     *painter
	size, drawn image.Point
	moving      bool
}

// Layout asks for the smallest offscreen image, because the scene goes straight
// to the final screen.
func (g *game) Layout(width, height int) (int, int) {
	g.size = image.Pt(width, height)
	return 1, 1
}

// Update holds Ebiten's loop, which otherwise asks for frames for ever.
func (g *game) Update() error {
	if !g.moving && g.size == g.drawn {
		g.source.Idle()
	}
	return nil
}

func (g *game) Draw(*ebiten.Image) {}

func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	g.moving, g.drawn = g.source.Screen().Paint(g.painter, time.Now()), g.size
	g.painter.flush(screen)
	g.source.Drawn()
}
