package e2e

import (
	"strings"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/scripts/internal/browser"
	"game2048/ui/labels"
	"game2048/ui/theme"
)

// finished returns games that were played to their end.
func finished(n int) (games []*core.Game) {
	for seed := range uint64(n) {
		games = append(games, coretest.Play(core.New(coretest.Square(4), seed), 10_000))
	}
	return games
}

// smallTargets lists the controls within reach that are under 44 CSS pixels, or stick out of the window.
const smallTargets = `[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, input, select, textarea")]
	.filter((e) => { const box = e.getBoundingClientRect(); return box.width && (Math.min(box.width, box.height) < 44 || box.right > innerWidth); })
	.map((e) => e.id)`

func TestEveryScreenIsAccessible(t *testing.T) {
	for _, look := range [][2]string{{"en", "light"}, {"zh", "dark"}, {"en", "contrast"}} {
		p := browser.Options{Lang: look[0], Script: preload(t, finished(3)...)}.Open(t, "")
		tap(p, "menu", "open-settings")
		p.Choose("#set-theme", look[1])
		for _, path := range []string{
			"", "panel-back", "open-rules", "open-custom", "panel-back open-daily", "panel-close menu open-history",
			"panel-back open-records", "panel-back open-practice", "panel-back open-labels", "labels-new label-save",
			"panel-close menu open-share", "panel-back open-files", "import", "panel-close", "review", "panel-close", "new",
		} {
			tap(p, strings.Fields(path)...)
			if path == "review" {
				p.Wait("#key-0")
			}
			if faults, small := p.AxeViolations(), browser.Eval[[]string](p, smallTargets); len(faults)+len(small) > 0 {
				t.Errorf("%v, after %q: %v; too small: %v", look, path, faults, small)
			}
		}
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
	game, auto := playOn(t, p), p.Box("#auto").Centre()
	for _, dismiss := range []func(){
		func() { p.Swipe(auto, 0, 0) },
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
		if wantMirror(t, p, game); p.Text("#auto") != "Auto" || p.Is(`document.getElementById("panel").open`) {
			t.Fatal("autoplay started, or the panel came back")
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
	p.WaitFor(`shared.includes("Streak: 1")`)
}

func TestRecordsAndHistory(t *testing.T) {
	games := finished(45)
	p := browser.Options{Script: preload(t, games...)}.Open(t, "")
	tap(p, "menu", "open-records")
	waitText(p, "dialog .figures", "Games45")
	tap(p, "panel-back", "open-history")
	p.Choose("#history-page", "2")
	p.Run(`document.getElementById("game-3-delete").focus()`)
	if p.Hold(p.Key("Enter"), 5); p.Count(".games li") != 4 {
		t.Errorf("the last page lists %d games", p.Count(".games li"))
	}
	tap(p, "undelete", "game-4-replay")
	p.Click("#scrubber")
	p.Press("End")
	wantGame(t, p, games[0])
}

func TestLabelsAreTypedPreviewedDrawnAndShared(t *testing.T) {
	p := browser.Options{Script: countFrames + catchSharing}.Open(t, everyTile)
	numbers := still(p)
	tap(p, "menu", "open-labels", "labels-new")
	p.Fill("#label-text", "a😀")
	waitText(p, "#label-problems", "U+1F600")
	p.Fill("#label-text", "<img src=x>\r\n猫\r\nCafe\u0301")
	if p.Count("#label-preview svg") != 4 {
		t.Error("the preview does not follow the text")
	}
	tap(p, "label-save")
	wantPixels(t, p, theme.Light)
	labelled, cell := still(p), p.Box("#board td")
	changed := false
	for x := range int(cell.Width) {
		changed = changed || colourAt(numbers, int(cell.X)+x, int(cell.Centre().Y)) != colourAt(labelled, int(cell.X)+x, int(cell.Centre().Y))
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
	script := countFrames + "navigator.vibrate = () => { globalThis.buzzed = true; };"
	p := browser.Options{Lang: "zh-CN", Dark: true, Script: script}.Open(t, "#board=1100000000000000&seed=1")
	wantPixels(t, p, theme.Dark)
	waitText(p, "#menu", "菜单")
	p.Media(false, true)
	wantPixels(t, p, theme.Light)

	tap(p, "menu", "open-settings", "set-arrows", "set-clock", "set-vibrate")
	p.Choose("#set-language", "en")
	p.Choose("#set-theme", "contrast")
	p.Reload()
	tap(p, "move-left")
	waitText(p, "#status", "Moved left. Merged into 4.")
	waitText(p, "#clock", "0:01")
	if wantPixels(t, p, theme.HighContrast); !p.Is(`buzzed && document.documentElement.lang === "en"`) {
		t.Error("no vibration, or the page's language is wrong")
	}
}

func TestPracticeEditorTakesKeysAndText(t *testing.T) {
	p := browser.Options{Script: catchSharing}.Open(t, "")
	tap(p, "menu", "open-practice")
	p.Fill("#practice-text", "0x00000000A")
	p.Run(`document.getElementById("cell-0").focus()`)
	p.Press("6", "4")
	tap(p, "practice-link", "practice-play")
	if got := p.Mirror().Board; got != "60000000a" || sharedFragment(p) != "#board=60000000a" {
		t.Errorf("got %s and the link %s", got, sharedFragment(p))
	}
}
