package ui_test

import (
	"fmt"
	"testing"
	"time"

	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/ui/session"
	"game2048/ui/uitest"
	"game2048/ui/words"
)

// An expert's desk: live analysis, side lines, the editor, spawns by hand and times.

func TestAnalysisFollowsAReplayAndAMoveOfOnesOwnOpensASideLine(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(40)
	end := p.Seen()
	p.Click("menu", "watch-current", "analyse")
	p.Fill("scrubber", "20")
	p.AnswerAll()
	main := p.Seen()
	if p.BoardAttr("data-chances") == "" || p.View.Dialog != nil {
		t.Fatal("no chances show")
	}
	recorded := p.Library().Latest(save.All).Game.Direction(20)
	p.Move(recorded)
	if p.View.Find("main-line") != nil || p.Number("moves") != 21 || p.BoardAttr("data-chances") != "" {
		t.Fatalf("the game's own move leads to %+v, with the chances %q", p.Seen(), p.BoardAttr("data-chances"))
	}
	p.Click("undo")
	for d := (recorded + 1) % 4; p.View.Find("main-line") == nil; d = (d + 1) % 4 {
		p.Move(d)
	}
	p.Play(3)
	p.AnswerAll()
	if p.Number("moves") != 24 || p.BoardAttr("data-chances") == "" {
		t.Errorf("the side line shows %+v", p.Seen())
	}
	p.Click("main-line")
	p.AnswerAll()
	p.Want(main)
	p.Back()
	p.Want(end)
	if p.Answer() || p.BoardAttr("data-hint") != "" || p.Library().Latest(save.All).Marks != (save.Marks{}) {
		t.Error("the analysis reached the player's game")
	}
}

func TestTheEditorTurnsFlipsAndKeepsItsDraft(t *testing.T) {
	p := open(t, "")
	p.Click("menu", "open-practice", "practice-clear", "practice-link")
	p.Contains(p.Notice(), "empty")
	p.Fill("practice-text", "2 4 8\n0 0 16")
	p.Click("panel-back", "open-practice", "practice-turn", "practice-flip", "brush-64", "cell-1", "practice-play")
	if want := coretest.Grid("2 64 / 4 . / 8 16"); p.Board() != want {
		t.Errorf("got %v, want %v", p.Board(), want)
	}
}

func TestANewTileIsPlacedByHand(t *testing.T) {
	p := open(t, "#board=110000000&seed=1")
	p.Click("hand", "hand")
	p.Keys("ArrowRight", "ArrowDown")
	if p.Board().String() != "002000000" || p.View.Find("place-2") != nil {
		t.Fatalf("the move waits on %v", p.Board())
	}
	p.Click("place-7")
	p.Reopen().Want(uitest.Seen{Board: "002000020", Score: 4, Moves: 1, State: session.Playing})
}

// run plays at an even pace until the board holds a 64.
func run(p *tab, pace time.Duration) {
	for p.Board().Top() < 6 {
		p.Wait(pace)
		p.Play(1)
	}
}

func TestSplitsRaceTheBestAndAReplayRunsAtRealSpeed(t *testing.T) {
	p := open(t, "#seed=7")
	p.Set("clock", "on")
	run(p, time.Second)
	gaps := p.Number("moves") - 1
	p.OpenLink("#seed=7")
	run(p, 750*time.Millisecond)
	took := time.Duration(gaps) * 750 * time.Millisecond
	p.Contains(text(p.Find("split")), "64: "+words.Stopwatch(took), fmt.Sprintf("−%.2f", float64(gaps)/4))
	p.Contains(text(p.Find("tempo")), "1.33 moves a second", "% fours")

	p.Click("menu", "open-share", "export-verse")
	p.Wait(time.Second)
	friend := open(t, "")
	friend.Import(p.File)
	friend.Click("pace", "pace", "pace", "pace", "play")
	friend.Wait(took - 10*time.Millisecond)
	if got := friend.Number("moves"); got != gaps {
		t.Errorf("just before its end the replay is at move %d, want %d", got, gaps)
	}
}
