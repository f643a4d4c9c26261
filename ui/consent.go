package ui

import (
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// withConsent lets the coach help. Where that would cost a long game its
// standing, it asks first, so that a slip of the thumb cannot.
func (a *App) withConsent(costly bool, cost phrase.Phrase, help func()) {
	const long = 300 // moves
	game := a.game
	if !costly || game.Moves < long {
		help()
		return
	}
	answer := func(first func()) func() {
		return func() {
			// Another tab may have moved on while the question stood.
			if a.closePanels(); a.game == game {
				first()
				help()
			}
		}
	}
	a.openPanel("consent", "Use the coach?", func() *m.Node {
		return m.El("div", m.Text("p", a.say(cost)), m.El("div.buttons",
			a.button("consent-no", "Cancel", a.closePanels),
			a.button("consent-yes", "Use it here", answer(func() {})),
			a.primary("consent-copy", "Use it on a practice copy", answer(func() { a.practise(game.Rules, game.Game.Now()) }))))
	})
}
