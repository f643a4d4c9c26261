package coach

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"game2048/core"
)

func TestStanding(t *testing.T) {
	a := Advice{Values: [4]float32{Illegal, 0.3, 0.2, 1}}
	if a.Best() != core.Down || a.Legal(core.Up) || !a.Legal(core.Left) {
		t.Fatalf("best is %v", a.Best())
	}
	up, right, down, left := a.Standing(core.Up), a.Standing(core.Right), a.Standing(core.Down), a.Standing(core.Left)
	if up != 0 || left <= 0 || right <= left || down <= right || down != 1 {
		t.Errorf("standings are %v %v %v %v", up, right, down, left)
	}
	if over := (Advice{Values: [4]float32{Illegal, Illegal, Illegal, Illegal}}); over.Legal(over.Best()) || over.Standing(over.Best()) != 0 {
		t.Error("a finished game has a move")
	}
}

func TestGrades(t *testing.T) {
	for _, c := range []struct {
		name         string
		best, played float32
		want         Grade
	}{
		{"as good", 0.2, 0.2, Best},
		{"safe either way", 0.001, 0.004, Good},
		{"lost either way", 0.996, 0.999, Good},
		{"a little more risk", 0.2, 0.26, Inaccuracy},
		{"much more risk", 0.2, 0.35, Mistake},
		{"the game thrown", 0.2, 0.9, Blunder},
	} {
		v := Judge(7, core.Right, Advice{Values: [4]float32{c.best, c.played, Illegal, Illegal}})
		if v.Grade != c.want || v.Move != 7 || (v.Better == core.Up) != (c.best < c.played) {
			t.Errorf("%s: got %+v, want grade %d", c.name, v, c.want)
		}
	}
}

var (
	sampleQuestion = Question{Level: Strong, FourPercent: 90, Boards: []core.Board{
		{Size: core.Size{Rows: 2, Cols: 3}, Cells: [core.MaxCells]core.Tile{1, 0, 17, 5: maxTile}},
		{Size: core.Size{Rows: 8, Cols: 8}, Cells: [core.MaxCells]core.Tile{63: 2}},
	}}
	sampleAnswer = []Advice{{Values: [4]float32{0, 1, 1e-9, Illegal}}, {Values: [4]float32{0.1, 0.2, 0.3, 0.4}}}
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
		"unknown level":   {2, 10},
		"over 100%":       {0, 101},
		"one row":         {0, 10, 1, 2, 1, 1},
		"nine columns":    {0, 10, 2, 9},
		"cut short":       {0, 10, 2, 2, 1, 1, 1},
		"impossible tile": {0, 10, 2, 2, 1, 1, 1, 99},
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
		t.Errorf("three values: got %v", err)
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
			for _, d := range core.Directions {
				if loss := Judge(0, d, advice).Loss; !(loss >= 0 && loss <= 1) {
					t.Errorf("%v gives %v a loss of %v", advice, d, loss)
				}
			}
		}
	})
}
