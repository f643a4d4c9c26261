package main

import (
	"bytes"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/coachtest"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/odds"
	"game2048/core/coach/packed"
	"game2048/core/coach/training"
	"game2048/core/coretest"
)

func withWeights(flags string) []string {
	return append([]string{"-weights", coachtest.ShippedFolder()}, strings.Fields(flags)...)
}

func TestCommandsReport(t *testing.T) {
	for _, c := range []struct {
		command     func([]string, io.Writer) error
		flags, want string
	}{
		{eval, "-level strong -games 3 -seed 7 -size 4x3 -goal 32", `(?s)seed 9: .*reached 32: 100.0% .*\ngames=3 mean=\d+ stderr=\d+ ms/move=[\d.]+\n$`},
		{eval, "-games 1 -board aa00000000000001 -goal 2048", `top tile 2048, \d moves`},
		{eval, "-games 3 -size 2x2 -luck", `mean less luck: \d+ ± \d+\n`},
		{solve, "-size 2x2", `67 boards; the perfect mean is 67.0`},
		{solve, "-size 2x3 -goal 64 -boards 20", `(?s)93.93%.*weak +chances within 3 points: 100.0%`},
	} {
		var out bytes.Buffer
		if err := c.command(withWeights(c.flags), &out); err != nil || !regexp.MustCompile(c.want).Match(out.Bytes()) {
			t.Errorf("%s: error %v after:\n%s", c.flags, err, &out)
		}
	}
}

func TestEvalRefusesBadFlags(t *testing.T) {
	for _, flags := range []string{"-level deep", "-games 0", "-size 1x9", "-goal 24", "-size 2x2 -goal 64", "-fours 11", "-weights .", "-board 12"} {
		if eval(withWeights(flags), io.Discard) == nil {
			t.Errorf("%s was accepted", flags)
		}
	}
}

func TestSample(t *testing.T) {
	if s := (sample{2, 4, 4, 6}); s.mean() != 4 || math.Abs(s.standardError()-math.Sqrt(2.0/3)) > 1e-12 {
		t.Errorf("mean %v, standard error %v", s.mean(), s.standardError())
	}
}

func TestLuckNarrowsASampleAndKeepsItsMean(t *testing.T) {
	const perfect = 480.3 // the mean score on 2x3, which the coach solves
	ask := asker(coachtest.Shipped())
	var scores, luck sample
	for seed := range uint64(200) {
		game := playOut(core.New(core.Classic(core.Size{Rows: 2, Cols: 3}), seed), ask.player(coach.Quick))
		scores, luck = append(scores, float64(game.Now().Score)), append(luck, ask.luck(game, 0, game.Len(), bySafety))
	}
	earned := scores.less(luck)
	if spread := earned.standardError(); spread > scores.standardError()/3 || math.Abs(earned.mean()-perfect) > 3*spread {
		t.Errorf("%v ± %v became %v ± %v", scores.mean(), scores.standardError(), earned.mean(), spread)
	}
}

func TestFitFindsTheShareThatWasMade(t *testing.T) {
	board := coretest.Board("a987000000000001")
	situation := odds.Survey(board, 11)
	move := situation.Weigh(0, 0.6)
	curve := fitCurve(slices.Repeat([]leg{{move: &move, made: 1}, {move: &move, made: 1}, {move: &move, made: 1}, {move: &move}}, 200))
	if got := curve.Chance(&move); math.Abs(got-0.75) > 0.01 {
		t.Errorf("three in four were made, but the chance is %v", got)
	}
}

func TestTrainingResumesFromItsCheckpoint(t *testing.T) {
	r := recipe{size: core.Size{Rows: 3, Cols: 4}, moves: 100_000, rate: 1}
	frame, _ := packed.FrameOf(r.size)
	layout, path := ntuple.Layouts(frame)[0], filepath.Join(t.TempDir(), "checkpoint")
	unbroken, resumed := training.NewTuples(layout), training.NewTuples(layout)
	play := func(round int64) {
		training.NewPlayer(unbroken, uint64(round)).Train(int(r.moves/rounds), r.rateIn(round))
	}
	play(rounds - 2)
	if err := (&checkpoint{r.moves, rounds - 1, unbroken.Tables()}).save(path); err != nil {
		t.Fatal(err)
	}
	play(rounds - 1)
	if selfPlay(recipe{moves: 1}, resumed, path, io.Discard) == nil {
		t.Error("a checkpoint of another run was resumed")
	}
	if (&checkpoint{tables: resumed.Tables()[:1]}).load(path) == nil {
		t.Error("a checkpoint of another network was loaded")
	}
	if err := selfPlay(r, resumed, path, io.Discard); err != nil || !slices.EqualFunc(resumed.Tables(), unbroken.Tables(), slices.Equal) {
		t.Errorf("the resumed run differs from an unbroken one; error %v", err)
	}
}

func TestACheckpointLastsUntilTheWeightsAreWritten(t *testing.T) {
	r, folder := recipe{limit: 1000}, t.TempDir()
	path, checkpointPath := filepath.Join(folder, "weights"), filepath.Join(folder, "checkpoint")
	round := func(coarseness int) []byte { return make([]byte, 500_000/coarseness) }
	if err := new(checkpoint).save(checkpointPath); err != nil {
		t.Fatal(err)
	}
	kept := func() bool { return new(checkpoint).load(checkpointPath) == nil }
	if r.finish(round, filepath.Join(folder, "no such folder", "weights"), checkpointPath, io.Discard) == nil || !kept() {
		t.Error("the checkpoint went without the weights")
	}
	if err := r.finish(round, path, checkpointPath, io.Discard); err != nil || kept() {
		t.Errorf("the checkpoint outlived its run; error %v", err)
	}
	if file, _ := os.ReadFile(path); len(file) > r.limit || len(file) < r.limit*97/100 {
		t.Errorf("%d bytes for a limit of %d", len(file), r.limit)
	}
}

func TestWorkerAnswersLikeTheNativeEngine(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node")
	}
	worker, err := startWorker(t.TempDir(), coachtest.ShippedFolder())
	if err != nil {
		t.Fatal(err)
	}
	defer worker.stop()
	q := coach.Question{Level: coach.Strong, FourPercent: 10, Goal: 4}
	for _, text := range []string{"edcb789a65210010", "hgf0000000000121", "1212212112122121", "876345210", "3210", "abcd987650123400000010020"} {
		q.Boards = append(q.Boards, coretest.Board(text))
	}
	reply, _, err := worker.askWorker(q)
	if err != nil {
		t.Fatal(err)
	}
	// The curve's logarithms may differ between machines in their last bits.
	same := func(a, b coach.Advice) bool {
		near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-6 }
		return a.Target == b.Target && a.Values == b.Values && slices.EqualFunc(a.Chances[:], b.Chances[:], near)
	}
	got, err := coach.DecodeAdvice(reply)
	if want := coachtest.Shipped()(q); err != nil || !slices.EqualFunc(got, want, same) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestAStudyGivesAShareOfItsGamesAnEasyGoal(t *testing.T) {
	s, goals := study{rules: core.Default(), easy: 30}, map[uint64]int{}
	for seed := range uint64(1000) {
		goals[s.rulesOf(seed).Goal.Value()]++
	}
	if len(goals) != 6 || goals[64] == 0 || goals[1024] == 0 || goals[2048] < 650 || goals[2048] > 750 {
		t.Errorf("games by goal: %v", goals)
	}
}
