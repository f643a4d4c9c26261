package e2e

import (
	"testing"

	"game2048/scripts/internal/browser"
)

func TestTheCoachHintsAndPlays(t *testing.T) {
	// Only the two 2s can move.
	p := browser.Open(t, "#board=8765345687651134&seed=1")
	awaitHint(p)
	if hint := p.Attr("#board", "data-hint"); hint != "left" && hint != "right" {
		t.Errorf("the hint is %s", hint)
	}
	waitText(p, "#status", "Hint: move")

	p.Go("#seed=7")
	tap(p, "auto", "pace", "pace")
	p.WaitFor(`document.getElementById("moves").dataset.value > 300`)
	p.Press("x")
	stopped := p.Mirror()
	if p.Reload(); p.Mirror() != stopped || stopped.Best != 0 || stopped.State != "playing" {
		t.Errorf("stopped at %+v, reopened on %+v", stopped, p.Mirror())
	}
}

func TestAReviewIsOneTapAndLeadsToPractice(t *testing.T) {
	game := finished(1)[0]
	p := browser.Options{Script: preload(t, game)}.Open(t, "")
	tap(p, "review")
	waitText(p, "#status", "Review finished")
	tap(p, "key-0-show")
	waitText(p, "#message", "was better")
	shown := p.Mirror()
	tap(p, "play-on")
	if fork := p.Mirror(); fork.Board != shown.Board || fork.Board != game.At(shown.Moves).Board.String() || fork.Moves != 0 {
		t.Errorf("move %d forks as %+v", shown.Moves, fork)
	}
	tap(p, "undo")
	wantGame(t, p, game)
}
