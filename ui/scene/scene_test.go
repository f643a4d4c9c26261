package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/ui/shape"
	"game2048/ui/theme"
)

func at(ms int) time.Time { return time.Unix(1000, 0).Add(time.Duration(ms) * time.Millisecond) }

func still(board string) Picture {
	return Picture{Board: coretest.Grid(board), Theme: theme.Light, Motion: Motion{Pace: 1}}
}

// played returns the picture just after a move at a time.
func played(t testing.TB, p Picture, d core.Direction, ms int) Picture {
	game, err := core.NewAt(core.Classic(p.Board.Size), 1, core.Position{Board: p.Board})
	if err != nil || game.Move(d) != nil {
		t.Fatalf("cannot move %v: %v", d, err)
	}
	p.Motion = Motion{Slide, game.Step(0), at(ms), p.Motion.Pace}
	p.Board, p.Lean = p.Motion.Step.After, Lean{}
	return p
}

func staged(p Picture, width float64) *Scene {
	s := &Scene{}
	s.Show(&p, at(0))
	s.Place(Fit(p.Board.Size, width, math.Round(width/Aspect(p.Board.Size)), 1))
	return s
}

func (s *Scene) snapshot(ms int) (shapes []shape.Shape, moving bool) {
	shapes, moving = s.Paint(at(ms))
	return slices.Clone(shapes), moving
}

// tiles returns the outlines of the tiles of one value, back to front.
func (s *Scene) tiles(ms int, tile core.Tile) []shape.Shape {
	shapes, _ := s.snapshot(ms)
	return slices.DeleteFunc(shapes, func(x shape.Shape) bool { return x.Top != uint32(theme.Light.Tile(tile).Lip()) })
}

func TestMotionIsAFunctionOfTime(t *testing.T) {
	p := played(t, still("16 . . 16 / . . . ."), core.Left, 0)
	s := staged(p, 400)
	first, last, side := float32(s.grid.centre(0).x), float32(s.grid.centre(3).x), float32(s.grid.Side)

	later, early := s.tiles(50, 4)[1].X, s.tiles(0, 4)[1].X
	if !(last > early && early > later && later > first) {
		t.Errorf("the tile slides from %v by %v and %v to %v", last, early, later, first)
	}
	if merged, spawned := s.tiles(90, 5)[0], s.tiles(90, p.Motion.Step.Spawn.Tile)[0]; merged.Width <= side || spawned.Width >= side {
		t.Errorf("a cell is %v wide, the merge %v and the new tile %v", side, merged.Width, spawned.Width)
	}
	p.Motion.Kind = Nudge
	if x := staged(p, 400).tiles(40, 5)[0].X; x >= first {
		t.Errorf("a nudge to the left draws the tile at %v", x)
	}
	p.Motion.Kind, p.Board = Rewind, p.Motion.Step.Before
	if s := staged(p, 400); s.tiles(10, 4)[1].X >= s.tiles(50, 4)[1].X {
		t.Error("undo does not slide the tile back")
	}
}

// The stage stops asking for frames when it is told to, so the last must be the lasting one.
func TestTheLastFrameIsAtRest(t *testing.T) {
	for _, pace := range []float64{0, 0.5, 1} {
		for kind := range Deal + 1 {
			for _, c := range []Celebration{{}, {Tile: 5, Start: at(0)}, {Tile: 5, Goal: true, Start: at(0)}} {
				p := played(t, still("16 . . 16 / . . . ."), core.Left, 0)
				p.Motion.Kind, p.Motion.Pace, p.Celebration, p.Lost = kind, pace, c, kind == Slide && pace == 1
				s, ms := staged(p, 400), 0
				last, moving := s.snapshot(ms)
				for ; moving && ms < 3000; last, moving = s.snapshot(ms) {
					ms += 16
				}
				if rest, _ := s.snapshot(60_000); moving || !slices.Equal(last, rest) || pace == 0 && ms > 0 {
					t.Errorf("kind %d at pace %v with %+v is not at rest after %d ms", kind, pace, c, ms)
				}
			}
		}
	}
}

func TestOnlyAChangeAsksForAFrame(t *testing.T) {
	base := func() Picture {
		p := still("2 . / . 4")
		p.Hint, p.Labels = new(core.Left), []string{"a"}
		return p
	}
	for name, change := range map[string]func(*Picture){
		"nothing":     func(*Picture) {},
		"board":       func(p *Picture) { p.Board.Cells[1] = 1 },
		"label":       func(p *Picture) { p.Labels[0] = "b" },
		"theme":       func(p *Picture) { p.Theme = theme.Dark },
		"motion":      func(p *Picture) { p.Motion.Start = at(1) },
		"celebration": func(p *Picture) { p.Celebration.Tile = 2 },
		"lean":        func(p *Picture) { p.Lean.X = 1 },
		"hint":        func(p *Picture) { *p.Hint = core.Up },
		"mark":        func(p *Picture) { p.Marked = 1 },
		"loss":        func(p *Picture) { p.Lost = true },
	} {
		p := base()
		s := staged(p, 200)
		change(&p)
		if changed := s.Show(&p, at(1)); changed != (name != "nothing") {
			t.Errorf("a change of %s: %v", name, changed)
		}
	}
}

