package e2e

import (
	"strconv"
	"strings"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/scripts/internal/browser"
)

func TestReviewTeachesFromALostGame(t *testing.T) {
	p := browser.Options{Width: 320, Height: 568}.Blank(t)
	p.BeforeLoad(preload(t, coretest.Play(core.New(core.Default(), 7), 10_000)))
	p.Go("#open=review")
	p.Wait("#accuracy[data-value]")
	accuracy, _ := strconv.Atoi(p.Attr("#accuracy", "data-value"))
	if accuracy >= 30 || !strings.Contains(p.Text("#story"), "the chance of 2048") || p.Count("#key-moves [data-move][data-reason]") == 0 {
		t.Fatalf("a random game has the review %q", p.Text("#report"))
	}
	if faults := p.AxeViolations(); len(faults) > 0 {
		t.Error(faults)
	}

	p.Tap("#review-learn")
	asked := p.Mirror().Board
	if p.Count("#board[data-hint]") > 0 {
		t.Fatal("the question shows its answer")
	}
	p.Tap("#mistake-reveal")
	p.Wait("#board[data-hint]")
	drag := map[string][2]float64{"up": {0, -60}, "right": {60, 0}, "down": {0, 60}, "left": {-60, 0}}[p.Attr("#board", "data-hint")]
	p.Swipe(p.Box("#board").Centre(), drag[0], drag[1])
	waitText(p, "#message", "Correct!")
	if box := p.Box("#mistake-next"); box.Y+box.Height > 568 || p.Mirror().Board == asked {
		t.Errorf("after the answer the board is %s and Next is at %+v", p.Mirror().Board, box)
	}

	p.Reload()
	p.Go("#open=records")
	p.Wait("#records-accuracy .chart")
}
