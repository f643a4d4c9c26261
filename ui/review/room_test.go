package review_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/review"
	"game2048/ui/uitest"
)

// reviewed plays a game to its end and reviews it. The tab's coach calls every move up a blunder.
func reviewed(t *testing.T) *uitest.Tab {
	p := uitest.Open(t, "")
	p.Play(10_000)
	p.Click("review")
	p.AnswerAll()
	return p
}

func keyMoves(p *uitest.Tab) (numbers []int) {
	for _, item := range p.Find("key-moves").Children {
		text, _ := item.Attr("data-move")
		number, _ := strconv.Atoi(text)
		numbers = append(numbers, number)
	}
	return numbers
}

// better is the tab's coach's move.
func better(p *uitest.Tab) core.Direction {
	return p.Coach(coach.Question{FourPercent: 10, Goal: 11, Boards: []core.Board{p.Board()}})[0].Best()
}

func TestAReviewCanBeStoppedAndIsKept(t *testing.T) {
	p := uitest.Open(t, "")
	p.Play(10_000)
	p.Click("review")
	p.Answer()
	p.Click("review-toggle")
	p.AnswerAll()
	if p.View.Find("accuracy") != nil {
		t.Fatal("a stopped review shows an accuracy")
	}
	p.Click("review-toggle")
	p.AnswerAll()
	p.Contains(uitest.Text(p.Find("story")), "The game turned at move", "the chance of 2048 was")
	report := uitest.Text(p.Find("report"))

	p = p.Reload()
	p.Click("review")
	if again := uitest.Text(p.Find("report")); again != report || p.CoachStarts > 0 {
		t.Errorf("after a reload and %d starts of the coach, the review reads %s", p.CoachStarts, again)
	}
}

func TestALostCoachCanBeTriedAgain(t *testing.T) {
	p := uitest.Open(t, "")
	p.Play(10_000)
	p.Click("review")
	p.Answer()
	p.CoachReported("failed")
	p.Contains(uitest.Text(p.Find("review-progress")), "Stopped at")
	p.Click("coach-retry")
	p.AnswerAll()
	p.Find("accuracy")
}

func TestNoGradesWithoutChances(t *testing.T) {
	for link, want := range map[string]string{"#open=review": "no moves to review", "#seed=1&size=5x5": "cannot tell true chances"} {
		p := uitest.Open(t, link)
		if p.View.Dialog == nil {
			p.Play(20)
			p.Hide()
			p = p.Start(p.Storage, p.View.Game, "#open=review")
		}
		p.AnswerAll()
		p.Contains(uitest.Text(p.View.Dialog), want)
		if p.View.Find("accuracy") != nil {
			t.Errorf("%s has an accuracy", link)
		}
	}
}

func TestShowOpensAKeyMoveByItsOwnNumber(t *testing.T) {
	p := reviewed(t)
	number := strconv.Itoa(keyMoves(p)[1])
	p.Click("key-" + number + "-show")
	p.Contains(p.Caption(), "Before move "+number+" (up, a blunder).")
	if p.View.Dialog != nil || p.BoardAttr("data-hint") != better(p).String() {
		t.Errorf("the board points %q", p.BoardAttr("data-hint"))
	}
}

func TestMissedMistakesComeBack(t *testing.T) {
	p := reviewed(t)
	asked, end := len(keyMoves(p)), p.Board()
	p.Click("review-learn")
	missed := p.Board()
	if p.BoardAttr("data-hint") != "" || p.View.Picture.Marked != 0 || strings.Contains(uitest.Text(p.View.Desk), better(p).String()) {
		t.Fatalf("the question gives its answer away: %s", uitest.Text(p.View.Desk))
	}
	p.Move(core.Up)
	p.Contains(p.Caption(), "Not this one.", "oving ")
	p.Click("undo")
	for range asked {
		p.Move(better(p))
		p.Contains(p.Caption(), "Correct!", "oving ")
		p.Click("mistake-next")
	}
	p.Contains(p.Caption(), strconv.Itoa(asked-1)+" of "+strconv.Itoa(asked)+" right")
	if p.Board() != end || len(p.Library().Kept(review.CardTopic)) != 1 {
		t.Fatalf("the board is %v, and the cards are %q", p.Board(), p.Library().Kept(review.CardTopic))
	}

	for _, days := range []time.Duration{1, 3, 7, 21} {
		p.Time = p.Time.Add(days * 24 * time.Hour)
		p = p.Start(p.Storage, "", "#open=learn")
		p.Click("learn-mistakes")
		if p.Board() != missed {
			t.Fatalf("%d days later the board is %v", days, p.Board())
		}
		p.Move(better(p))
		p.Click("mistake-next")
	}
	if cards := p.Library().Kept(review.CardTopic); len(cards) > 0 {
		t.Errorf("a learned card is still kept: %q", cards)
	}
}

func TestSeeingTheAnswerIsAMiss(t *testing.T) {
	p := reviewed(t)
	p.Click("review-learn", "mistake-next", "mistake-reveal")
	if p.BoardAttr("data-hint") != better(p).String() {
		t.Errorf("the board points %q", p.BoardAttr("data-hint"))
	}
	p.Move(better(p))
	if cards := p.Library().Kept(review.CardTopic); len(cards) != 1 {
		t.Errorf("after a skip and a look, the cards are %q", cards)
	}
}

func TestRecordsShowAccuracyAndDrillTheHabit(t *testing.T) {
	if p := uitest.Open(t, "#open=records"); p.View.Find("records-accuracy") != nil {
		t.Error("there is a chart before any review")
	}
	p := reviewed(t)
	p = p.Start(p.Storage, "", "#open=records")
	p.Wait(time.Second)
	p.Find("records-accuracy")
	habit := p.Find("habit").Children[0].Text
	p.Click("habit-drill")
	p.Wait(time.Second)
	p.Contains(uitest.Text(p.View.Head), habit)
	p.Move(better(p))
	p.Contains(p.Caption(), "Correct!")
}
