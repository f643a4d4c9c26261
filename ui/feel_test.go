package ui_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestSoundIsOffUntilSwitchedOnAndRisesWithTheTile(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(10)
	if len(p.Sounds)+len(p.Vibrations) > 0 {
		t.Fatal("it made a sound unasked")
	}
	p.Click("sound")
	p.Set("vibrate", "on")
	p.Sounds = nil
	for _, pair := range []string{"11", "55", "99"} {
		p.OpenLink("#board=" + pair + "0000000000000c")
		p.Keys("ArrowLeft")
	}
	for i := 1; i < 3; i++ {
		if p.Sounds[i][0].Hertz <= p.Sounds[i-1][0].Hertz || p.Vibrations[i] <= p.Vibrations[i-1] {
			t.Errorf("the sounds are %v and the vibrations %v", p.Sounds, p.Vibrations)
		}
	}
}

func TestACelebrationOutlivesTheNextMoveAndDelaysNone(t *testing.T) {
	p := open(t, "#board=7700000000000000&seed=1")
	p.Keys("ArrowLeft", "ArrowDown")
	if got := p.View.Picture.Celebration; got.Tile != 8 || got.Goal || p.Number("moves") != 2 {
		t.Errorf("after %d moves it celebrates %+v", p.Number("moves"), got)
	}
	p.OpenLink(nearWin)
	p.Keys("ArrowLeft")
	if !p.View.Picture.Celebration.Goal {
		t.Error("the goal is not celebrated")
	}
}

func TestTheResultTellsOfTheBestAndIsShared(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	p.Play(10_000)
	best := p.Number("score")
	p.Contains(text(p.View.Desk), "Your best yet!", "Game over", "Play again", "Review", "Share")
	p.Click("share-result")
	if friend := open(t, p.Link()); friend.Board() != p.Board() || len(p.Shared.Picture) < 9 || !strings.Contains(p.Shared.Text, "⬜") {
		t.Errorf("it shares %+v", p.Shared)
	}
	for p.Number("score") >= best {
		best = p.Number("score")
		p.Click("new")
		p.Play(10_000)
	}
	p.Contains(p.Caption(), fmt.Sprintf("%d short of your best", best-p.Number("score")))
}

func TestKeysAreListedOnlyWhereThereIsAKeyboard(t *testing.T) {
	for _, keyboard := range []bool{false, true} {
		p := open(t, "")
		p.Device.Keyboard = keyboard
		p.SetDevice(p.Device)
		p.Click("menu", "open-help")
		if listed := strings.Contains(text(p.View.Dialog), "WASD"); listed != keyboard {
			t.Errorf("with a keyboard: %v; listed: %v", keyboard, listed)
		}
	}
}
