package selfplay

import (
	"math"
	"testing"

	"game2048/core/coach/ntuple"
)

func TestTrainingMakesLossesRarer(t *testing.T) {
	player := NewPlayer(new(Learner), 1)
	untaught := player.Train(50_000, 0)
	player.Train(1_000_000, 0.5)
	if taught := player.Train(50_000, 0); taught*2 > untaught {
		t.Errorf("%d losses before training and %d after", untaught, taught)
	}
}

func TestNetworkRoundsAndClamps(t *testing.T) {
	learner := &Learner{1.6, -1.4, 1e9, -1e9}
	if got, want := [4]int16(learner.Network()[:]), [4]int16{2, -1, math.MaxInt16, math.MinInt16}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRiskSettlesOnTheShareOfLosses(t *testing.T) {
	const board = 0x0012_0103_2345_8761
	learner, run := new(Learner), make([]ntuple.Features, 1)
	run[0].Set(board)
	for i := range 2000 {
		learner.learn(run, [4]float32{1}[i%4], 0.05)
	}
	if risk := learner.Network().Risk(board); math.Abs(float64(risk)-0.25) > 0.03 {
		t.Errorf("risk is %v after one loss in four", risk)
	}
}
