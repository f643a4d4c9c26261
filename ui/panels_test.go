package ui_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/ui/font/charset"
	m "game2048/ui/markup"
	"game2048/ui/session"
	"game2048/ui/theme"
)

func TestEachRuleSetKeepsItsGameAndBest(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(30)
	classic := p.Seen()
	p.Click("rules", "preset-3x4")
	if p.Board().Size != (core.Size{Rows: 3, Cols: 4}) || p.Number("best") != 0 {
		t.Fatalf("got %+v", p.Seen())
	}
	p.Play(10)
	small := p.Seen()
	p.Click("rules", "preset-4x4")
	p.Want(classic)
	p.Click("rules", "preset-3x4")
	p.Want(small)
}

func TestCustomRules(t *testing.T) {
	p := open(t, "")
	p.Click("rules", "open-custom")
	p.Fill("rules-rows", "2")
	p.Fill("rules-columns", "2")
	p.Fill("rules-goal", "5")
	p.Fill("rules-fours", "0")
	if goals := text(p.Find("rules-goal")); goals != "8 16" || value(p, "rules-goal") != "4" {
		t.Errorf("2x2 without fours offers %s, and has %s", goals, value(p, "rules-goal"))
	}
	p.Fill("rules-columns", "4")
	p.Fill("rules-goal", "3")
	for _, id := range []string{"rules-stop", "rules-tenfold", "rules-no-undo"} {
		p.Fill(id, m.Checked)
	}
	p.Click("rules-start", "new")
	p.Play(100)
	end := p.Seen()
	p.Click("undo")
	p.Want(end)
	if end.State != session.Over || !end.Won || p.Board().Top() != 3 || end.Score%40 != 0 {
		t.Errorf("got %+v", end)
	}
}

func TestDailyGame(t *testing.T) {
	p, other := open(t, ""), open(t, "")
	for _, p := range []*tab{p, other} {
		p.Click("menu", "open-daily", "daily-play")
		p.Play(20)
	}
	p.Click("undo", "hint", "auto", "new", "menu", "open-daily", "daily-play")
	p.Want(other.Seen())
	if p.CoachStarts > 0 {
		t.Error("the coach was asked")
	}

	p.Wait(13 * time.Hour)
	p.Play(10_000)
	p.Click("daily", "daily-share")
	p.Contains(p.Shared.Plain(), "2027-01-02", "Streak: 1", p.Device.Address)
	p.Click("day-2027-01-03", "daily-play")
	p.Play(20)
	if p.Board() == other.Board() {
		t.Error("the next day has the same game")
	}
}

func TestHistoryDeletesAndTakesItBack(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(30)
	game := p.Seen()
	p.Click("menu", "open-history")
	row := rows(p)[0]
	p.Click(row + "-delete")
	if again := p.Reopen(); len(rows(p)) > 0 || again.Number("moves") != 0 || again.Number("best") != game.Best {
		t.Fatalf("after deleting, a reload shows %+v", again.Seen())
	}
	p.Click("undelete", row+"-resume")
	p.Reopen().Want(game)
}

func TestHistoryPagesThroughThousands(t *testing.T) {
	p := open(t, "")
	library := p.Library()
	for seed := range uint64(2000) {
		library.Save(save.NewRecord(coretest.Play(core.New(coretest.Square(4), seed), 1+int(seed)%9), save.Own, p.Time))
	}
	if err := library.Flush(); err != nil {
		t.Fatal(err)
	}
	p = p.Reopen()
	p.Click("menu", "open-history")
	p.Contains(text(p.View.Dialog), "Reading your games")
	p.Wait(time.Second)
	p.Fill("history-page", "99")
	p.Click(rows(p)[19] + "-resume")
	if want := coretest.Play(core.New(coretest.Square(4), 0), 1).Now().Board; p.Board() != want {
		t.Errorf("the oldest game is %v, want %v", p.Board(), want)
	}
}

func TestLabels(t *testing.T) {
	p := open(t, "#board=1234000000000000&seed=1")
	p.Click("menu", "open-labels", "labels-new")
	p.Fill("label-text", "cat\n😀\nseventeen letters")
	p.Click("label-save")
	p.Contains(text(p.Find("label-problems")), "Label 2", "U+1F600", "Label 3", "longer than 16")

	p.Fill("label-text", "\ufeff <b>cat</b> \r\n\r猫\u2028")
	p.Click("label-save", "menu", "open-labels", "labels-share")
	friend := open(t, "#board=1234000000000000&seed=1")
	friend.OpenLink(p.Link())
	friend.Click("label-save")
	for _, p := range []*tab{p.Reopen(), friend} {
		if got := text(p.View.Grid.Find("board")); got != "<b>cat</b> 2 4 猫 8 16" {
			t.Errorf("the board reads %q", got)
		}
	}
}

func TestBuiltInLabelsReachTheGoalInBothLanguages(t *testing.T) {
	p := open(t, "")
	for _, language := range []string{"en", "zh"} {
		p.Set("language", language)
		for _, set := range []string{"dynasties", "school", "elements"} {
			p.Click("menu", "open-labels", "labels-use-"+set, "panel-close")
			words := p.View.Picture.Labels
			if len(words) < 11 || slices.Contains(words, "") || charset.Wide([]rune(words[0])[0]) != (language == "zh") {
				t.Errorf("%s in %s: %q", set, language, words)
			}
		}
	}
}

func TestSettingsFollowTheDeviceUntilChosen(t *testing.T) {
	p := open(t, "#board=1100000000000000&seed=1")
	p.Device.Dark, p.Device.ReducedMotion, p.Device.Languages = true, true, []string{"zh-CN"}
	p.SetDevice(p.Device)
	if p.View.Picture.Theme != theme.Dark || p.View.Picture.Motion.Pace != 0 || text(p.Find("undo")) != "撤销" {
		t.Errorf("theme %s, pace %v, menu %q", p.View.Picture.Theme.Name, p.View.Picture.Motion.Pace, text(p.Find("undo")))
	}
	for setting, value := range map[string]string{"theme": "contrast", "motion": "fast", "language": "en", "arrows": "on", "vibrate": "on"} {
		p.Set(setting, value)
	}
	p = p.Reopen()
	p.Click("move-left", "move-down")
	if p.View.Preference != "en contrast" || p.View.Picture.Motion.Pace != 0.5 || len(p.Vibrations) != 1 || p.Number("moves") != 2 {
		t.Errorf("preference %q, pace %v, %d vibrations", p.View.Preference, p.View.Picture.Motion.Pace, len(p.Vibrations))
	}
}

func TestPracticeEditor(t *testing.T) {
	p := open(t, "")
	p.Click("menu", "open-practice", "practice-clear", "practice-play")
	p.Contains(p.Notice(), "empty")
	p.Fill("practice-text", "12")
	p.Contains(text(p.Find("practice-problem")), "not")
	p.Fill("practice-text", " A00000001\n")
	p.Fill("practice-rows", "2")
	p.Click("brush-131072", "cell-1")
	p.Click("practice-link", "practice-play")
	want := coretest.Grid("1024 131072 . / . . .")
	if linked := open(t, p.Link()); p.Board() != want || linked.Board() != want || strings.Contains(p.Notice(), "empty") {
		t.Errorf("got %v, and %v from %s", p.Board(), linked.Board(), p.Link())
	}
}
