package learn

import (
	"strconv"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/drill"
	"game2048/core/reason"
	"game2048/core/review"
	"game2048/ui/coachlink"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	uireview "game2048/ui/review"
	"game2048/ui/session"
	"game2048/ui/words"
)

// A run is a drill on the board. Moves never wait for the coach: it is asked about
// each position in turn, and a move is judged once its position has been answered.
type run struct {
	env   door.Env
	drill drill.Drill
	game  *core.Game

	advice    *coach.Advice // for the position after the judged moves, once it has come
	judged    int
	abandoned bool
	match     drill.Match
	missedAt  int // the latest miss, counted from 1
	missedWhy reason.Reason
}

func beginDrill(env door.Env, d drill.Drill) {
	env.Session.Begin(&run{env: env, drill: d, game: d.Deal(env.Host.Random())})
}

func (r *run) Show() session.Exhibit {
	shown := session.Exhibit{Rules: r.game.Rules(), Position: r.game.Now(), Moves: r.game.Cursor(), Won: r.game.Won()}
	if r.game.Over() {
		shown.State = session.Over
	}
	return shown
}

func (r *run) Move(d core.Direction) (core.Step, bool) {
	if r.game.Move(d) != nil {
		return core.Step{}, false
	}
	if r.game.Won() { // at once, since the coach may never catch up
		r.drill.KeepWin(r.env.Library, 0)
	}
	r.judge()
	return r.game.Step(r.game.Cursor() - 1), true
}

func (r *run) Undo() { r.env.Announce(r.env.Say("This game is played without undo.")) }

func (r *run) Request() coachlink.Request {
	if r.abandoned || r.advice != nil || r.settled() {
		return coachlink.Request{}
	}
	rules := r.game.Rules()
	return coachlink.Request{
		Question: coach.Question{Level: coach.Strong, FourPercent: rules.FourPercent, Goal: rules.Goal, Boards: []core.Board{r.game.At(r.judged).Board}},
		Answer:   r.receive,
	}
}

func (r *run) Abandon() (retry func()) {
	r.abandoned = true
	return r.resume
}

func (r *run) resume() { r.abandoned = false }

// receive speaks up if the answer is news about a move already played.
func (r *run) receive(answer []coach.Advice) {
	before := r.missedAt
	r.advice = &answer[0]
	r.judge()
	if (r.missedAt != before || r.settled()) && r.env.Session.Exercise() == r {
		r.env.Announce(r.text(r.env.Form().Words))
	}
}

// settled reports whether the drill is over and every move has been judged.
func (r *run) settled() bool { return r.judged == r.game.Cursor() && r.game.Over() }

// judge rates the next move, if it has been played and its advice has come.
func (r *run) judge() {
	if r.advice == nil || r.judged == r.game.Cursor() {
		return
	}
	advice, board, played := *r.advice, r.game.At(r.judged).Board, r.game.Direction(r.judged)
	r.advice = nil
	r.judged++
	if r.match.Add(advice, played) {
		card := review.Missed(r.game.Rules(), board, advice.Best(), played, review.Day(r.env.Today()))
		card.Right = review.RightAnswers(advice)
		uireview.Keep(r.env, card)
		r.missedAt, r.missedWhy = r.judged, card.Reason(played)
	}
	if r.settled() && r.game.Won() && r.match.Moves == r.judged {
		r.drill.KeepWin(r.env.Library, r.match.Rate())
	}
}

func (r *run) Heading(f form.Form) (title, detail string) {
	return f.Say("Drill {}", r.drill), f.Say("Make {}", r.drill.Goal())
}

func (r *run) text(w words.Words) string {
	const lingers = 5 // moves for which a miss stays in view
	switch {
	case r.game.Over():
		return r.outcome(w)
	case r.missedAt > 0 && r.judged-r.missedAt < lingers:
		return w.Say("Move {}: {}", r.missedAt, uireview.Correction(w, r.missedWhy))
	}
	return w.Say("Build {}, then merge the chain into {}.", r.drill.Build, r.drill.Goal())
}

func (r *run) outcome(w words.Words) string {
	text := w.Say("No move is left.")
	if r.game.Won() {
		text = w.Say("You made {}!", r.drill.Goal())
	}
	if r.settled() && r.match.Moves > 0 {
		text = words.Sentences(text, w.Say("Match rate: {}%.", r.match.Rate()))
	}
	if r.match.Misses > 0 {
		text = words.Sentences(text, w.Say("Your misses come back tomorrow."))
	}
	return text
}

func (r *run) Desk(f form.Form) []*m.Node {
	caption := form.Caption("", r.text(f.Words), "")
	share, loading := r.env.CoachProgress()
	switch {
	case r.game.Won():
		caption.Class("solved")
	case r.abandoned && !r.game.Over():
		caption = form.Caption("", "", f.Say("The coach is away, so your moves are not being rated."))
	case loading:
		caption = form.Caption("", "", f.Say("Loading the coach…")+" "+words.Percent(share))
	}
	rate := f.Figure("Match rate", "–")
	if r.match.Moves > 0 {
		rate = f.Measure("match-rate", "Match rate", strconv.Itoa(r.match.Rate())+"%", uint64(r.match.Rate()))
	}
	figures := form.Figures(rate,
		f.Measure("drill-combo", "Combo", strconv.Itoa(r.match.Combo), uint64(r.match.Combo)),
		f.Measure("drill-misses", "Misses", strconv.Itoa(r.match.Misses), uint64(r.match.Misses)))
	again := f.Tool("new", form.Again, "New position", func() { beginDrill(r.env, r.drill) })
	retry := m.If(r.abandoned, f.Tool("drill-coach", form.Bulb, "Call the coach", r.resume))
	return []*m.Node{caption, figures.Class("match"), form.Toolbar(again, retry, learnTool(r.env, f))}
}

// Speech keeps quiet about moves that went well.
func (r *run) Speech(w words.Words) string {
	if r.game.Cursor() == r.missedAt || r.game.Over() {
		return r.text(w)
	}
	return ""
}
