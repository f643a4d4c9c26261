package ui_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/ui"
	"game2048/ui/font"
	m "game2048/ui/markup"
	"game2048/ui/theme"
)

func (p *tab) value(id string) string {
	value, _ := p.find(id).Attr(m.Value)
	return value
}

func TestEachRuleSetKeepsItsGameAndBest(t *testing.T) {
	p := open(t, "#seed=7")
	p.play(30)
	classic := p.seen()
	p.click("rules", "preset-3x4")
	if p.board().Size != (core.Size{Rows: 3, Cols: 4}) || p.number("best") != 0 {
		t.Fatalf("got %+v", p.seen())
	}
	p.play(10)
	small := p.seen()
	p.click("rules", "preset-4x4")
	p.want(classic)
	p.click("rules", "preset-3x4")
	p.want(small)
}

func TestCustomRules(t *testing.T) {
	p := open(t, "")
	p.click("rules", "open-custom")
	p.edit("rules-rows", "2")
	p.edit("rules-columns", "2")
	p.edit("rules-goal", "5")
	p.edit("rules-fours", "0")
	if goals := text(p.find("rules-goal")); goals != "8 16" || p.value("rules-goal") != "4" {
		t.Errorf("2x2 without fours offers %s, and has %s", goals, p.value("rules-goal"))
	}
	p.edit("rules-columns", "4")
	p.edit("rules-goal", "3")
	for _, id := range []string{"rules-stop", "rules-tenfold", "rules-no-undo"} {
		p.edit(id, m.Checked)
	}
	p.click("rules-start", "new")
	p.play(100)
	end := p.seen()
	p.click("undo")
	if p.want(end); end.state != ui.Over || !end.won || p.board().Top() != 3 || end.score%40 != 0 {
		t.Errorf("got %+v", end)
	}
}

func TestDailyGame(t *testing.T) {
	p, other := open(t, ""), open(t, "")
	for _, p := range []*tab{p, other} {
		p.click("menu", "open-daily", "daily-play")
		p.play(20)
	}
	p.click("undo", "hint", "auto", "new", "menu", "open-daily", "daily-play")
	if p.want(other.seen()); p.coachStarts > 0 {
		t.Error("the coach was asked")
	}

	p.wait(13 * time.Hour)
	p.play(10_000)
	p.click("daily", "earlier-share")
	p.contains(p.copied, "2027-01-02", "Streak: 1", p.device.Address)
	p.click("daily-play")
	if p.play(20); p.board() == other.board() {
		t.Error("the next day has the same game")
	}
}

func TestRecordsLeaveOutAssistedGames(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	p.play(10_000)
	honest := p.number("score")
	p.click("new")
	p.play(5)
	p.click("undo")
	p.play(10_000)
	p.click("menu", "open-records")
	p.contains(text(p.view.Dialog), "Best score "+strconv.Itoa(honest), "Games 1 ", "Win rate 0%", "left out: 1")
	p.click("panel-back", "open-history")
	p.contains(text(p.find("game-0")), "with undo")
}

func TestHistoryDeletesAndTakesItBack(t *testing.T) {
	p := open(t, "#seed=7")
	p.play(30)
	game := p.seen()
	p.click("menu", "open-history", "game-0-delete")
	if again := p.reopen(); p.view.Find("game-0") != nil || again.number("moves") != 0 || again.number("best") != game.best {
		t.Fatalf("after deleting, a reload shows %+v", again.seen())
	}
	p.click("undelete", "game-0-resume")
	p.reopen().want(game)
}

func TestHistoryPagesThroughThousands(t *testing.T) {
	p := open(t, "")
	library := p.library()
	for seed := range uint64(2000) {
		library.Save(save.NewRecord(coretest.Play(core.New(coretest.Square(4), seed), 1+int(seed)%9), save.Own, p.now))
	}
	if err := library.Flush(); err != nil {
		t.Fatal(err)
	}
	p = p.reopen()
	p.click("menu", "open-history")
	p.contains(text(p.view.Dialog), "Reading your games")
	p.wait(time.Second)
	p.edit("history-page", "99")
	p.click("game-19-resume")
	if want := coretest.Play(core.New(coretest.Square(4), 0), 1).Now().Board; p.board() != want {
		t.Errorf("the oldest game is %v, want %v", p.board(), want)
	}
}

func TestLabels(t *testing.T) {
	p := open(t, "#board=1234000000000000&seed=1")
	p.click("menu", "open-labels", "labels-new")
	p.edit("label-text", "cat\n😀\nseventeen letters")
	p.click("label-save")
	p.contains(text(p.find("label-problems")), "Label 2", "U+1F600", "Label 3", "longer than 16")

	p.edit("label-text", "\ufeff <b>cat</b> \r\n\r猫\u2028")
	p.click("label-save", "menu", "open-labels", "labels-share")
	friend := open(t, "#board=1234000000000000&seed=1")
	friend.OpenLink(p.link())
	friend.click("label-save")
	for _, p := range []*tab{p.reopen(), friend} {
		if got := text(p.view.Mirror.Find("board")); got != "<b>cat</b> 2 4 猫 8 16" {
			t.Errorf("the board reads %q", got)
		}
	}
}

func TestBuiltInLabelsReachTheGoalInBothLanguages(t *testing.T) {
	p := open(t, "")
	for _, language := range []string{"en", "zh"} {
		p.set("language", language)
		for _, set := range []string{"dynasties", "school", "elements"} {
			p.click("menu", "open-labels", "labels-use-"+set, "panel-close")
			words := p.view.Screen.Labels
			if len(words) < 11 || slices.Contains(words, "") || font.Wide([]rune(words[0])[0]) != (language == "zh") {
				t.Errorf("%s in %s: %q", set, language, words)
			}
		}
	}
}

func TestSettingsFollowTheDeviceUntilChosen(t *testing.T) {
	p := open(t, "#board=1100000000000000&seed=1")
	p.device.Dark, p.device.ReducedMotion, p.device.Languages = true, true, []string{"zh-CN"}
	p.SetDevice(p.device)
	if p.view.Theme != theme.Dark || p.view.Screen.Motion.Pace != 0 || p.find("menu").Text != "菜单" {
		t.Errorf("theme %s, pace %v, menu %q", p.view.Theme.Name, p.view.Screen.Motion.Pace, p.find("menu").Text)
	}
	for setting, value := range map[string]string{"theme": "contrast", "motion": "fast", "language": "en", "arrows": "on", "vibrate": "on"} {
		p.set(setting, value)
	}
	p = p.reopen()
	p.click("move-left", "move-down")
	if p.view.Preference != "en contrast" || p.view.Screen.Motion.Pace != 0.5 || p.vibrations != 1 || p.number("moves") != 2 {
		t.Errorf("preference %q, pace %v, %d vibrations", p.view.Preference, p.view.Screen.Motion.Pace, p.vibrations)
	}
}

func TestPracticeEditor(t *testing.T) {
	p := open(t, "")
	p.click("menu", "open-practice", "practice-clear", "practice-play")
	p.contains(p.notice(), "empty")
	p.edit("practice-text", "12")
	p.contains(text(p.find("practice-problem")), "does not fill")
	p.edit("practice-text", " 0xA00000001\n")
	p.edit("practice-rows", "2")
	p.edit("cell-1", "17")
	p.click("practice-link", "practice-play")
	want := coretest.Grid("1024 131072 . / . . .")
	if linked := open(t, p.link()); p.board() != want || linked.board() != want || strings.Contains(p.notice(), "empty") {
		t.Errorf("got %v, and %v from %s", p.board(), linked.board(), p.link())
	}
}