func TestOnlyTilesThatCanMoveLean(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		board := core.Board{Size: core.Size{Rows: 2 + random.IntN(7), Cols: 2 + random.IntN(7)}}
		for cell := range board.Area() {
			board.Cells[cell] = core.Tile(random.IntN(4))
		}
		for _, d := range core.Directions {
			var want uint64
			game, err := core.NewAt(core.Classic(board.Size), 1, core.Position{Board: board})
			if err == nil && game.Move(d) == nil {
				for cell, tile := range board.Tiles() {
					if tile != 0 && int(game.Step(0).To[cell]) != cell {
						want |= 1 << cell
					}
				}
			}
			drag := heading(d).times(30).plus(point{4, -4})
			if got := newPull(board, Lean{drag.x, drag.y}).cells; got != want {
				t.Fatalf("%v on %v leans %b, want %b", d, board, got, want)
			}
		}
	}
}

func TestALeanSlidesOnOrSpringsBack(t *testing.T) {
	rest := still("64 . . 16 / . . . .")
	leaning, moved := rest, played(t, rest, core.Left, 0)
	leaning.Lean = Lean{X: -500}
	x := func(s *Scene, ms int) float32 { return s.tiles(ms, 4)[0].X }
	home, leaned := x(staged(rest, 400), 0), x(staged(leaning, 400), 0)
	if leaned >= home || leaned < home-40 {
		t.Fatalf("from %v the tile leans to %v", home, leaned)
	}

	s := staged(leaning, 400)
	s.Show(&rest, at(0))
	if midway := x(s, 30); midway <= leaned || midway >= home || x(s, 200) != home {
		t.Errorf("let go, it goes from %v by %v to %v", leaned, midway, x(s, 200))
	}
	s.Show(&moved, at(0))
	if got := x(s, -headStart); got != leaned {
		t.Errorf("the slide starts at %v, and the finger left the tile at %v", got, leaned)
	}

	leaning.Motion.Pace = 0
	if got := x(staged(leaning, 400), 0); got != home {
		t.Errorf("without motion it leans to %v", got)
	}
}

func TestCelebrationsGrowAndOutliveTheNextMove(t *testing.T) {
	lasts := func(tile core.Tile) (ms int) {
		p := played(t, still("16 . . 16 / . . . ."), core.Left, 0)
		p.Celebration = Celebration{Tile: tile, Start: at(0)}
		s := staged(p, 400)
		next := played(t, p, core.Right, 20)
		s.Show(&next, at(20))
		for moving := true; moving; ms += 10 {
			_, moving = s.Paint(at(ms))
		}
		return ms
	}
	if small, middle, large := lasts(4), lasts(7), lasts(10); small >= middle || middle >= large {
		t.Errorf("16, 128 and 1024 last %d, %d and %d ms", small, middle, large)
	}
}

func TestTheGoalGivesWayToTheNextMove(t *testing.T) {
	p := played(t, still("1024 . . 1024 / . . . ."), core.Left, 0)
	p.Celebration = Celebration{Tile: 11, Goal: true, Start: at(0)}
	s := staged(p, 400)
	if hero := s.tiles(800, 11); len(hero) != 1 || hero[0].X != 200 || hero[0].Width <= float32(s.grid.Side) {
		t.Fatalf("the goal tile is drawn as %+v", hero)
	}
	next := played(t, p, core.Right, 800)
	s.Show(&next, at(800))
	if tiles := s.tiles(1000, 11); len(tiles) != 1 || tiles[0].Width != float32(s.grid.Side) {
		t.Errorf("after the next move it is drawn as %+v", tiles)
	}
}

func TestWithoutMotionACelebrationStillShows(t *testing.T) {
	p := played(t, still("16 . . 16 / . . . ."), core.Left, 0)
	p.Motion.Pace, p.Celebration = 0, Celebration{Tile: 5, Start: at(0)}
	ringed := func(p Picture) bool {
		shapes, _ := staged(p, 400).snapshot(0)
		return slices.ContainsFunc(shapes, func(s shape.Shape) bool { return s.Kind == shape.Ring })
	}
	if now, afterwards := ringed(p), ringed(played(t, p, core.Right, 50)); !now || afterwards {
		t.Errorf("the tile has a ring: %v; after the next move: %v", now, afterwards)
	}
}

