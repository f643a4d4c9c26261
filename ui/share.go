package ui

import (
	"game2048/core"
	"game2048/core/exchange"
	m "game2048/ui/markup"
)

func (a *App) openShare() {
	a.openPanel("share", "Share", func() *m.Node {
		game := a.onBoard()
		whole := game.Played
		if a.replay != nil {
			whole = func() *core.Game { return game }
		}
		link := func() string { return a.device.Address + exchange.GameLink(whole()) }
		return m.El("div.choices",
			card("share-game", a.say("Share this game"), a.say("A link that holds every move. No server sees it."), func() { a.host.Share(link()) }),
			card("copy-game", a.say("Copy its link"), "", func() { a.host.Copy(link()) }),
			card("copy-position", a.say("Copy a link to this position"), "", func() { a.copyPosition(game.Now().Board, game.Rules().FourPercent) }),
			card("export-verse", a.say("Save a 2048verse replay"), a.say("A .vrs file"), func() { a.exportVerse(whole()) }))
	})
}

func (a *App) copyPosition(board core.Board, fourPercent int) {
	fragment, err := exchange.PositionLink(board, fourPercent)
	if err != nil {
		a.complain(a.explain(err))
		return
	}
	a.host.Copy(a.device.Address + fragment)
}

func (a *App) exportVerse(game *core.Game) {
	a.later("Writing the replay…", func() {
		data, err := exchange.WriteVerse(game)
		if err != nil {
			a.complain(a.explain(err))
			return
		}
		a.host.Download("2048-"+game.Rules().Size.String()+"-"+a.today().String()+".vrs", data)
		a.inform("Replay file saved.")
	})
}

// Copied reports whether a text reached the clipboard. If not, it is shown to copy by hand.
func (a *App) Copied(text string, ok bool) {
	a.react(func() {
		if ok {
			a.inform("Copied to the clipboard.")
			return
		}
		a.openPanel("copy", "Copy", func() *m.Node {
			return a.textBox("copy-text", "The browser did not allow copying. Select this text and copy it.", text, 6, func(string) {})
		})
	})
}
