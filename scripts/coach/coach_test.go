package main

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/engine"
)

const testWeights = "../../" + shippedWeights

func shippedEngine(t *testing.T) asker {
	t.Helper()
	network, err := readNetwork(testWeights)
	if err != nil {
		t.Fatal(err)
	}
	return engine.New(network).Answer
}

func TestEvalReportsItsGames(t *testing.T) {
	var out bytes.Buffer
	if err := eval(strings.Fields("-level strong -games 3 -seed 7 -size 3x4 -goal 32 -weights "+testWeights), &out); err != nil {
		t.Fatal(err)
	}
	want := `(?s)seed 9: .*reached 32: 100.0% .*\ngames=3 mean=\d+ stderr=\d+ ms/move=[\d.]+\n$`
	if !regexp.MustCompile(want).Match(out.Bytes()) {
		t.Errorf("got:\n%s", &out)
	}
}

func TestEvalRefusesBadFlags(t *testing.T) {
	for _, flags := range []string{"-level deep", "-games 0", "-size 1x9", "-goal 24", "-size 2x2 -goal 64", "-fours 11", "-weights main.go"} {
		if eval(strings.Fields("-weights "+testWeights+" "+flags), io.Discard) == nil {
			t.Errorf("%s was accepted", flags)
		}
	}
}

func TestSample(t *testing.T) {
	if s := (sample{2, 4, 4, 6}); s.mean() != 4 || math.Abs(s.standardError()-math.Sqrt(2.0/3)) > 1e-12 {
		t.Errorf("mean %v, standard error %v", s.mean(), s.standardError())
	}
}

func TestTrainingResumesFromItsCheckpoint(t *testing.T) {
	dir := t.TempDir()
	saved, weights := filepath.Join(dir, "checkpoint"), filepath.Join(dir, "weights")
	run := func(moves int) error {
		return train([]string{"-threads", "1", "-moves", fmt.Sprint(moves), "-checkpoint", saved, "-o", weights}, io.Discard)
	}
	state := &checkpoint{Moves: 200_000, Round: rounds - 2}
	state.playRound(1)
	if err := state.save(saved); err != nil {
		t.Fatal(err)
	}
	if run(300_000) == nil {
		t.Error("a checkpoint of another run was resumed")
	}
	if err := run(200_000); err != nil {
		t.Fatal(err)
	}
	state.playRound(1)
	if got, err := readNetwork(weights); err != nil || *got != *state.Learner.Network() {
		t.Errorf("the resumed run differs from an unbroken one; error %v", err)
	}
	if _, err := os.Stat(saved); err == nil {
		t.Error("the checkpoint outlived its run")
	}
}

func TestAccuracyOrdersThePlayers(t *testing.T) {
	ask, rules := shippedEngine(t).remembering(), classic
	rules.Goal, rules.StopAtGoal = 9, true
	accuracy := func(choose player) float64 { return ask.review(playOut(core.New(rules, 1), choose)).Accuracy() }
	if random, corner, own := accuracy(randomPlayer(1)), accuracy(cornerPlayer), accuracy(ask.player(coach.Quick)); random >= corner || corner >= own {
		t.Errorf("accuracies: random %v, corner %v, coach %v", random, corner, own)
	}
}

func TestPlantedThrowIsAKeyMove(t *testing.T) {
	ask := shippedEngine(t).remembering()
	board, _ := core.ParseBoard("edcb789a00000001", core.Size{})
	game, err := core.NewAt(classic, 1, core.Position{Board: board})
	if err != nil {
		t.Fatal(err)
	}
	for game.Len() < 100 && game.Move(ask.player(coach.Quick)(game)) == nil {
	}
	planted, throw, err := plant(ask.player(coach.Quick), []*core.Game{game}, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	key := ask.review(planted).KeyMoves(1)
	if len(key) != 1 || key[0].Move != throw || key[0].Grade < coach.Mistake || key[0].Played == game.Direction(throw) {
		t.Errorf("planted move %d, found %+v", throw, key)
	}
}

func TestWorkerAnswersBitForBitLikeTheNativeEngine(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node")
	}
	worker, err := startWorker(t.TempDir(), testWeights)
	if err != nil {
		t.Fatal(err)
	}
	defer worker.stop()
	q := coach.Question{Level: coach.Strong, FourPercent: 10}
	for _, text := range []string{"edcb789a65210010", "hgf0000000000121", "876345210", "1212212112122121", "abcd987650123400000010020"} {
		board, err := core.ParseBoard(text, core.Size{})
		if err != nil {
			t.Fatal(err)
		}
		q.Boards = append(q.Boards, board)
	}
	got, _, err := worker.askWorker(q)
	if want := coach.EncodeAdvice(shippedEngine(t)(q)); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %x, %v; want %x", got, err, want)
	}
}