func TestTheHintLiesUnderTheTiles(t *testing.T) {
	for _, d := range core.Directions {
		p := still("2 4 8 / 4 8 2")
		p.Hint = &d
		s := staged(p, 400)
		shapes, _ := s.snapshot(0)
		isSign := func(s shape.Shape) bool { return s.Top == uint32(theme.Light.Signal) }
		firstTile := slices.Index(shapes, s.tiles(0, 1)[0])
		if !slices.ContainsFunc(shapes[:firstTile], isSign) || slices.ContainsFunc(shapes[firstTile:], isSign) {
			t.Errorf("%v: the hint is missing, or over a tile", d)
		}
	}
}

func TestMarksShowOnTilesAndEmptyCells(t *testing.T) {
	p := still("2 . 8 / 4 . 2")
	p.Marked = 0b110
	s := staged(p, 400)
	shapes, _ := s.snapshot(0)
	var rings []point
	for _, drawn := range shapes {
		if drawn.Kind == shape.Ring {
			rings = append(rings, point{float64(drawn.X), float64(drawn.Y)})
		}
	}
	if want := []point{s.grid.centre(1), s.grid.centre(2)}; !slices.Equal(rings, want) {
		t.Errorf("rings at %v, want %v", rings, want)
	}
}

func TestGridsFillTheirBoxesOnWholePixels(t *testing.T) {
	for rows := core.MinSide; rows <= core.MaxSide; rows++ {
		for cols := core.MinSide; cols <= core.MaxSide; cols++ {
			for width := 150.0; width < 1500; width += 37 {
				size := core.Size{Rows: rows, Cols: cols}
				g := Fit(size, width, math.Round(width/Aspect(size)), 1)
				end := g.centre(size.Area() - 1).plus(point{g.Side / 2, g.Side / 2})
				rims := []float64{g.Left, g.Top, g.Width - end.x, g.Height - end.y}
				if slices.Min(rims) < 1 || slices.Max(rims) > g.Gap+7 || end.x != math.Round(end.x) {
					t.Fatalf("%v in %v has rims %v and gaps of %v", size, width, rims, g.Gap)
				}
			}
		}
	}
}

func TestLabelsWrap(t *testing.T) {
	for label, want := range map[string]string{
		"High school": "High|school", "Lecturer": "Lecturer", "A B": "A B", "Post-doctoral": "Post-|doctoral",
		"诺奖得主": "诺奖|得主", "大学生": "大学生", "你们赢了！": "你们赢|了！", "": "",
	} {
		if lines, _ := fitLabel(label); strings.Join(lines, "|") != want {
			t.Errorf("%q wraps as %q, want %q", label, lines, want)
		}
	}
}

func TestTextFitsItsTileAndNoLabelIsTiny(t *testing.T) {
	for _, label := range []string{"", "H", "Rutherfordium", "a b c d e f g h", "一二三四五六七八九十一二三四五六"} {
		for tile := core.Tile(1); tile < 64; tile++ {
			for side := 20.0; side < 200; side += 9 {
				var letters, number string
				for _, g := range newFace(tile, label, side) {
					if max(math.Abs(g.at.x)+g.width/3, math.Abs(g.at.y)+g.height/3) > 0.5 {
						t.Fatalf("%c of %q %v leaves the tile", g.char, label, tile)
					}
					if g.kind == shape.Digit {
						number += string(g.char)
						continue
					}
					letters += string(g.char)
					if em := g.height * shape.LetterEm * side; em < 9 {
						t.Fatalf("%q is %.1f px", label, em)
					}
				}
				labelled := letters != "" && letters == strings.ReplaceAll(label, " ", "")
				if !labelled && (number != tile.String() || label != "" && side > 100) {
					t.Fatalf("%q %v at %v px shows %q and %q", label, tile, side, letters, number)
				}
			}
		}
	}
}

func TestTable(t *testing.T) {
	p := still("2 . 4 / 8 . .")
	p.Labels, p.Hint, p.Marked = []string{"One", "", "Three"}, new(core.Down), 1<<3
	table := p.Table()
	hint, _ := table.Attr("data-hint")
	got := table.ID + " " + hint
	for _, row := range table.Children[0].Children {
		got += " /"
		for _, td := range row.Children {
			value, _ := td.Attr("data-value")
			got += " " + value + ":" + td.Text
			for _, part := range td.Children {
				got += part.Text
			}
			if _, marked := td.Attr("data-marked"); marked {
				got += "!"
			}
		}
	}
	if want := "board down / 2:One 2 0: 4:4 / 8:Three 8! 0: 0:"; got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func BenchmarkPaint(b *testing.B) {
	s := staged(played(b, still("2 4 8 16 / 256 128 64 32 / 512 1024 2048 4096 / . 2 . 2"), core.Left, 0), 1100)
	b.ReportAllocs()
	for b.Loop() {
		s.Paint(at(40))
	}
}
