package core_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
)

func gameAt(t *testing.T, grid string, change func(*core.Rules)) *core.Game {
	t.Helper()
	board := coretest.Grid(grid)
	rules := core.Classic(board.Size)
	change(&rules)
	g, err := core.NewAt(rules, 7, core.Position{Board: board})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func asIs(*core.Rules) {}

func TestEverySizeStartsWithTwoTiles(t *testing.T) {
	for rows := core.MinSide; rows <= core.MaxSide; rows++ {
		for cols := core.MinSide; cols <= core.MaxSide; cols++ {
			rules := core.Classic(core.Size{Rows: rows, Cols: cols})
			board := core.New(rules, uint64(rows*cols)).Now().Board
			tiles := slices.DeleteFunc(board.Tiles(), func(tile core.Tile) bool { return tile == 0 })
			if len(tiles) != 2 || slices.Max(tiles) > 2 || !rules.Valid() {
				t.Errorf("%v starts with %v; valid: %v", rules, tiles, rules.Valid())
			}
		}
	}
}

func TestBlockedMoveKeepsRedo(t *testing.T) {
	g := gameAt(t, "2 4 . . / . . . .", asIs)
	start := g.Now()
	if err := g.Move(core.Right); err != nil {
		t.Fatal(err)
	}
	g.Seek(0)
	if err := g.Move(core.Left); !errors.Is(err, core.ErrBlocked) || g.Now() != start || g.Len() != 1 {
		t.Errorf("got %v, %v and a log of %d", err, g.Now(), g.Len())
	}
}

func TestUndoNeverRerolls(t *testing.T) {
	g := gameAt(t, ". . 2 4 / . . . . / . . . .", asIs)
	play := func(d core.Direction) core.Position {
		g.Seek(0)
		if err := g.Move(d); err != nil {
			t.Fatal(err)
		}
		return g.Now()
	}
	first := play(core.Left)
	play(core.Down)
	if play(core.Left) != first {
		t.Errorf("left gave %v, then %v", first.Board, g.Now().Board)
	}
}

func TestEndings(t *testing.T) {
	stop := func(r *core.Rules) { r.StopAtGoal = true }
	for _, c := range []struct {
		name, grid string
		rules      func(*core.Rules)
		won, over  bool
	}{
		{"late loss", ". 8 16 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128", asIs, false, true},
		{"win on the last move", "1024 1024 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256", asIs, true, true},
		{"win", "1024 1024 . . / . . . . / . . . .", asIs, true, false},
		{"stop at the goal", "1024 1024 . . / . . . . / . . . .", stop, true, true},
		{"a start past the goal does not stop", ". 2048 . . / . . . . / . . . .", stop, true, false},
	} {
		g := gameAt(t, c.grid, c.rules)
		if err := g.Move(core.Left); err != nil || g.Won() != c.won || g.Over() != c.over {
			t.Errorf("%s: %v, won %v, over %v", c.name, err, g.Won(), g.Over())
		}
		if c.over && g.Move(core.Down) == nil {
			t.Errorf("%s: a move was played after the end", c.name)
		}
	}
}

func TestTenfoldPoints(t *testing.T) {
	g := gameAt(t, "2 2 / 4 4", func(r *core.Rules) { r.Tenfold = true })
	if err := g.Move(core.Left); err != nil || g.Now().Score != 120 || g.Step(0).Points != 120 {
		t.Errorf("got %v and %d points", err, g.Now().Score)
	}
}

func TestGoalsStayWithinReach(t *testing.T) {
	rules := coretest.Square(2)
	for fours, want := range map[int]core.Tile{0: 4, 10: 5} {
		rules.FourPercent = fours
		if rules.MaxGoal() != want {
			t.Errorf("2x2 with %d%% fours allows %v, want %v", fours, rules.MaxGoal(), want)
		}
	}
}

// The model is a plain list of positions.
func TestSeekingAndBranchingMatchAList(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for seed := range uint64(20) {
		g := core.New(core.Classic(randomBoard(random).Size), seed)
		line := []core.Position{g.Now()}
		for range 600 {
			at := g.Cursor()
			if random.IntN(12) == 0 {
				g.Seek(at + random.IntN(80) - 45)
			} else if g.Move(core.Direction(random.IntN(4))) == nil {
				if at+1 == len(line) || line[at+1] != g.Now() {
					line = append(line[:at+1], g.Now())
				}
				checkStep(t, g.Step(at), line[at], line[at+1])
			}
			if n := random.IntN(g.Len() + 1); g.Now() != line[g.Cursor()] || g.At(n) != line[n] {
				t.Fatalf("seed %d: the position at %d or %d has changed", seed, g.Cursor(), n)
			}
		}
		top := g.At(g.Len()).Board.Top()
		if want := slices.IndexFunc(line, func(p core.Position) bool { return p.Board.Top() == top }); g.Reached(top) != want {
			t.Errorf("seed %d: %v reached at %d, want %d", seed, top, g.Reached(top), want)
		}
	}
}

// checkStep rebuilds a position from what the step says of each tile.
func checkStep(t *testing.T, step core.Step, before, after core.Position) {
	t.Helper()
	var values [core.MaxCells]uint64
	for cell, tile := range before.Board.Tiles() {
		values[step.To[cell]] += tile.Value()
	}
	values[step.Spawn.Cell] += step.Spawn.Tile.Value()
	points := uint64(0)
	for cell, tile := range after.Board.Tiles() {
		if values[cell] != tile.Value() {
			t.Fatalf("%v to %v: cell %d gets %d", before.Board, after.Board, cell, values[cell])
		}
		if step.Merged(cell) {
			points += tile.Value()
		}
	}
	if points != step.Points || before.Score+points != after.Score {
		t.Fatalf("%v to %v: merges make %d, the step %d", before.Board, after.Board, points, step.Points)
	}
}

func TestRecordedSpawnsAreChecked(t *testing.T) {
	for _, spawn := range []core.Spawn{{Cell: 0, Tile: 1}, {Cell: 4, Tile: 1}, {Cell: 1, Tile: 3}, {Cell: 1}} {
		g := gameAt(t, ". 2 / . .", asIs)
		if err := g.MoveSpawning(core.Left, spawn); !errors.Is(err, core.ErrSpawn) || g.Now() != g.Start() {
			t.Errorf("%+v: got %v and %v", spawn, err, g.Now().Board)
		}
	}
}

func BenchmarkSeek60000(b *testing.B) {
	g := coretest.Play(core.New(coretest.Square(8), 1), 60_000)
	for i := 0; b.Loop(); i++ {
		g.Seek(i * 7919 % g.Len())
	}
}
