package e2e

import (
	"math"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/scripts/internal/browser"
	"game2048/ui/labels"
	"game2048/ui/theme"
)

func TestEveryScreenIsAccessible(t *testing.T) {
	for _, look := range [][2]string{{"en", "light"}, {"zh-TW", "dark"}, {"zh", "contrast"}} {
		p := browser.Options{Lang: look[0], ReducedMotion: true, Script: preload(t, finished(3)...)}.Open(t, "")
		tap(p, "menu", "open-settings")
		p.Choose("#set-theme", look[1])
		for _, path := range []string{
			"", "panel-back", "open-help", "panel-back open-rules", "open-custom", "panel-back open-daily", "panel-close menu open-history", "open-room",
			"panel-close menu open-records", "panel-back open-practice", "panel-back open-labels", "labels-new label-save",
			"panel-close menu open-share", "panel-back open-backup", "import", "panel-close", "replay", "redo play-on", "my-game",
		} {
			tap(p, strings.Fields(path)...)
			if faults, small := p.AxeViolations(), browser.Eval[[]string](p, scripts.Call("smalltargets")); len(faults)+len(small) > 0 {
				t.Errorf("%v, after %q: %v; too small: %v", look, path, faults, small)
			}
		}
	}
}

func TestButtonsKeepAnOutlineInForcedColours(t *testing.T) {
	p := browser.Open(t, "")
	browser.Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "forced-colors", Value: "active"}}})
	tap(p, "menu")
	card := p.Box("#open-rules")
	if picture := p.Screenshot(); pixelAt(picture, card.X, card.Centre().Y) == pixelAt(picture, card.X+4, card.Centre().Y) {
		t.Error("the card has no edge")
	}
}

func TestPanelsWorkByKeyboardAndCloseOnEscapeAndBack(t *testing.T) {
	p := browser.Options{Desktop: true}.Open(t, "#seed=7")
	game := p.Mirror()
	p.Press("m", "ArrowLeft", "ArrowDown", "Tab", "Tab", "Tab", "Enter")
	p.Wait("#panel-rules")
	p.Press("Escape")
	p.Wait("dialog:not([open])")
	wantMirror(t, p, game)

	p.Click("#rules")
	p.Run("history.back()")
	p.Wait("dialog:not([open])")
	if !p.Is(`document.activeElement.id === "rules"`) {
		t.Error("the focus did not return to the button")
	}
	p.Press("Enter", "Tab", "Tab", "Tab", "Tab", "Enter")
	if got := p.Mirror(); len(got.Board) != 9 {
		t.Errorf("the second preset is %+v", got)
	}
}

func TestClosingAPanelDoesNothingElse(t *testing.T) {
	p := browser.Options{Width: 844, Height: 390}.Open(t, "#seed=7")
	game, underneath := playOn(t, p), p.Box("#new").Centre()
	for _, dismiss := range []func(){
		func() { p.TapAt(underneath) },
		func() { p.Drag(browser.Point{X: 20, Y: 100}, browser.Point{X: 20, Y: 200}) },
		func() {
			p.Go("#labels=" + labels.Encode("Pets", []string{"cat"}))
			p.Wait("#label-text")
			p.Run("history.back()")
		},
	} {
		tap(p, "menu")
		dismiss()
		p.Wait("dialog:not([open])")
		wantMirror(t, p, game)
		if p.Is(`document.getElementById("panel").open`) {
			t.Fatal("the panel came back")
		}
	}
}

func TestCustomRulesAndTheDailyGame(t *testing.T) {
	p := browser.Options{Script: catchSharing}.Open(t, "")
	tap(p, "rules", "open-custom")
	p.Choose("#rules-rows", "2")
	p.Choose("#rules-goal", "3")
	tap(p, "rules-stop", "rules-tenfold", "rules-start")
	circle(p, 40)
	if got := p.Mirror(); len(got.Board) != 8 || got.State != "over" || !got.Won || got.Score%40 != 0 {
		t.Errorf("got %+v", got)
	}

	tap(p, "menu", "open-daily", "daily-play")
	p.Media(false, true)
	for p.Mirror().State == "playing" {
		circle(p, 40)
	}
	tap(p, "daily", "daily-share")
	p.WaitFor(`shared.text.includes("Streak: 1") && shared.url.includes("#daily=")`)
}

func TestRecordsAndHistory(t *testing.T) {
	games := finished(45)
	p := browser.Options{Script: preload(t, games...)}.Open(t, "")
	tap(p, "menu", "open-records")
	p.Wait(`#records-games[data-value="45"]`)
	tap(p, "panel-back", "open-history")
	p.Choose("#history-page", "2")
	p.Run(browser.Query(inRow(4, "delete")) + ".focus()")
	p.Hold(p.Key("Enter"), 5)
	if p.Count(".games li") != 4 {
		t.Errorf("the last page lists %d games", p.Count(".games li"))
	}
	tap(p, "undelete")
	p.Tap(inRow(5, "replay"))
	p.Click("#scrubber")
	p.Press("End")
	wantGame(t, p, games[0])
}

