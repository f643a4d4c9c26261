package scene_test

import (
	"slices"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/ui/scene"
	"game2048/ui/theme"
)

// boxes records the boxes of each colour.
type boxes map[theme.Color][]scene.Rect

func (b boxes) Box(r scene.Rect, _ float64, ink scene.Ink) { b[ink.Color] = append(b[ink.Color], r) }
func (boxes) Stroke(_, _, _, _, _ float64, _ scene.Ink)    {}
func (boxes) Glyph(rune, bool, int, int, int, scene.Ink)   {}

func TestMotionIsAFunctionOfTime(t *testing.T) {
	board := coretest.Grid("16 . . 16 / . . . .")
	game, err := core.NewAt(core.Classic(board.Size), 1, core.Position{Board: board})
	if err != nil || game.Move(core.Left) != nil {
		t.Fatal(err)
	}
	step := game.Step(0)
	s := &scene.Screen{
		Viewport: scene.Viewport{Ratio: 1, Safe: scene.Rect{W: 400, H: 800}}, Theme: theme.Light,
		Stats: []scene.Stat{{}}, Rows: [][]scene.Control{{{}}}, Board: step.After,
	}
	s.Arrange()
	at := func(kind scene.MotionKind, pace float64, ms time.Duration, tile core.Tile) ([]scene.Rect, bool) {
		s.Motion = scene.Motion{Kind: kind, Step: step, Pace: pace}
		drawn := boxes{}
		moving := s.Paint(drawn, time.Time{}.Add(ms*time.Millisecond))
		return drawn[theme.Light.Tile(tile).Fill], moving
	}
	first, last := s.Layout.Cell(0), s.Layout.Cell(3)

	early, _ := at(scene.Slide, 1, 0, 4)
	later, _ := at(scene.Slide, 1, 50, 4)
	if !(last.X > early[1].X && early[1].X > later[1].X && later[1].X > first.X) {
		t.Errorf("the tile slides from %v by %v and %v to %v", last.X, early[1].X, later[1].X, first.X)
	}
	if back, _ := at(scene.Rewind, 1, 20, 4); back[1].X <= first.X || back[1].X >= last.X {
		t.Errorf("undo draws it at %v", back[1].X)
	}
	popped, _ := at(scene.Slide, 1, 140, 5)
	growing, _ := at(scene.Slide, 1, 120, step.Spawn.Tile)
	if popped[0].W <= first.W || growing[0].W >= first.W {
		t.Errorf("a cell is %v wide, the merge %v and the new tile %v", first.W, popped[0].W, growing[0].W)
	}
	if nudged, _ := at(scene.Nudge, 1, 60, 5); nudged[0].X >= first.X {
		t.Errorf("a nudge to the left draws the tile at %v", nudged[0].X)
	}
	for pace, ms := range map[float64]time.Duration{1: 300, 0.5: 150, 0: 0} {
		if rest, moving := at(scene.Slide, pace, ms, 5); moving || !slices.Equal(rest, []scene.Rect{first}) {
			t.Errorf("at pace %v after %d ms the tile is at %v; moving: %v", pace, ms, rest, moving)
		}
	}
}
