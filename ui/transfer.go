package ui

import (
	"errors"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/save"
	"game2048/ui/labels"
	m "game2048/ui/markup"
)

// MaxFileBytes is the size of the largest file that Import reads. A host need
// pass no more than one byte beyond it.
const MaxFileBytes = exchange.MaxFileBytes

// OpenLink follows an address's fragment, and reports whether it was one of ours.
func (a *App) OpenLink(fragment string) bool {
	imported, err := exchange.ParseLink(fragment, a.host.Random())
	if errors.Is(err, exchange.ErrNoLink) {
		return false
	}
	a.act(a.interrupting(func() {
		if err == nil {
			err = a.accept(imported)
		}
		if err != nil {
			a.complain(a.say("This link cannot be opened. %s Your game is unchanged.", a.explain(err)))
		}
	}))
	return true
}

// Import takes a picked or dropped file, or pasted text.
func (a *App) Import(data []byte) { a.act(a.interrupting(func() { a.importData(data) })) }

func (a *App) importData(data []byte) {
	const large = 30_000 // bytes
	run := func() {
		imported, err := exchange.Read(data, a.host.Random())
		if err == nil {
			err = a.accept(imported)
		}
		if err != nil {
			a.complain(a.say("Nothing was imported. %s", a.explain(err)))
		}
	}
	if len(data) > large {
		a.later("Importing…", run)
	} else {
		run()
	}
}

func (a *App) accept(imported exchange.Import) error {
	a.dropComplaint()
	switch imported.Kind {
	case exchange.Seeded:
		a.begin(imported.Game, save.Own)
		a.announce(a.say("New game: %s.", a.rulesName(a.game.Rules)) + " " + a.describeTiles())
	case exchange.Position:
		a.beginPractice(imported.Game)
	case exchange.Recording:
		imported.Game.Seek(imported.Game.Len())
		a.begin(imported.Game, save.Received)
	case exchange.Backup:
		return a.restore(imported.Backup)
	case exchange.Labels:
		name, words, ok := labels.Decode(imported.Labels)
		if !ok {
			return errLabels
		}
		a.closePanels()
		a.editLabels(save.LabelSet{Name: name, Labels: words})
	}
	return nil
}

func (a *App) openFiles() {
	pasted := ""
	a.openPanel("files", "Backup, import", func() *m.Node {
		return m.El("div",
			a.heading("Backup"),
			m.Text("p", a.say("One file holds all your games, records and settings. Importing it merges it with what is here and loses nothing.")),
			m.El("div.buttons", a.backupButton("backup")),
			a.heading("Import"),
			m.Text("p", a.say("A backup, a 2048verse replay, a board string, a game link, or a save of the original 2048. You can also drop or paste one onto the board.")),
			m.El("div.buttons", a.button("pick-file", "Choose a file", a.host.PickFile)),
			a.textBox("import-text", "Or paste text here", pasted, 3, func(text string) { pasted = text }),
			m.El("div.buttons", a.primary("import", "Import", func() { a.importData([]byte(pasted)) })))
	})
}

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
