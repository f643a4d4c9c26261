package screen

import (
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	"game2048/ui/input"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/poster"
	"game2048/ui/session"
	"game2048/ui/words"
)

// result is the card of a win or of the end. It stands clear of the board.
func (s *Screen) result() *m.Node {
	top, score, best := s.shown.Position.Board.Top(), s.shown.Position.Score, s.best()
	won, over := s.Session.MadeGoal(), s.shown.State == session.Over
	record := s.game.CountsForBest() && score == best && score > 0
	var heading phrase.Phrase = "Game over"
	switch {
	case won && over:
		heading = "You win! Game over"
	case won:
		heading = "You win!"
	case record && s.game.Origin == save.Daily:
		heading = "Best daily yet!"
	case record:
		heading = "Your best yet!"
	}
	detail := s.f.Say("{} points", words.Grouped(score))
	switch {
	case s.Caption != "":
		detail = s.Caption
	case record && !won:
		detail = s.f.Say("Game over") + words.Dot + detail
	case record:
		detail += words.Dot + s.f.Say("your best yet")
	case over && s.game.CountsForBest() && score < best:
		detail += words.Dot + s.f.Say("{} short of your best", words.Grouped(best-score))
	}
	card := m.El("div.result",
		m.El("div", s.f.Tile("span", top), m.El("div", m.Text("h2", s.f.Say(heading)), m.Text("p", detail).Named("message"))),
		s.resultButtons()).Named("result-" + string(s.shown.State))
	if won || record {
		card.Class("golden")
	}
	return card
}

func (s *Screen) resultButtons() *m.Node {
	share := s.f.Button("share-result", "Share", func() { s.Host.Share(poster.Result(s.Env, s.game)) })
	review := s.f.Button("review", "Review", s.visiting(door.Review))
	if s.shown.State == session.Won {
		return form.Buttons(s.f.Primary("continue", "Keep going", s.doing(input.KeepGoing)), share)
	}
	next := s.f.Button("new", "Play again", s.doing(input.NewGame))
	if s.Games.LeadsBack() {
		next = s.f.Button("new", "My game", s.doing(input.NewGame)).Set("data-control", "my-game")
	}
	if s.game.Origin == save.Daily {
		return form.Buttons(next, review, share.Class("primary"))
	}
	return form.Buttons(next.Class("primary"), review, share)
}
