package core_test

import (
	"math/rand/v2"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
)

// turned rotates a board a quarter turn clockwise.
func turned(b core.Board) core.Board {
	t := core.Board{Size: core.Size{Rows: b.Cols, Cols: b.Rows}}
	for cell, tile := range b.Tiles() {
		t.Cells[cell%b.Cols*t.Cols+b.Rows-1-cell/b.Cols] = tile
	}
	return t
}

func randomBoard(random *rand.Rand) core.Board {
	b := core.Board{Size: core.Size{Rows: 2 + random.IntN(7), Cols: 2 + random.IntN(7)}}
	for cell := range b.Tiles() {
		b.Cells[cell] = core.Tile(random.IntN(4))
	}
	return b
}

func sum(b core.Board) (total uint64) {
	for _, tile := range b.Tiles() {
		total += tile.Value()
	}
	return total
}

func TestSlideInEveryDirection(t *testing.T) {
	for _, c := range []struct {
		name, before, after string
		toward              core.Direction
		points              uint64
	}{
		{"a merged tile does not merge again", "8 8 16 . / . . . .", "16 16 . . / . . . .", core.Left, 16},
		{"both pairs merge", "2 2 2 2 / . . . .", ". . 4 4 / . . . .", core.Right, 8},
		{"of three alike, the far two merge", ". 4 4 4 / . . . .", ". . 4 8 / . . . .", core.Right, 8},
		{"tiles merge across gaps", "2 . . 2 / 4 2 . 4", "4 . . . / 4 2 4 .", core.Left, 4},
		{"blocked", "2 4 . . / . . . .", "2 4 . . / . . . .", core.Left, 0},
		{"past 16 bits", "32768 32768 / 131072 131072", "65536 . / 262144 .", core.Left, 327680},
		{"past 32 bits", "34359738368 34359738368 / . .", "68719476736 . / . .", core.Left, 1 << 36},
	} {
		before, after := coretest.Grid(c.before), coretest.Grid(c.after)
		for turn := range core.Direction(4) {
			got, d := before, (c.toward+turn)%4
			if points, moved := got.Slide(d); got != after || points != c.points || moved != (before != after) {
				t.Errorf("%s, %v: got %v +%d moved %v, want %v +%d", c.name, d, got, points, moved, after, c.points)
			}
			before, after = turned(before), turned(after)
		}
	}
}

func TestSlideKeepsTheSumAndTurnsWithTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		before, d := randomBoard(random), core.Direction(random.IntN(4))
		after, other := before, turned(before)
		points, _ := after.Slide(d)
		otherPoints, _ := other.Slide((d + 1) % 4)
		if sum(after) != sum(before) || other != turned(after) || points != otherPoints {
			t.Fatalf("%v %v %v gives %v +%d, but turned %v +%d", before.Size, before, d, after, points, other, otherPoints)
		}
	}
}

func TestCanMove(t *testing.T) {
	for grid, want := range map[string]bool{
		"2 4 2 4 / 4 2 4 2 / 2 4 2 8 / 4 2 4 8": true,
		"2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2": false,
		"2 4 8 / 8 16 32":                       false,
		"2 4 / 4 .":                             true,
	} {
		if got := coretest.Grid(grid).CanMove(); got != want {
			t.Errorf("%s: CanMove is %v", grid, got)
		}
	}
}

func TestSpawnsAreUniformAndFollowTheChanceOfAFour(t *testing.T) {
	const draws = 30_000
	board := coretest.Grid("2 . 4 / . 8 .")
	for _, chance := range core.FourPercents {
		var cells [6]int
		fours := 0
		for n := range draws {
			spawn := board.Draw(uint64(n%100), n/100, chance)
			cells[spawn.Cell]++
			fours += int(spawn.Tile) - 1
		}
		near := func(got, want int) bool { return got == want || want%draws != 0 && max(got-want, want-got) < draws/100 }
		for cell, count := range cells {
			if !near(count, cell%2*draws/3) {
				t.Errorf("cell %d was drawn %d times of %d", cell, count, draws)
			}
		}
		if !near(fours, draws*chance/100) {
			t.Errorf("at %d%%, %d of %d were fours", chance, fours, draws)
		}
	}
}
