package review

import (
	"strconv"

	"game2048/core"
	"game2048/core/reason"
	"game2048/core/review"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/words"
)

// A panel shows a review: its progress, and then its report.
type panel struct {
	door.Env
	*subject
}

func (panel) Title() (string, phrase.Phrase) { return "review", "Review" }

func (p panel) Body(f form.Form) *m.Node {
	switch {
	case p.work != nil:
		return p.progress(f)
	case p.replay.Game.Len() == 0:
		return f.Paragraph("This game has no moves to review yet.")
	case p.report == nil || !p.report.Judged():
		return f.Paragraph("The coach cannot tell true chances for this game, so it grades none of its moves.")
	}
	end, key := p.replay.Game.At(p.report.Moves), p.report.KeyMoves()
	list := m.El("ol.key-moves").Named("key-moves")
	for _, fault := range key {
		list.Add(p.keyMove(f, fault))
	}
	return m.El("div",
		m.Text("p.story", story(f.Words, p.report, p.replay.Game)).Named("story"),
		form.Figures(
			f.Measure("accuracy", "Accuracy", strconv.Itoa(p.report.Accuracy), uint64(p.report.Accuracy)),
			f.Figure("Score", words.Grouped(end.Score)), f.Figure("Top tile", end.Board.Top().String())),
		m.If(len(key) > 0, form.Buttons(f.Primary("review-learn", "Learn from my mistakes", p.learn))),
		p.chart(f), p.stages(f),
		m.If(len(key) > 0, f.Heading("Moves that mattered")), list,
		f.Note("Chances are for best play from there on. A slip costs little of it, but makes the game much harder."),
	).Named("report")
}

func (p panel) progress(f form.Form) *m.Node {
	bar, toggle := f.Progress("Reviewing…", p.work.Progress()), phrase.Phrase("Cancel")
	if share, loading := p.CoachProgress(); !p.running {
		bar, toggle = f.Progress("Stopped at", p.work.Progress()), "Continue"
	} else if loading {
		bar = f.Progress("Loading the coach…", share)
	}
	return m.El("div", bar, form.Buttons(f.Button("review-toggle", toggle, func() { p.running = !p.running && p.work != nil }))).Named("review-progress")
}

// Graph is a report's chances, with a mark at each of these faults.
func Graph(report *review.Report, faults []review.Fault) (chart form.Chart) {
	for _, percent := range report.Graph {
		value := float32(percent) / 100
		if percent == review.NoChance {
			value = -1
		}
		chart.Values = append(chart.Values, value)
	}
	for _, fault := range faults {
		chart.Marks = append(chart.Marks, float64(fault.Move)/float64(report.Moves))
	}
	return chart
}

func (p panel) chart(f form.Form) *m.Node {
	chart := Graph(p.report, p.report.KeyMoves())
	chart.Caption = f.Say("Chance of the next big tile")
	if len(p.report.Stages) == 1 {
		chart.Caption = f.Say("Chance of {}", p.report.Stages[0].Target)
	}
	chart.Scale, chart.From, chart.To = [3]string{"0%", "50%", "100%"}, f.Say("Start"), f.Say("Move {}", words.Grouped(p.report.Moves))
	return m.El("section", m.Text("h3", chart.Caption), chart.Node())
}

func (p panel) stages(f form.Form) *m.Node {
	rows := [][]string{{f.Say("Playing for"), f.Say("Moves"), f.Say("Accuracy")}}
	rated := 0
	for _, stage := range p.report.Stages {
		if stage.Target != 0 {
			rated += stage.Moves
			rows = append(rows, []string{stage.Target.String(), words.Grouped(stage.Moves), strconv.Itoa(stage.Accuracy)})
		}
	}
	unrated := m.If(rated < p.report.Moves, f.Note("Moves are not rated once their target is out of reach."))
	return m.If(len(rows) > 2, m.El("section", f.Heading("Stages"), form.Table(rows...), unrated).Named("stages"))
}

func (p panel) keyMove(f form.Form, fault review.Fault) *m.Node {
	game, number := p.replay.Game, strconv.Itoa(fault.Move+1)
	why, id := fault.Reason(game), "key-"+number
	show := func() {
		p.Close()
		p.Session.Seek(fault.Move)
		p.Announce(comment(f.Words, fault, game).Text)
	}
	var played, better string
	if showsChances(fault, why) {
		played = f.Say("{}% chance of {}", fault.Chance, fault.Target)
		better = f.Say("{}% chance of {}", fault.BetterChance, fault.Target)
	}
	board := game.At(fault.Move).Board
	return m.El("li",
		m.El("div.verdict",
			m.Text("b", f.Say("Move {}: {}", words.Grouped(fault.Move+1), gradeNames[fault.Grade])).Named(id),
			f.Button(id+"-show", "Show", show).Set("aria-describedby", id)),
		m.Text("p", Correction(f.Words, why)),
		m.El("div.outcomes",
			outcome(f, board, why, fault.Played, "Played: {}", played),
			outcome(f, board, why, fault.Better, "Better: {}", better)),
	).Set("data-move", number).Set("data-reason", why.Kind.String())
}

// showsChances reports whether a fault's two chances differ, and agree with its reason.
// They are estimates, and a reason's chance of losing is exact.
func showsChances(fault review.Fault, why reason.Reason) bool {
	losing := why.Kind == reason.LosesAtOnce || why.Kind == reason.LosesSoon
	return fault.Chance != fault.BetterChance && (!losing || float64(fault.Chance) <= 101-100*why.Chance)
}

// outcome is what a move makes of a board before a tile appears, with the reason's tiles marked if it is about that move.
func outcome(f form.Form, board core.Board, why reason.Reason, d core.Direction, label phrase.Phrase, detail string) *m.Node {
	board.Slide(d)
	return m.El("figure",
		m.El("figcaption", form.Arrow(d).Node(), m.Text("span", f.Say(label, f.Direction(d)))),
		f.MiniBoard(board, marksAfter(why, d)),
		m.If(detail != "", m.Text("small", detail)))
}

func marksAfter(why reason.Reason, d core.Direction) uint64 {
	if why.Subject() != d {
		return 0
	}
	return why.After
}

func (p panel) learn() {
	var cards []review.Card
	for _, fault := range p.report.KeyMoves() {
		cards = append(cards, fault.Card(p.replay.Game))
	}
	begin(p.Env, "My mistakes", cards)
}
