package engine

import (
	"math"
	"testing"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/exact"
	"game2048/core/coach/packed"
	"game2048/core/coretest"
)

// clueless knows a board that has made its target, and nothing of any other.
type clueless struct {
	packedModel
	target core.Tile
}

func (m *clueless) risk(b packed.Board) float32 {
	if b.Reaches(m.target) {
		return 0
	}
	return 0.5
}

func TestAnAmpleSearchIsExact(t *testing.T) {
	const target = 6
	for _, text := range []string{"430" + "211", "521" + "030", "104" + "303"} {
		board, err := core.ParseBoard(text, core.Size{Rows: 2, Cols: 3})
		if err != nil {
			t.Fatal(err)
		}
		frame, _ := packed.FrameOf(board.Size)
		b, _ := frame.Pack(board)
		var slides [4]packed.Board
		frame.Slides(b, &slides)
		s := search[packed.Board]{model: &clueless{packedModel{frame}, target}, discount: 1}
		for _, fourPercent := range []int{0, 10, 90} {
			truth := exact.New(frame, fourPercent, exact.Tile(target))
			for d, got := range s.rank(b, effort{least: 1e30}, fourPercent) {
				want := float32(coach.Illegal)
				if slides[d] != b {
					want = 1 - truth.Value(slides[d])
				}
				if math.Abs(float64(got-want)) > 1e-5 {
					t.Errorf("%s with %d%% fours, %v: a risk of %v, want %v", text, fourPercent, core.Direction(d), got, want)
				}
			}
		}
	}
}

func TestEveryMoveIsSearchedForOneSpawn(t *testing.T) {
	s := search[core.Board]{model: heuristicModel{}, discount: 1}
	board := coretest.Board("abcd987650123400000010020")
	for d, got := range s.rank(board, effort{}, 10) {
		slid := board
		slid.Slide(core.Direction(d))
		want := slid.MeanOverSpawns(10, func(spawned *core.Board) float64 {
			least := 1.0
			for _, d := range core.Directions {
				next := *spawned
				if _, moved := next.Slide(d); moved {
					least = min(least, float64(heuristicModel{}.risk(next)))
				}
			}
			return least
		})
		if math.Abs(float64(got)/want-1) > 1e-5 {
			t.Errorf("%v has a risk of %v, want %v", core.Direction(d), got, want)
		}
	}
}

func TestTheSearchGoesDeepAlongFewLines(t *testing.T) {
	e, board := newEngine(), coretest.Board("edc1ba9176420013")
	e.ask(t, coach.Quick, 10, board)
	s := e.adviser.(*networkAdviser).searches[0]
	// A tree of this depth has some ten billion forks.
	const depth = 10
	if len(s.layers[depth]) == 0 || len(s.forks) > 10_000 {
		t.Errorf("%d forks, and %d boards %d spawns ahead", len(s.forks), len(s.layers[depth]), depth)
	}
}
