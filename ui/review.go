package ui

import (
	"strconv"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/save"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// keyMoves is the number of moves that a review singles out.
const keyMoves = 5

var gradeNames = map[coach.Grade]phrase.Phrase{
	coach.Best: "Best move", coach.Good: "Good move", coach.Inaccuracy: "Inaccuracy", coach.Mistake: "Mistake", coach.Blunder: "Blunder",
}

func (a *App) reviewGame(r *save.Record) {
	a.watch(r)
	a.openReview()
}

func (a *App) startReview() {
	if r := a.replay; r != nil {
		if r.review == nil {
			r.review = coach.NewReview(r.Game)
		}
		r.reviewing = r.review.Progress() < 1
	}
}

func (a *App) openReview() {
	r := a.replay
	if a.coachBarred(&r.Entry) {
		return
	}
	if r.review == nil {
		a.startReview()
	}
	a.openPanel("review", "Review", func() *m.Node {
		moves, list := r.review.KeyMoves(keyMoves), m.El("ul.games")
		var marks []float64
		for i, move := range moves {
			marks = append(marks, float64(move.Move)/float64(r.Game.Len()))
			list.Add(a.keyMove("key-"+strconv.Itoa(i), r, move))
		}
		accuracy := "–"
		if r.review.Progress() > 0 {
			accuracy = percent(r.review.Accuracy())
		}
		end := r.Game.At(r.Game.Len())
		return m.El("div",
			figures(a.say("Accuracy"), accuracy, a.say("Score"), grouped(end.Score), a.say("Top tile"), end.Board.Top().String()).Named("review-figures"),
			a.reviewProgress(r),
			a.heading("Outlook"),
			lineChart(a.say("Outlook"), a.say("Start"), a.say("Move %s", grouped(r.Game.Len())), r.review.Outlook(min(chartPoints, r.Game.Len())), marks),
			a.heading("Moves that mattered"),
			list.Named("key-moves"),
			m.If(len(moves) == 0, a.note("No costly move found.")),
			a.note("Each move is compared with the coach’s best from the same board, so luck is not graded."))
	})
}

func (a *App) reviewProgress(r *replay) *m.Node {
	row := m.El("div.working").Named("review-progress")
	switch done := r.review.Progress(); {
	case r.reviewing && a.coach.phase == coachLoading:
		row.Add(a.progress("Loading the coach…", a.coach.loaded), a.button("review-toggle", "Cancel", func() { r.reviewing = false }))
	case r.reviewing:
		row.Add(a.progress("Reviewing…", done), a.button("review-toggle", "Cancel", func() { r.reviewing = false }))
	case done < 1:
		row.Add(a.progress("Stopped at", done), a.button("review-toggle", "Continue", a.startReview))
	}
	return row
}

func (a *App) keyMove(id string, r *replay, move coach.Verdict) *m.Node {
	position := r.Game.At(move.Move)
	board := m.El("div.mini").Set("style", "--columns:"+strconv.Itoa(position.Board.Cols)).
		Set("data-arrow", [4]string{"↑", "→", "↓", "←"}[move.Better]).Set("aria-hidden", "true")
	for _, tile := range position.Board.Tiles() {
		cell := m.El("span.tile")
		if tile != 0 {
			cell.Text = tile.String()
		}
		board.Add(a.painted(cell, tile))
	}
	show := func() {
		a.closePanels()
		a.seek(move.Move)
		a.announce(a.verdictText(move))
	}
	return m.El("li", board,
		m.El("div", m.Text("b", a.say("Move %s", grouped(move.Move+1))), m.Text("p", a.verdictText(move))).Named(id),
		m.El("div.buttons",
			a.button(id+"-show", "Show", show).Set("aria-describedby", id),
			a.primary(id+"-retry", "Try again from here", func() { a.practise(r.Rules, position) }).Set("aria-describedby", id)))
}

func (a *App) verdictText(v coach.Verdict) string {
	if v.Better == v.Played {
		return a.say("%s: %s.", a.say(gradeNames[v.Grade]), a.direction(v.Played))
	}
	return a.say("%s: %s was played, and %s was better.", a.say(gradeNames[v.Grade]), a.direction(v.Played), a.direction(v.Better))
}

// commentary is what a replay says of the move about to be played, and the better one to point out.
func (a *App) commentary() (caption string, better *core.Direction) {
	r := a.replay
	if r.review != nil && a.canRedo() {
		if verdict, known := r.review.Verdict(r.Game.Cursor()); known {
			if verdict.Grade >= coach.Inaccuracy {
				better = &verdict.Better
			}
			return a.verdictText(verdict), better
		}
	}
	return a.say("Move %s of %s", grouped(r.Game.Cursor()), grouped(r.Game.Len())), nil
}
