package ui

import (
	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/save"
	"game2048/ui/labels"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// MaxFileBytes is the size of the largest file that Import reads. A host need
// pass no more than one byte beyond it.
const MaxFileBytes = exchange.MaxFileBytes

// largeInput is the length in bytes from which reading could hold the page.
const largeInput = 6000

// IsLink reports whether an address's fragment is meant for OpenLink.
func IsLink(fragment string) bool { return exchange.IsLink(fragment) }

// OpenLink follows a link.
func (a *App) OpenLink(fragment string) {
	a.act(a.interrupting(func() {
		a.take(len(fragment), "This link cannot be opened. %s Your game is unchanged.",
			func() (exchange.Import, error) { return exchange.ParseLink(fragment, a.host.Random()) })
	}))
}

// Import takes a picked or dropped file, or pasted text.
func (a *App) Import(data []byte) { a.act(a.interrupting(func() { a.importData(data) })) }

func (a *App) importData(data []byte) {
	a.take(len(data), "Nothing was imported. %s", func() (exchange.Import, error) { return exchange.Read(data, a.host.Random()) })
}

// take parses the whole input before it changes anything.
func (a *App) take(size int, refusal phrase.Phrase, parse func() (exchange.Import, error)) {
	a.laterIf(size > largeInput, "Importing…", func() {
		imported, err := parse()
		if err == nil {
			err = a.accept(imported)
		}
		if err != nil {
			a.complain(a.say(refusal, a.explain(err)))
		}
	})
}

func (a *App) accept(imported exchange.Import) error {
	a.dropComplaint()
	switch imported.Kind {
	case exchange.Seeded:
		a.beginOwn(imported.Game)
	case exchange.Position:
		a.beginPractice(imported.Game)
	case exchange.Recording:
		a.receive(imported.Game)
	case exchange.Backup:
		return a.restore(imported.Backup)
	case exchange.Labels:
		name, words, ok := labels.Decode(imported.Labels)
		if !ok {
			return errLabels
		}
		a.closePanels()
		a.editLabels(imported.Labels, save.LabelSet{Name: name, Labels: words})
	}
	return nil
}

// receive opens someone's game, as the copy already stored if there is one.
func (a *App) receive(game *core.Game) {
	for e := range a.library.Entries(func(r save.Ref) bool { return !playable(r) }) {
		if e.Logged != game.Len() || e.Score != game.Now().Score {
			continue
		}
		if stored, err := a.library.Load(e.Ref); err == nil && !e.Deleted && stored.Game.Extends(game) {
			a.open(stored)
			return
		}
	}
	a.begin(game, save.Received)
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
