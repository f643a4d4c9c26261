package reason

import (
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
)

func TestExplain(t *testing.T) {
	for _, c := range []struct {
		board string
		want  Reason
	}{
		{"2 4 2 4 / 4 2 4 2 / 8 16 32 64 / 512 256 128 .", Reason{Kind: LosesAtOnce, Better: core.Down, Worse: core.Right, Count: 1, Chance: 1}},
		{". . . . / 2 . . . / 8 4 . . / 512 64 16 4", Reason{Kind: OpensCorner, Better: core.Right, Worse: core.Up, Tile: 9, Chance: 1.0 / 9}},
		{". . . . / . . . . / 2 . . . / . 512 64 4", Reason{Kind: RegainsCorner, Better: core.Left, Worse: core.Down, Tile: 9}},
		{". . . . / 2 . . . / 4 32 32 . / 512 256 128 64", Reason{Kind: StartsChain, Better: core.Right, Worse: core.Left, Tile: 10}},
		{"8 16 / 4 .", Reason{Kind: LosesAtOnce, Better: core.Right, Worse: core.Down, Count: 1, Chance: 1, OtherChance: 0.9}},
	} {
		got := Explain(coretest.Grid(c.board), 10, c.want.Better, c.want.Worse)
		got.Cells, got.After = 0, 0
		if got != c.want {
			t.Errorf("%s:\n got %+v\nwant %+v", c.board, got, c.want)
		}
	}
}

func TestNothingIsSaidOfEqualOrIllegalMoves(t *testing.T) {
	board := coretest.Grid(". . . . / 2 . . . / 8 4 . . / 512 64 16 4")
	for _, moves := range [][2]core.Direction{{core.Up, core.Up}, {core.Left, core.Up}, {core.Right, core.Down}} {
		if r := Explain(board, 10, moves[0], moves[1]); r.Kind != Subtle || r.Cells != 0 {
			t.Errorf("%v: %+v", moves, r)
		}
	}
}

func TestLikelyFollowsTheHabitInEveryCorner(t *testing.T) {
	for board, want := range map[string][]core.Direction{
		". . . . / 4 . 2 . / . . . . / 64 32 . .":  {core.Down, core.Left, core.Right, core.Up},
		". 4 . 64 / . . . 32 / . 2 . . / . . . .":  {core.Right, core.Up, core.Down, core.Left},
		". . . . / . . . . / . . . . / 64 32 16 8": {core.Up},
	} {
		if got := Likely(coretest.Grid(board)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", board, got, want)
		}
	}
}

func TestHintSaysWhatForcesLeavingTheCorner(t *testing.T) {
	only := Hint(coretest.Grid(". . . . / . . . . / 2 4 8 2 / 256 32 16 8"), 10, core.Up)
	if only.Kind != OnlyMove || only.GivesUp != 8 || !only.NoChoice {
		t.Errorf("with one move: %+v", only)
	}
	for _, board := range boards(1000) {
		moves := Likely(board)
		r := Hint(board, 10, moves[len(moves)-1])
		before := gridOf(board)
		after, _ := before.move(r.Better)
		leaves := before.top() >= 16 && before.cornered() && !after.cornered()
		if (r.Kind == OnlyMove) != (len(moves) == 1) || leaves != (r.GivesUp != 0) || leaves && r.Worse != moves[0] && !r.NoChoice {
			t.Fatalf("on %v: %+v", before, r)
		}
	}
}

func TestNamesAreDistinct(t *testing.T) {
	sorted := slices.Sorted(slices.Values(names[:]))
	if sorted[0] == "" || len(slices.Compact(sorted)) != Kinds {
		t.Errorf("names are %q", names)
	}
}

func BenchmarkHint(b *testing.B) {
	for name, all := range map[string][]core.Board{
		"mixed": boards(500),
		"crowded 8x8": {coretest.Grid(". 8 16 32 64 128 256 512 / 8 16 . 64 128 256 512 8 / 16 32 64 128 256 512 8 16 / 32 64 128 256 512 8 16 32 /" +
			"64 128 256 512 8 16 32 64 / 128 256 512 . 16 32 64 128 / 256 512 8 16 32 64 128 256 / 512 8 16 32 64 128 256 1024")},
	} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Hint(all[i%len(all)], 10, Likely(all[i%len(all)])[0])
			}
		})
	}
}
