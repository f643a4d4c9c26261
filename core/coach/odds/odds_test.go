package odds

import (
	"math/rand/v2"
	"testing"

	"game2048/core"
	"game2048/core/coach/exact"
	"game2048/core/coach/packed"
	"game2048/core/coretest"
)

func TestProofsAgreeWithTheExactSolution(t *testing.T) {
	frame, _ := packed.FrameOf(core.Size{Rows: 2, Cols: 3})
	random, proved := rand.New(rand.NewPCG(1, 2)), map[float32]int{}
	for target := core.Tile(5); target <= 8; target++ {
		truth, prover := exact.New(frame, 10, exact.Tile(target)), Prover{Frame: &frame, Target: target}
		for range 500 {
			board := core.Board{Size: frame.Size}
			for cell := range frame.Area() - 1 {
				board.Cells[cell] = core.Tile(random.IntN(int(target)))
			}
			b, _ := frame.Pack(board)
			want := truth.Value(b)
			for _, estimate := range []float32{0, 1} {
				got := prover.Settle(b, estimate, 1-estimate)
				proved[got]++
				if (got == 0 || got == 1 || want == 0 && estimate == 0) && got != want {
					t.Fatalf("%v for %v is settled at %v, but is %v", board, target, got, want)
				}
			}
			if peril := prover.Peril(b); 1-peril < float64(want)-1e-6 {
				t.Fatalf("%v for %v has a peril of %v, but a chance of %v", board, target, peril, want)
			}
		}
	}
	if proved[0] < 100 || proved[1] < 100 {
		t.Errorf("only %d losses and %d wins were proved", proved[0], proved[1])
	}
}

func TestChanceFallsWithRiskAndWithDistance(t *testing.T) {
	for _, c := range []struct {
		grid     string
		harmless float32 // a risk under this may lie wholly past the target
	}{
		{"256 64 8 2 / 4 2 . . / . . . . / . . . .", 0},
		{"256 64 8 2 / 4 2 . . / . . . .", 0.16},
	} {
		board := coretest.Grid(c.grid)
		frame, _ := packed.FrameOf(board.Size)
		chance := func(target core.Tile, risk float32) float64 {
			situation := Survey(board, target)
			evidence := situation.Weigh(0, risk)
			return Fitted(&frame).Chance(&evidence)
		}
		// Boards with this much room have no higher risks.
		for risk := float32(0.05); risk < 0.6; risk += 0.05 {
			near, riskier, far := chance(11, risk), chance(11, risk+0.05), chance(13, risk)
			if riskier > near || riskier == near && risk+0.05 >= c.harmless || far >= near {
				t.Errorf("%v at a risk of %v: %v, with more risk %v, for a farther target %v", board.Size, risk, near, riskier, far)
			}
		}
	}
}
