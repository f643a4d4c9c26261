package coach

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"game2048/core"
)

// circling plays the directions in turn, on a board big enough to last.
func circling(moves int) *core.Game {
	game := core.New(core.Classic(core.Size{Rows: 8, Cols: 8}), 1)
	for i := 0; game.Len() < moves; i++ {
		game.Move(core.Directions[i%4])
	}
	return game
}

// A script answers for an engine. Every move has a risk of 0.1, except that the
// move played has the risk listed for its level and number.
type script map[Level]map[int]float32

func (s script) answerer(game *core.Game) func(Question) []Advice {
	moveAt := map[core.Board]int{}
	for move := range game.Len() {
		moveAt[game.At(move).Board] = move
	}
	return func(q Question) (answer []Advice) {
		for _, board := range q.Boards {
			move, advice := moveAt[board], Advice{Values: [4]float32{0.1, 0.1, 0.1, 0.1}}
			if risk, listed := s[q.Level][move]; listed {
				advice.Values[game.Direction(move)] = risk
			}
			answer = append(answer, advice)
		}
		return answer
	}
}

func finish(t *testing.T, r *Review, answer func(Question) []Advice) {
	t.Helper()
	for q, more := r.Next(); more; q, more = r.Next() {
		before := r.Progress()
		if r.Record(answer(q)); r.Progress() < before {
			t.Fatalf("progress fell from %v to %v", before, r.Progress())
		}
	}
	if r.Progress() != 1 {
		t.Fatalf("finished at %v", r.Progress())
	}
}

func TestReviewBeginsAtTheEndAndWaitsForItsAnswer(t *testing.T) {
	game := circling(300)
	r := NewReview(game)
	q, _ := r.Next()
	if q.Level != Quick || q.FourPercent != 10 || q.Boards[len(q.Boards)-1] != game.At(299).Board {
		t.Fatal("the first question is not about the last moves")
	}
	r.Record(make([]Advice, 1))
	if again, _ := r.Next(); !reflect.DeepEqual(again, q) || r.Progress() != 0 {
		t.Fatal("the review moved on without its answer")
	}
	r.Record(script{Quick: {299: 0.11}}.answerer(game)(q))
	if got := r.Outlook(3); got[0] != Unknown || got[1] != Unknown || math.Abs(float64(got[2])-0.89) > 1e-6 {
		t.Errorf("outlook is %v", got)
	}
	for move, want := range map[int]bool{-1: false, 0: false, 299: true, 300: false} {
		if _, known := r.Verdict(move); known != want {
			t.Errorf("move %d has a verdict: %v", move, known)
		}
	}
}

func TestMistakesNeedTheStrongLevel(t *testing.T) {
	game := circling(300)
	answer := script{
		Quick:  {290: 0.9, 280: 0.9, 100: 0.14, 5: 0.9},
		Strong: {280: 0.22, 5: 1},
	}.answerer(game)
	r := NewReview(game)
	q, _ := r.Next()
	r.Record(answer(q))
	if _, known := r.Verdict(280); known || len(r.KeyMoves(9)) > 0 {
		t.Error("a mistake was called before it was confirmed")
	}
	if q, _ := r.Next(); q.Level != Strong || !slices.Equal(q.Boards, []core.Board{game.At(290).Board, game.At(280).Board}) {
		t.Error("the doubts are not asked about next")
	}

	finish(t, r, answer)
	var moves []int
	var grades []Grade
	var losses float64
	for _, v := range r.KeyMoves(9) {
		moves, grades, losses = append(moves, v.Move), append(grades, v.Grade), losses+float64(v.Loss)
		if same, _ := r.Verdict(v.Move); same != v || v.Played != game.Direction(v.Move) || v.Better == v.Played {
			t.Errorf("key move %+v has verdict %+v", v, same)
		}
	}
	if !slices.Equal(moves, []int{5, 280, 100}) || !slices.Equal(grades, []Grade{Blunder, Mistake, Inaccuracy}) || len(r.KeyMoves(2)) != 2 {
		t.Errorf("key moves are %v with grades %v", moves, grades)
	}
	if want := 1 - losses/300; math.Abs(r.Accuracy()-want) > 1e-9 {
		t.Errorf("accuracy is %v, want %v", r.Accuracy(), want)
	}
}

func TestReviewHasItsOwnCopyOfTheWholeLog(t *testing.T) {
	game := circling(200)
	answer := script{Quick: {150: 1}, Strong: {150: 1}}.answerer(circling(200))
	game.Seek(20)
	r := NewReview(game)
	if game.Cursor() != 20 {
		t.Error("the review moved the game's cursor")
	}
	for i := 0; game.Cursor() < 200; i++ {
		game.Move(core.Directions[i*3%4])
	}
	finish(t, r, answer)
	if key := r.KeyMoves(9); len(key) != 1 || key[0].Move != 150 {
		t.Errorf("key moves are %v", key)
	}
}

func TestReviewOfNoMoves(t *testing.T) {
	r := NewReview(circling(0))
	if _, more := r.Next(); more || r.Progress() != 1 || r.Accuracy() != 1 || !slices.Equal(r.Outlook(2), []float32{Unknown, Unknown}) {
		t.Errorf("more %v, progress %v, accuracy %v, outlook %v", more, r.Progress(), r.Accuracy(), r.Outlook(2))
	}
}
