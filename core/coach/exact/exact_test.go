package exact

import (
	"math"
	"testing"

	"game2048/core"
	"game2048/core/coach/packed"
	"game2048/core/coretest"
)

// The figures are from an independent solver.
func TestKnownSolutions(t *testing.T) {
	for _, c := range []struct {
		cols, boards int
		mean         float64
		percents     map[core.Tile]float64
	}{
		{2, 67, 67.0, map[core.Tile]float64{4: 96.25, 5: 8.29, 6: 0}},
		{3, 14_883, 480.3, map[core.Tile]float64{6: 93.93, 7: 5.70}},
	} {
		frame, _ := packed.FrameOf(core.Size{Rows: 2, Cols: c.cols})
		table := New(frame, 10, Score())
		if mean := table.Opening(); math.Abs(mean-c.mean) > 0.05 || table.Len() != c.boards {
			t.Errorf("%v: a mean of %v over %d boards", frame.Size, mean, table.Len())
		}
		for tile, want := range c.percents {
			if got := 100 * New(frame, 10, Tile(tile)).Opening(); math.Abs(got-want) > 0.005 {
				t.Errorf("%v makes %v in %v%%, want %v", frame.Size, tile, got, want)
			}
		}
	}
}

func TestValuesFollowTheSpawns(t *testing.T) {
	// A 4 in the corner makes 16 sure.
	board := coretest.Grid("8 4 / 2 .")
	frame, _ := packed.FrameOf(board.Size)
	b, _ := frame.Pack(board)
	if got := New(frame, 0, Tile(5)).Value(b); got != 0 {
		t.Errorf("32 cannot be made from 2s alone, but its chance is %v", got)
	}
	if got := New(frame, 90, Tile(4)).Value(b); got < 0.9 {
		t.Errorf("the chance of 16 with 90%% fours is %v", got)
	}
}
