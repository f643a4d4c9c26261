package review

import (
	"game2048/core"
	"game2048/core/review"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/session"
	"game2048/ui/words"
)

// A quiz puts mistakes on the board one after another, and asks for the better move.
type quiz struct {
	door.Env
	title         phrase.Phrase
	cards         []review.Card
	right, missed int // first answers so far
	index         int
	attempt
}

// An attempt is how the present card stands.
type attempt struct {
	step     *core.Step // the answer on the board, or nil
	revealed bool
	counted  bool // only the first answer counts, and asking to see it is a miss
}

func begin(env door.Env, title phrase.Phrase, cards []review.Card) {
	env.Session.Begin(&quiz{Env: env, title: title, cards: cards})
}

func (q *quiz) card() *review.Card { return &q.cards[q.index] }

func (q *quiz) Show() session.Exhibit {
	card := q.card()
	shown := session.Exhibit{Rules: card.Rules, Position: core.Position{Board: card.Board}}
	switch {
	case q.step != nil:
		shown.Position.Board, shown.Moves = q.step.After, 1
		shown.Marked = marksAfter(card.Reason(q.step.Direction), q.step.Direction)
	case q.revealed:
		shown.Hint, shown.Marked = &card.Better, card.Reason(card.Better).Cells
	}
	return shown
}

func (q *quiz) Move(d core.Direction) (core.Step, bool) {
	card := q.card()
	game, err := core.NewAt(card.Rules, uint64(q.Host.Now().UnixNano()), core.Position{Board: card.Board})
	if q.step != nil || err != nil || game.Move(d) != nil {
		return core.Step{}, false
	}
	q.step = new(game.Step(0))
	q.count(card.Right.Has(d))
	return *q.step, true
}

func (q *quiz) count(right bool) {
	if q.counted {
		return
	}
	q.counted = true
	if right {
		q.right++
	} else {
		q.missed++
	}
	record(q.Env, *q.card(), right)
}

func (q *quiz) Undo() {
	q.step = nil
	q.speak()
}

func (q *quiz) reveal() {
	q.count(false)
	q.revealed = true
	q.Undo()
}

func (q *quiz) next() {
	if q.index+1 < len(q.cards) {
		q.index, q.attempt = q.index+1, attempt{}
		q.speak()
		return
	}
	q.Games.Leave()
	result := q.Say("{} of {} right at the first try.", q.right, len(q.cards))
	if q.missed > 0 {
		result = words.Sentences(result, q.Say("Those that you missed come back tomorrow, under Learn."))
	}
	q.Inform(result)
}

func (q *quiz) speak() {
	w := q.Form().Words
	q.Announce(words.Sentences(q.Speech(w), w.Board(q.Show().Position.Board)))
}

func (q *quiz) Heading(f form.Form) (title, detail string) {
	return f.Say(q.title), f.Say("{} of {}", q.index+1, len(q.cards))
}

func (q *quiz) Speech(w words.Words) string {
	card := q.card()
	switch {
	case q.step != nil && card.Right.Has(q.step.Direction):
		return words.Sentences(w.Say("Correct!"), Why(w, card.Reason(q.step.Direction)))
	case q.step != nil:
		return words.Sentences(w.Say("Not this one."), Why(w, card.Reason(q.step.Direction)))
	case q.revealed:
		return words.Sentences(w.Say("The best move is {}.", w.Direction(card.Better)), Why(w, card.Reason(card.Better)))
	}
	return w.Say("Here you moved {}. Find a better move.", w.Direction(card.Worse))
}

func (q *quiz) Desk(f form.Form) []*m.Node {
	label, answered := phrase.Phrase("Next"), q.step != nil
	solved := answered && q.card().Right.Has(q.step.Direction)
	switch {
	case !q.counted:
		label = "Skip"
	case q.index+1 == len(q.cards):
		label = "Finish"
	}
	next := f.Button("mistake-next", label, q.next)
	if solved || q.revealed {
		next.Class("primary")
	}
	caption := form.Caption("", q.Speech(f.Words), "")
	if answered {
		caption.Set("data-answer", map[bool]string{true: "right", false: "wrong"}[solved])
	}
	return []*m.Node{
		caption, q.outcomes(f),
		form.Buttons(
			form.Enabled(f.Button("undo", "Try again", q.Undo), answered),
			f.Button("mistake-reveal", "Show answer", q.reveal), next).Named("mistake-buttons"),
	}
}

// outcomes sets the two moves side by side once the better one is known. It keeps its place before that.
func (q *quiz) outcomes(f form.Form) *m.Node {
	card, both := q.card(), m.El("div.outcomes").Named("outcomes")
	better := card.Better
	if q.step != nil && card.Right.Has(q.step.Direction) {
		better = q.step.Direction
	} else if q.step != nil || !q.revealed {
		return both
	}
	why := card.Reason(better)
	return both.Add(outcome(f, card.Board, why, card.Worse, "Played: {}", ""), outcome(f, card.Board, why, better, "Better: {}", ""))
}
