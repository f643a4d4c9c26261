package review

import (
	"slices"
	"time"

	"game2048/core/review"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/work"
)

// recentGames is the number of reviews in which a habit is looked for, so that one that is cured fades.
const recentGames = 10

var habitWords = [review.Habits]struct{ name, cure phrase.Phrase }{
	review.Corner:   {"Losing the corner", "Keep the largest tile in its corner, and leave yourself a move that does not lift it."},
	review.HomeRow:  {"A loose home row", "Fill the row of the largest tile, so that sideways moves cannot shift it."},
	review.Order:    {"Small tiles among big ones", "Keep big tiles together and in order, with small ones on the open side."},
	review.Merging:  {"Missing chains", "Before each move, look for equal tiles that it could line up."},
	review.Crowding: {"Running out of room", "On a crowded board, slow down and check that a move leaves a merge."},
}

// Records is the review's part of the Records panel, or nil.
func (r *Room) Records(f form.Form, slot save.Slot) *m.Node {
	var summaries []review.Summary
	var started []time.Time
	for _, kept := range r.env.Library.Summaries(slot) {
		summary, err := review.DecodeSummary(kept.Data)
		if err == nil && !kept.Marks.Autoplay {
			summaries, started = append(summaries, summary), append(started, kept.Started)
		}
	}
	if len(summaries) == 0 {
		return nil
	}
	section := m.El("section", f.Heading("Accuracy over time"), accuracyChart(f, summaries)).Named("records-accuracy")
	recent := max(len(summaries)-recentGames, 0)
	habit, faults := review.Costliest(summaries[recent:])
	if habit == review.NoHabit {
		return section
	}
	drill := func() { r.env.Run(work.Once("Opening…", func() { r.drill(habit, slot, started[recent:]) })) }
	return section.Add(
		f.Heading("Most costly habit"),
		m.El("div.habit",
			m.Text("b", f.Say(habitWords[habit].name)),
			m.Text("small", f.Say("Times in your recent reviews: {}", faults)),
			f.Paragraph(habitWords[habit].cure),
			form.Buttons(f.Primary("habit-drill", "Drill it", drill)),
		).Named("habit").Set("data-habit", habit.String()))
}

// accuracyChart draws the latest games, as many as a chart can show.
func accuracyChart(f form.Form, summaries []review.Summary) *m.Node {
	first := max(len(summaries)-form.ChartPoints, 0)
	chart := form.Chart{Scale: [3]string{"0", "50", "100"}, Caption: f.Say("Accuracy over time. Latest: {}.", summaries[len(summaries)-1].Accuracy)}
	for _, summary := range summaries[first:] {
		chart.Values = append(chart.Values, float32(summary.Accuracy)/100)
	}
	if len(summaries) > 1 {
		chart.From, chart.To = f.Say("Review {}", first+1), f.Say("Review {}", len(summaries))
	}
	return chart.Node()
}

// drill asks about the habit's faults in the games begun at these times, the latest
// game first. If those have been deleted, it leads to the lessons.
func (r *Room) drill(habit review.Habit, slot save.Slot, started []time.Time) {
	var cards []review.Card
	for _, e := range r.env.Library.History() {
		if len(cards) < sitting && e.Slot == slot && slices.ContainsFunc(started, e.Started.Equal) {
			cards = append(cards, r.cardsOf(habit, e.Ref)...)
		}
	}
	if len(cards) == 0 {
		r.env.Visit(door.Learn)
		return
	}
	begin(r.env, habitWords[habit].name, cards[:min(len(cards), sitting)])
}

// cardsOf lists a game's faults of one habit, but none that follows right on another.
func (r *Room) cardsOf(habit review.Habit, ref save.Ref) (cards []review.Card) {
	const apart = 5 // moves
	record := r.env.Games.Load(ref)
	if record == nil {
		return nil
	}
	played := save.Record{Entry: record.Entry, Game: record.Game.Played()}
	report, err := review.DecodeReport(r.env.Library.Review(&played), played.Game)
	if err != nil {
		return nil
	}
	next := 0
	for _, fault := range report.Faults {
		if review.HabitOf(fault.Kind) == habit && fault.Move >= next {
			cards, next = append(cards, fault.Card(played.Game)), fault.Move+apart
		}
	}
	return cards
}
