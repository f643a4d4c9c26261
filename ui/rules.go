package ui

import (
	"slices"
	"strconv"

	"game2048/core"
	"game2048/core/save"
	m "game2048/ui/markup"
)

var presetSizes = []core.Size{{Rows: 4, Cols: 4}, {Rows: 3, Cols: 3}, {Rows: 5, Cols: 5}, {Rows: 6, Cols: 6}, {Rows: 3, Cols: 4}, {Rows: 2, Cols: 4}}

func (a *App) openRules() {
	a.openPanel("rules", "New game", func() *m.Node {
		cards := m.El("div.cards")
		add := func(id string, rules core.Rules) {
			title, detail := a.rulesName(rules), a.say("Goal %v", rules.Goal)
			if rules == classic {
				title = a.say("Classic %s", title)
			}
			if e := a.inProgress(rules); e != nil && !e.Untouched() {
				detail = a.say("Continue at %s", grouped(e.Score))
			}
			cards.Add(card(id, title, detail, func() { a.playBy(rules) }))
		}
		for _, size := range presetSizes {
			add("preset-"+size.String(), core.Classic(size))
		}
		for _, slot := range a.library.Slots() {
			preset := slot.Rules == core.Classic(slot.Rules.Size) && slices.Contains(presetSizes, slot.Rules.Size)
			if slot.Origin == save.Own && !preset && a.inProgress(slot.Rules) != nil {
				add("rules-"+slot.Rules.String(), slot.Rules)
			}
		}
		cards.Add(card("open-custom", a.say("Custom rules…"), a.say("Any size to 8×8"), a.openCustomRules),
			card("open-daily", a.say("Daily game"), a.today().String(), a.openDaily))
		return m.El("div", cards, a.note("Each rule set keeps its own game and its own records, so trying another loses nothing."))
	})
}

func (a *App) openCustomRules() {
	rules := a.game.Rules
	sized := rules.Size
	flag := func(b *bool) func(string) { return func(value string) { *b = value == m.Checked } }
	resized := func() {
		if rules.Goal == core.Classic(sized).Goal {
			rules.Goal = core.Classic(rules.Size).Goal
		}
		sized = rules.Size
	}
	a.openPanel("custom", "Custom rules", func() *m.Node {
		rules.Goal = min(rules.Goal, rules.MaxGoal())
		begun := a.inProgress(rules)
		return m.El("div",
			m.El("div.fields", a.sizeFields("rules", &rules.Size, resized)...).Add(
				a.field("Chance of a 4", numberList("rules-fours", &rules.FourPercent, core.FourPercents, func(n int) string { return strconv.Itoa(n) + "%" })),
				a.field("Goal tile", numberList("rules-goal", &rules.Goal, span(core.MinGoal, rules.MaxGoal()), core.Tile.String)),
				a.toggle("rules-stop", "Stop at the goal", rules.StopAtGoal, flag(&rules.StopAtGoal)),
				a.toggle("rules-tenfold", "Points ×10", rules.Tenfold, flag(&rules.Tenfold)),
				a.toggle("rules-no-undo", "No undo", rules.NoUndo, flag(&rules.NoUndo)),
			),
			m.El("div.buttons",
				m.If(begun != nil && !begun.Untouched(), a.button("rules-resume", "Continue its game", func() { a.playBy(rules) })),
				a.primary("rules-start", "Start", func() { a.deal(rules) })),
		)
	})
}
