package training

import (
	"math"
	"testing"

	"game2048/core"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

func layoutsOf(rows, cols int) []*ntuple.Layout {
	frame, _ := packed.FrameOf(core.Size{Rows: rows, Cols: cols})
	return ntuple.Layouts(frame)
}

func TestSelfPlayMakesLossesRarer(t *testing.T) {
	player := NewPlayer(NewLearner(layoutsOf(3, 4)[0]), 1)
	untaught := player.Train(50_000, 0)
	player.Train(1_000_000, 1)
	if taught := player.Train(50_000, 0); taught*2 > untaught {
		t.Errorf("%d losses before training and %d after", untaught, taught)
	}
}

func TestATeacherPassesOnExactRisks(t *testing.T) {
	learner := NewLearner(layoutsOf(2, 4)[6-core.MinGoal+1]) // for making 64
	teacher := NewTeacher(learner)
	teacher.Train(300_000, 2)
	network := learner.Network(1)
	for _, b := range []packed.Board{0x0001_0123, 0x0121_2345, 0x0432_3251} {
		if got, want := network.Risk(b, new(ntuple.Features)), 1-teacher.table.Value(b); math.Abs(float64(got-want)) > 0.1 {
			t.Errorf("%08x has a risk of %v, want %v", b, got, want)
		}
	}
}

func TestNetworkRoundsAndClamps(t *testing.T) {
	learner := &Learner{Weights: []float32{3.1, -2.9, 1e9, -1e9}, floors: []int16{0}}
	if got, want := [4]int16(learner.Network(2).Weights), [4]int16{4, -2, math.MaxInt16, math.MinInt16}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
