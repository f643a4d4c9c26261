package screen

import (
	"game2048/core/coach"
	"game2048/ui/advisor"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/review"
	"game2048/ui/words"
)

// Why gives the reason for the coach's move in a sentence.
func Why(w words.Words, opinion *advisor.Opinion) string {
	switch {
	case opinion.Target != 0 && opinion.Chances[opinion.Best()] == 0:
		return w.Say("No move can still make {}.", opinion.Target)
	case opinion.Target != 0 && opinion.AboutEqual():
		return words.Sentences(w.Say("All moves are about equal."), review.Aside(w, opinion.Reason))
	}
	return review.Why(w, opinion.Reason)
}

// Warned says what a costly move gave away, and why.
func Warned(w words.Words, warning *advisor.Warning) string {
	played, best := warning.Chances[warning.Direction], warning.Chances[warning.Best()]
	if words.Chance(played) == words.Chance(best) {
		return words.Sentences(w.Say("That was risky."), review.Correction(w, warning.Reason))
	}
	return words.Sentences(review.Correction(w, warning.Reason),
		w.Say("Chance of {}: {}, not {}.", warning.Target, words.Chance(played), words.Chance(best)))
}

func (s *Screen) warningText() string { return Warned(s.f.Words, s.Advisor.Warning()) }

// adviceText is what the coach has to say of the board, or "".
func (s *Screen) adviceText() string {
	if opinion := s.Advisor.Opinion(); opinion != nil {
		return words.Sentences(s.f.Say("Hint: move {}.", s.f.Direction(opinion.Best())), Why(s.f.Words, opinion))
	}
	if share, loading := s.CoachProgress(); loading && s.Advisor.Waiting() {
		return s.f.Say("Loading the coach…") + " " + words.Percent(share)
	}
	return ""
}

// chances is the row of the four, or nil. It keeps its place while live analysis waits for an answer.
func (s *Screen) chances() *m.Node {
	opinion := s.Advisor.Opinion()
	known := opinion != nil && opinion.Target != 0
	if !known && !(s.Advisor.Analysing() && coach.Graded(s.shown.Rules)) {
		return nil
	}
	target := coach.Target(s.shown.Position.Board, s.shown.Rules.Goal)
	row := m.El("div.chances", m.Text("small", s.f.Say("Chance of {}", target))).Named("chances")
	for _, d := range form.RowOfDirections {
		selector, text := "span.blocked", "–"
		if known && opinion.Legal(d) {
			selector, text = "span", words.Chance(opinion.Chances[d])
		}
		if known && d == opinion.Best() {
			selector = "span.best"
		}
		row.Add(m.El(selector, form.Arrow(d).Node(), m.Text("span.unseen", s.f.Direction(d)), m.Text("span", text)))
	}
	return row
}
