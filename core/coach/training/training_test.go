package training

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coach/neural"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
)

func layoutsOf(rows, cols int) []*ntuple.Layout {
	frame, _ := packed.FrameOf(core.Size{Rows: rows, Cols: cols})
	return ntuple.Layouts(frame)
}

// learns checks that some self-play more than doubles how far games get.
func learns[F any](t *testing.T, learner Learner[F], rate float32) {
	t.Helper()
	reach := func() int {
		player := NewPlayer(learner, 2)
		player.Train(150_000, 0)
		return player.Reach()
	}
	untaught := reach()
	player := NewPlayer(learner, 1)
	player.KeepsCorner = true
	player.Train(1_000_000, rate)
	if taught := reach(); taught < 2*untaught+200 {
		t.Errorf("games reach %d before training and %d after", untaught, taught)
	}
}

func TestTuplesLearnBySelfPlay(t *testing.T) { learns(t, NewTuples(layoutsOf(3, 4)[0]), 1) }

func TestVectorsLearnBySelfPlayAndSurviveTheirFile(t *testing.T) {
	learner := NewVectors()
	learns(t, learner, 6)
	rounder := NewRounder(learner, 20_000)
	fine, coarse := rounder.File(30), rounder.File(3000)
	if len(coarse)*2 > len(fine) {
		t.Errorf("the fine file has %d bytes, and the coarse one %d", len(fine), len(coarse))
	}
	network, err := neural.Decode(fine)
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range []packed.Board{0x0001_0123, 0x0121_2345_5678, 0x0012_1321_3432_4567} {
		var f neural.Features
		learner.find(b, &f)
		if got, want := network.Risk(b), logistic(learner.logOdds(&f)); math.Abs(float64(got-want)) > 0.02 {
			t.Errorf("%016x has a risk of %v in the file, and %v before", b, got, want)
		}
	}
}

func TestKernelsAgreeWithThePlainLoops(t *testing.T) {
	random, quick, plain := rand.New(rand.NewPCG(1, 2)), new(vectorTable), new(vectorTable)
	var keys [neural.Parts]uint32
	var steps [neural.Parts]float32
	for part := range keys {
		keys[part], steps[part] = uint32(part*neural.PartKeys+random.IntN(neural.PartKeys)), random.Float32()
		for i := range neural.Width {
			quick.at(keys[part])[i] = random.Float32() - 0.5
		}
		*plain.at(keys[part]) = *quick.at(keys[part])
	}
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }
	var got, want vector
	if !near(activate(quick, &keys, &got), plainActivate(plain, &keys, &want)) || !slices.EqualFunc(got[:], want[:], near) {
		t.Errorf("activated %v, want %v", got, want)
	}
	nudge(quick, &keys, &want, &steps)
	plainNudge(plain, &keys, &want, &steps)
	for _, key := range keys {
		if !slices.EqualFunc(quick.at(key)[:], plain.at(key)[:], near) {
			t.Errorf("key %x was nudged to %v, want %v", key, quick.at(key), plain.at(key))
		}
	}
}

func TestStagesArePractisedAsOftenAsTheyAreLost(t *testing.T) {
	all, random := stages{{}}, rand.New(rand.NewPCG(1, 2))
	for attempt := range 1000 {
		all.record(0, 0x9, attempt%10 == 0)
	}
	for range 1000 {
		all.record(1, 0, true)
	}
	var picks [2]int
	for range 5000 {
		picks[all.pick(random)]++
	}
	if ratio := float64(picks[1]) / float64(picks[0]); ratio < 8 || ratio > 12 || all[1].start != 0x9 {
		t.Errorf("picked %v from %v", picks, all)
	}
}

func TestSnake(t *testing.T) {
	const stage = 0b1110101
	if turning, straight := snake(stage, true), snake(stage, false); turning != 0x9000_bdef || straight != 0x0009_bdef {
		t.Errorf("got %08x and %08x", turning, straight)
	}
}

func TestATeacherPassesOnExactRisks(t *testing.T) {
	learner := NewTuples(layoutsOf(2, 4)[6-core.MinGoal+1]) // for making 64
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
	learner := &Tuples{weights: []float32{3.1 / weights.Unit, -2.9 / weights.Unit, 1e9, -1e9}, floors: []int16{0}}
	if got, want := [4]int16(learner.Network(2).Weights), [4]int16{4, -2, math.MaxInt16, math.MinInt16}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