func TestLabelsAreTypedPreviewedDrawnAndShared(t *testing.T) {
	p := browser.Options{Script: watchCanvas + catchSharing}.Open(t, everyTile)
	p.Wait("body[data-canvas]")
	numbers := restingBoard(p)
	tap(p, "menu", "open-labels", "labels-new")
	p.Fill("#label-text", "a😀")
	waitText(p, "#label-problems", "U+1F600")
	p.Fill("#label-text", "<img src=x>\r\n猫\r\nCafe\u0301")
	if p.Count("#label-preview .tile") != 4 {
		t.Error("the preview does not follow the text")
	}
	tap(p, "label-save")
	labelled, cell := restingBoard(p), p.Box("#board td")
	changed := false
	for x := range int(cell.Width) {
		changed = changed || pixelAt(numbers, cell.X+float64(x), cell.Centre().Y) != pixelAt(labelled, cell.X+float64(x), cell.Centre().Y)
	}
	if !changed {
		t.Error("the first tile looks as it did with its number")
	}

	tap(p, "menu", "open-labels", "labels-share")
	friend := browser.Open(t, everyTile)
	friend.Go(sharedFragment(p))
	tap(friend, "label-save")
	if row := friend.Text("#board tr"); row != "<img src=x> 2猫 4Café 816" || friend.Count("img") > 0 {
		t.Errorf("the first row reads %q", row)
	}
}

func TestComfortSettings(t *testing.T) {
	script := watchCanvas + scripts.Call("catchsenses")
	p := browser.Options{Lang: "zh-CN", Dark: true, Script: script}.Open(t, "#board=1100000000000000&seed=1")
	wantBoardSeen(t, p, theme.Dark)
	waitText(p, "#undo", "撤销")
	p.Media(false, true)
	wantBoardSeen(t, p, theme.Light)

	tap(p, "menu", "open-settings", "set-arrows", "set-clock", "set-vibrate")
	p.Choose("#set-language", "en")
	p.Choose("#set-theme", "contrast")
	p.Reload()
	tap(p, "sound", "move-left")
	waitText(p, "#status", "Moved left. Merged into 4.")
	waitText(p, "#clock", "0:01")
	wantBoardSeen(t, p, theme.HighContrast)
	if !p.Is(`buzzed && notes > 2 && document.documentElement.lang === "en"`) {
		t.Error("no vibration, no sound, or the page's language is wrong")
	}
}

func TestPracticeIsPaintedTurnedAndGivenTilesByHand(t *testing.T) {
	p := browser.Options{Height: 844, Script: catchSharing}.Open(t, "")
	tap(p, "menu", "open-practice")
	p.Fill("#practice-text", "0 0 0\n0 0 0\n0 0 1024")
	tap(p, "brush-64")
	from, to := p.Box("#cell-0").Centre(), p.Box("#cell-2").Centre()
	p.Swipe(from, to.X-from.X, 0)
	tap(p, "practice-turn", "practice-link", "practice-play")
	if got := p.Mirror().Board; got != "006006a06" || sharedFragment(p) != "#board="+got {
		t.Fatalf("got %s and the link %s", got, sharedFragment(p))
	}
	tap(p, "hand")
	swipe(p, p.Box("#board"), core.Up)
	tap(p, "place-7")
	if got := p.Mirror(); got.Board != "a07006010" || got.Moves != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestTheBoardIsTheLargestThingAndNothingCoversIt(t *testing.T) {
	for name, steps := range map[string]func(*browser.Page){
		"the first screen": func(*browser.Page) {},
		"a notice":         func(p *browser.Page) { p.Go("#board=123") },
		"a win":            func(p *browser.Page) { p.Go("#board=aa00000000000000"); p.Press("ArrowLeft") },
		"a shared game":    func(p *browser.Page) { p.Go(exchange.GameLink(finished(1)[0])) },
	} {
		p := browser.Options{ReducedMotion: true}.Open(t, "")
		steps(p)
		for _, screen := range [][2]int{{390, 844}, {320, 568}, {844, 390}, {568, 320}, {600, 600}, {768, 1024}, {1440, 900}, {320, 180}} {
			p.Resize(screen[0], screen[1], 0)
			p.Frame()
			board, shorter := p.Box("#board"), float64(min(screen[0], screen[1]))
			faults := browser.Eval[[]string](p, scripts.Call("layoutfaults"))
			if len(faults) > 0 || board.Height < shorter*0.39 || math.Abs(board.Width-board.Height) > 1 {
				t.Errorf("%s on %v: the board is %+v; %v", name, screen, board, faults)
			}
		}
	}
}
