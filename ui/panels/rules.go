package panels

import (
	"slices"
	"strconv"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/words"
)

var presetSizes = []core.Size{{Rows: 4, Cols: 4}, {Rows: 3, Cols: 3}, {Rows: 5, Cols: 5}, {Rows: 6, Cols: 6}, {Rows: 3, Cols: 4}, {Rows: 2, Cols: 4}}

// Rules offers the preset sizes, and any other rules that have a game in progress.
type Rules struct{ door.Env }

// Title implements door.Panel.
func (Rules) Title() (string, phrase.Phrase) { return "rules", "New game" }

// Body implements door.Panel.
func (p Rules) Body(f form.Form) *m.Node {
	cards := m.El("div.cards")
	add := func(id string, rules core.Rules) {
		detail := f.Say("Goal {}", rules.Goal)
		if e := p.Games.InProgress(rules); e != nil {
			detail = f.Say("Continue at {}", words.Grouped(e.Score))
		}
		cards.Add(form.Card(id, form.Lattice(rules.Size), f.Rules(rules), detail, func() { p.Games.PlayBy(rules) }))
	}
	for _, size := range presetSizes {
		add("preset-"+size.String(), core.Classic(size))
	}
	for _, slot := range p.Library.Slots() {
		preset := slot.Rules == core.Classic(slot.Rules.Size) && slices.Contains(presetSizes, slot.Rules.Size)
		if slot.Origin == save.Own && !preset && p.Games.InProgress(slot.Rules) != nil {
			add("rules-"+slot.Rules.String(), slot.Rules)
		}
	}
	cards.Add(
		form.Card("open-custom", form.Sliders, f.Say("Custom rules…"), f.Say("Any size to 8×8"), func() { p.Open(&customRules{p.Env, p.Session.Game().Rules}) }),
		form.Card("open-daily", form.Calendar, f.Say("Daily game"), f.Say("The same for all"), func() { p.Visit(door.Daily) }))
	return m.El("div", cards, f.Note("Each rule set keeps its own game and its own records, so trying another loses nothing."))
}

type customRules struct {
	door.Env
	rules core.Rules
}

func (*customRules) Title() (string, phrase.Phrase) { return "custom", "Custom rules" }

// resize lets a goal that was not chosen follow the size.
func (p *customRules) resize(size core.Size) {
	if p.rules.Goal == core.Classic(p.rules.Size).Goal {
		p.rules.Goal = core.Classic(size).Goal
	}
	p.rules.Size = size
}

func (p *customRules) Body(f form.Form) *m.Node {
	rules := &p.rules
	rules.Goal = min(rules.Goal, rules.MaxGoal())
	flag := func(id string, label phrase.Phrase, value *bool) *m.Node {
		return f.Toggle(id, label, *value, func(on bool) { *value = on })
	}
	return m.El("div",
		m.El("div.fields",
			f.Size("rules", rules.Size, p.resize),
			f.Number("rules-fours", "Chance of a 4", rules.FourPercent, core.FourPercents,
				func(n int) string { return strconv.Itoa(n) + "%" }, func(n int) { rules.FourPercent = n }),
			f.Number("rules-goal", "Goal tile", int(rules.Goal), form.Span(int(core.MinGoal), int(rules.MaxGoal())),
				func(n int) string { return core.Tile(n).String() }, func(n int) { rules.Goal = core.Tile(n) }),
			flag("rules-stop", "Stop at the goal", &rules.StopAtGoal),
			flag("rules-tenfold", "Points ×10", &rules.Tenfold),
			flag("rules-no-undo", "No undo", &rules.NoUndo)),
		form.Buttons(
			m.If(p.Games.InProgress(*rules) != nil, f.Button("rules-resume", "Continue its game", func() { p.Games.PlayBy(*rules) })),
			f.Primary("rules-start", "Start", func() { p.Games.Deal(*rules) })))
}
