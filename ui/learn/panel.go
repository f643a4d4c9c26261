package learn

import (
	"slices"
	"strconv"

	"game2048/core/drill"
	"game2048/core/lesson"
	"game2048/core/puzzle"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/review"
	"game2048/ui/words"
)

// panel is the one way in to everything that teaches.
type panel struct {
	*Room
	course []lesson.Lesson
	sets   []puzzle.Set
}

func (*panel) Title() (string, phrase.Phrase) { return "learn", "Learn" }

func (p *panel) Body(f form.Form) *m.Node {
	return m.El("div",
		m.El("div.choices", p.dailyCard(f)),
		f.Heading("Lessons"), p.lessons(f),
		f.Heading("Puzzles: make the tile"), p.puzzles(f, puzzle.Make, "puzzles-make-"),
		f.Heading("Puzzles: survive"), p.puzzles(f, puzzle.Survive, "puzzles-survive-"),
		f.Heading("With the coach"), p.coached(f))
}

func (p *panel) dailyCard(f form.Form) *m.Node {
	today, results := p.env.Today(), puzzle.ResultsIn(p.env.Library)
	result, daily := results.On(today), puzzle.Daily(today)
	detail := f.Say("Make {} in {} moves", daily.Tile, daily.Moves)
	if result.Solved {
		detail = f.Say("Solved") + " " + result.Emoji()
	}
	streak := results.Streak(today)
	if streak > 0 {
		detail += words.Dot + f.Say("Streak: {}", streak)
	}
	card := form.Card("puzzle-daily", form.Calendar, f.Say("Daily puzzle"), detail, func() { p.OpenPuzzle(today) })
	if !result.Solved {
		card.Class("primary")
	}
	return card
}

func (p *panel) lessons(f form.Form) *m.Node {
	cards := m.El("div.cards").Class("lessons")
	for i, l := range p.course {
		title, _ := lessonWords(l.Name)
		card := form.Card("lesson-"+l.Name, "", f.Say(title), "", func() { beginLesson(p.env, p.course, i) })
		badge := m.Text("i", strconv.Itoa(i+1))
		if l.Finished(p.env.Library) {
			badge = m.El("i.done", form.Check.Node()).Set("role", "img").Set("aria-label", f.Say("Finished"))
		}
		card.Children = slices.Insert(card.Children, 0, badge)
		cards.Add(card)
	}
	return cards
}

// puzzles has a button for each set of a kind, which begins the first that is not solved.
func (p *panel) puzzles(f form.Form, kind puzzle.Kind, idPrefix string) *m.Node {
	row, solved := m.El("div.levels"), puzzle.SolvedIn(p.env.Library)
	for _, set := range p.sets {
		if set[0].Kind != kind {
			continue
		}
		count := len(set) - len(slices.DeleteFunc(slices.Clone(set), solved))
		button := level(idPrefix+strconv.Itoa(set[0].Moves), f.Say("{} moves", set[0].Moves), f.Say("{} of {}", count, len(set)),
			func() { beginGraded(p.env, set, nextUnsolved(set, -1, solved)) })
		row.Add(button.SetIf(count == len(set), "data-done", ""))
	}
	return row
}

func (p *panel) coached(f form.Form) *m.Node {
	guide := f.Say("The coach stops you only at a costly move")
	if p.guided() {
		guide = f.Say("On. Press to turn it off")
	}
	mistakes := f.Say("None is due today")
	due, _ := review.Waiting(p.env)
	if len(due) > 0 {
		mistakes = f.Say("To try now: {}", len(due))
	}
	return m.El("div.choices",
		form.Card("learn-guide", form.Bulb, f.Say("Guided play"), guide, func() { p.env.Visit(door.Guide) }),
		form.Card("learn-mistakes", form.Again, f.Say("Mistakes to relearn"), mistakes, func() { p.env.Visit(door.Relearn) }),
		form.Card("learn-drills", form.Target, f.Say("Endgame drills"), f.Say("L3, 442 and more, for experts"), func() { p.env.Open(drillsPanel{p.env}) }))
}

// level is a small button for one step of a range, with how the player has done there.
func level(id, name, progress string, press func()) *m.Node {
	return form.Pressable(m.El("button", m.Text("span", name), m.Text("small", progress)), id, press)
}

// drillsPanel lists the formations, each with its endgames.
type drillsPanel struct{ env door.Env }

func (drillsPanel) Title() (string, phrase.Phrase) { return "drills", "Endgame drills" }

func (p drillsPanel) Body(f form.Form) *m.Node {
	body := m.El("div", f.Paragraph("Build the tile in the free cells, then merge the whole chain. The coach rates every move."))
	for _, formation := range drill.Formations {
		drills, row := formation.Drills(), m.El("div.levels")
		for _, d := range drills {
			best, won := d.Best(p.env.Library)
			progress := "→ " + d.Goal().String()
			if won {
				progress = f.Say("Solved")
			}
			if best > 0 {
				progress = f.Say("Best {}%", best)
			}
			button := level("drill-"+d.String(), d.Build.String(), progress, func() { beginDrill(p.env, d) })
			row.Add(button.SetIf(won, "data-done", ""))
		}
		body.Add(m.El("section.formation", m.Text("h3", formation.Name), f.MiniBoard(drills[0].Board(), 0), row).
			Set("aria-label", formation.Name))
	}
	return body
}
