package coach

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"game2048/core"
)

func TestTarget(t *testing.T) {
	for top, want := range map[core.Tile]core.Tile{1: 11, 10: 11, 11: 12, 14: 15} {
		board := core.Board{Size: core.Size{Rows: 4, Cols: 4}, Cells: [core.MaxCells]core.Tile{5: top}}
		if got := Target(board, 11); got != want {
			t.Errorf("with %v on top the target is %v, want %v", top, got, want)
		}
	}
}

func TestHintFollowsChancesAndPlayFollowsValues(t *testing.T) {
	a := Advice{Target: 9, Chances: [4]float32{0, 0.7, 0.7, 0.6}, Values: [4]float32{Illegal, 0.4, 0.3, 0.2}}
	if a.Best() != core.Down || a.Play() != core.Left || a.Legal(core.Up) {
		t.Errorf("best is %v and play is %v", a.Best(), a.Play())
	}
	if lost := (Advice{Target: 9, Values: [4]float32{Illegal, Illegal, 1, Illegal}}); lost.Best() != core.Down {
		t.Errorf("the hint in a lost game is %v", lost.Best())
	}
}

func TestAboutEqual(t *testing.T) {
	two, one := [4]float32{0.1, 0.2, Illegal, Illegal}, [4]float32{0.1, Illegal, Illegal, Illegal}
	for advice, want := range map[Advice]bool{
		{11, [4]float32{0.999, 0.995}, two}: true,
		{11, [4]float32{0, 0}, two}:         true,
		{11, [4]float32{0.99, 0.95}, two}:   false,
		{11, [4]float32{0.008, 0}, two}:     false,
		{11, [4]float32{0.9}, one}:          false,
		{0, [4]float32{}, two}:              false,
	} {
		if advice.AboutEqual() != want {
			t.Errorf("%v: want %v", advice, want)
		}
	}
}

func TestPercent(t *testing.T) {
	for chance, want := range map[float32]int{0: 0, 1e-30: 1, 0.014: 1, 0.736: 74, 0.9999999: 99, 1: 100} {
		if got := Percent(chance); got != want {
			t.Errorf("%v reads %d, want %d", chance, got, want)
		}
	}
}

var (
	sampleQuestion = Question{Level: Strong, FourPercent: 90, Goal: 11, Boards: []core.Board{
		{Size: core.Size{Rows: 2, Cols: 3}, Cells: [core.MaxCells]core.Tile{1, 0, 17, 5: maxTile}},
		{Size: core.Size{Rows: 8, Cols: 8}, Cells: [core.MaxCells]core.Tile{63: 2}},
	}}
	sampleAnswer = []Advice{{Values: [4]float32{0, 1, 1e-9, Illegal}}, {11, [4]float32{1, 0.5, 0.25, 0}, [4]float32{0.1, 0.2, 0.3, 0.4}}}
)

func TestMessagesRoundTrip(t *testing.T) {
	if got, err := DecodeQuestion(sampleQuestion.Encode()); err != nil || !reflect.DeepEqual(got, sampleQuestion) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := DecodeAdvice(EncodeAdvice(sampleAnswer)); err != nil || !slices.Equal(got, sampleAnswer) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestBadMessages(t *testing.T) {
	for name, data := range map[string][]byte{
		"empty":           {},
		"unknown level":   {2, 10, 11},
		"over 100%":       {0, 101, 11},
		"one row":         {0, 10, 11, 1, 2, 1, 1},
		"nine columns":    {0, 10, 11, 2, 9},
		"cut short":       {0, 10, 11, 2, 2, 1, 1, 1},
		"impossible tile": {0, 10, 11, 2, 2, 1, 1, 1, 99},
	} {
		if _, err := DecodeQuestion(data); err != ErrMessage {
			t.Errorf("question, %s: got %v", name, err)
		}
	}
	for _, value := range []float32{-0.5, 1.5, float32(math.NaN())} {
		if _, err := DecodeAdvice(EncodeAdvice([]Advice{{Values: [4]float32{value}}})); err != ErrMessage {
			t.Errorf("advice of %v: got %v", value, err)
		}
	}
	if _, err := DecodeAdvice([]byte{0, 0, 0}); err != ErrMessage {
		t.Errorf("cut short: got %v", err)
	}
}

func FuzzDecodeQuestion(f *testing.F) {
	f.Add(sampleQuestion.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if q, err := DecodeQuestion(data); err == nil {
			if again, err := DecodeQuestion(q.Encode()); err != nil || !reflect.DeepEqual(again, q) {
				t.Errorf("%v came back as %v, %v", q, again, err)
			}
		}
	})
}

func FuzzDecodeAdvice(f *testing.F) {
	f.Add(EncodeAdvice(sampleAnswer))
	f.Fuzz(func(t *testing.T, data []byte) {
		answer, _ := DecodeAdvice(data)
		for _, advice := range answer {
			if best := advice.Best(); advice.Chances[best] != slices.Max(advice.Chances[:]) || advice.Legal(best) != advice.Legal(advice.Play()) {
				t.Errorf("the hint of %v is %v", advice, best)
			}
		}
	})
}
