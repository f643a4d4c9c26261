package panels

import (
	"game2048/core"
	"game2048/core/exchange"
	"game2048/ui/door"
	"game2048/ui/form"
	"game2048/ui/host"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/words"
	"game2048/ui/work"
)

// Share sends the game that is being replayed, or else the player's.
type Share struct{ door.Env }

// Title implements door.Panel.
func (Share) Title() (string, phrase.Phrase) { return "share", "Share" }

// Body implements door.Panel.
func (p Share) Body(f form.Form) *m.Node {
	link := func() string { return p.Device().Address + exchange.GameLink(p.game()) }
	shown := p.Session.Shown()
	return m.El("div.choices",
		form.Card("share-game", form.Share, f.Say("Share this game"), f.Say("A link that holds every move. No server sees it."),
			func() { p.Host.Share(host.Message{Link: link()}) }),
		form.Card("copy-game", form.Link, f.Say("Copy its link"), "", func() { p.Host.Copy(link()) }),
		form.Card("copy-position", form.Cells, f.Say("Copy a link to this position"), "",
			func() { copyPosition(p.Env, shown.Position.Board, shown.Rules.FourPercent) }),
		form.Card("export-verse", form.Download, f.Say("Save a 2048verse replay"), f.Say("A .vrs file"), p.exportVerse))
}

// game is all of a replay, or the player's game without its undone moves.
func (p Share) game() *core.Game {
	if replay := p.Session.Replay(); replay != nil {
		return replay.Game
	}
	return p.Session.Game().Game.Played()
}

func (p Share) exportVerse() {
	game := p.game()
	p.Run(work.Once("Writing the replay…", func() {
		data, err := exchange.WriteVerse(game)
		if err != nil {
			p.Complain(p.Form().Explain(err))
			return
		}
		download(p.Env, "2048-"+game.Rules().Size.String()+"-"+p.Today().String()+".vrs", data, "If no file appears, share the game’s link instead.")
	}))
}

// download claims only what is known: a view inside another app drops a file without a word.
func download(env door.Env, name string, data []byte, otherwise phrase.Phrase) {
	env.Host.Download(name, data)
	env.Inform(words.Sentences(env.Say("Your browser was asked to save {}.", name), env.Say(otherwise)))
}

func copyPosition(env door.Env, board core.Board, fourPercent int) {
	fragment, err := exchange.PositionLink(board, fourPercent)
	if err != nil {
		env.Complain(env.Form().Explain(err))
		return
	}
	env.Host.Copy(env.Device().Address + fragment)
}

// Copy shows a text that the browser would not put on the clipboard.
type Copy struct {
	door.Env
	Text string
}

// Title implements door.Panel.
func (Copy) Title() (string, phrase.Phrase) { return "copy", "Copy" }

// Body implements door.Panel. A fresh tap may succeed where the end of a long job was refused.
func (p Copy) Body(f form.Form) *m.Node {
	return m.El("div",
		f.TextBox("copy-text", "The browser did not allow copying. Try again, or select this text and copy it.", p.Text, 6, func(string) {}),
		form.Buttons(f.Primary("copy-again", "Copy", func() { p.Host.Copy(p.Text) })))
}
