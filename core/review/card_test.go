package review

import (
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/reason"
)

func missed(today Day) Card {
	return Missed(core.Default(), coretest.Grid(". . . . / 2 . . . / 8 4 . . / 512 64 16 4"), core.Right, core.Up, today)
}

func TestACardComesBackLaterEachTime(t *testing.T) {
	card := missed(100)
	var asked []Day
	for today := Day(100); today < 400; today++ {
		if len(Due([]Card{card}, today, 9)) > 0 {
			asked = append(asked, today)
			card = card.Answered(len(asked) != 2, today)
		}
		card = card.Answered(true, today) // practice before its day earns nothing
	}
	if want := []Day{101, 104, 105, 108, 115, 136}; !slices.Equal(asked, want) || !card.Learned() {
		t.Errorf("asked on days %v, want %v", asked, want)
	}
}

func TestTheLongestOverdueComeFirst(t *testing.T) {
	due := Due([]Card{missed(5), missed(9), missed(1), missed(3)}, 9, 2)
	if !slices.Equal(due, []Card{missed(1), missed(3)}) {
		t.Errorf("got %v", due)
	}
}

func TestEitherAnswerGetsTheReason(t *testing.T) {
	for _, answer := range []core.Direction{core.Right, core.Up} {
		if r := missed(0).Reason(answer); r.Kind != reason.OpensCorner || r.Worse != core.Up {
			t.Errorf("%v: %+v", answer, r)
		}
	}
}

func TestACardIsKeptWhole(t *testing.T) {
	card := missed(20820).Answered(true, 20830)
	if got, err := DecodeCard(card.Name(), card.Encode()); err != nil || got != card {
		t.Errorf("got %+v, %v", got, err)
	}
	card.Better, card.Right = core.Down, 1<<core.Down
	if _, err := DecodeCard(card.Name(), card.Encode()); err == nil {
		t.Error("a card whose answer is not legal was accepted")
	}
}

func FuzzDecodeCard(f *testing.F) {
	f.Add(missed(7).Name(), missed(7).Encode())
	f.Add("", []byte{})
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		card, err := DecodeCard(name, data)
		if err != nil {
			return
		}
		card.Reason(card.Better)
		if again, err := DecodeCard(card.Name(), card.Encode()); err != nil || again != card {
			t.Errorf("%+v came back as %+v, %v", card, again, err)
		}
	})
}
