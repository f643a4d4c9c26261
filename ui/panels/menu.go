// Package panels holds the pages of the dialog: one type a panel, which owns its drafts.
package panels

import (
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/session"
)

// Menu leads to all the others, grouped by what players come for.
type Menu struct{ door.Env }

// Title implements door.Panel.
func (Menu) Title() (string, phrase.Phrase) { return "menu", "Menu" }

// Body implements door.Panel.
func (p Menu) Body(f form.Form) *m.Node {
	way := func(place door.Place, icon form.Icon, title, detail phrase.Phrase) *m.Node {
		return form.Card("open-"+string(place), icon, f.Say(title), f.Say(detail), func() { p.Visit(place) })
	}
	game, mode := p.Session.Record(), p.Session.Mode()
	return m.El("div",
		f.Heading("To play"),
		m.El("div.cards",
			way(door.Rules, form.Cells, "New game…", "Sizes and rules"),
			way(door.Daily, form.Calendar, "Daily game", "The same for all")),
		f.Heading("Get better"),
		m.El("div.cards",
			way(door.Learn, form.Cap, "Learn", "Lessons, puzzles"),
			way(door.Practice, form.Pencil, "Practice", "Set up a position")),
		f.Heading("Your games"),
		m.El("div.cards",
			way(door.History, form.Clock, "History", "Replay, review"),
			way(door.Records, form.Trophy, "Records", "Bests and charts"),
			way(door.Share, form.Share, "Share", "A link or a file"),
			way(door.Backup, form.Download, "Backup", "Save and import")),
		form.Buttons(
			m.If(mode.InGame() && game.Game.Cursor() > 0, f.Button("watch-current", "Replay this game", func() { p.Session.WatchFromStart(game) })),
			m.If(mode.InReplay() && game.Game.Seeded(), f.Button("replay-seed", "Play the same seed", p.Games.PlaySameSeed)),
			m.If(mode != session.Exercising && p.Games.Previous() != nil, f.Button("go-back", "Previous game", p.Games.GoBack))),
		f.Heading("Make it yours"),
		m.El("div.cards",
			way(door.Settings, form.Sliders, "Settings", ""),
			way(door.Labels, form.Tag, "Tile labels", ""),
			way(door.Help, form.Help, "How to play", "")))
}

// Help gives the rules and, where there is a keyboard, the keys.
type Help struct{ door.Env }

// Title implements door.Panel.
func (Help) Title() (string, phrase.Phrase) { return "help", "How to play" }

// Body implements door.Panel.
func (p Help) Body(f form.Form) *m.Node {
	body := m.El("div", f.Paragraph("Swipe anywhere, or press an arrow key, to slide all the tiles. Two equal tiles that meet merge into one and score their sum. A new tile appears after each move. Make {} to win; the game ends when nothing can move.", p.Session.Shown().Rules.Goal))
	if !p.Device().Keyboard {
		return body
	}
	key := func(keys string, action phrase.Phrase) []string { return []string{keys, f.Say(action)} }
	return body.Add(f.Heading("Keys"), form.Table(
		key(f.Say("Key"), "Action"),
		key("← ↑ → ↓, WASD, HJKL, 8 4 2 6", "Move, or step through a replay"),
		key("Ctrl/⌘ Z  ,", "Undo"),
		key("Shift Ctrl/⌘ Z  .", "Redo"),
		key("T  ?", "Hint"),
		key("E", "Analyse"),
		key("P", "Start or stop autoplay or a replay"),
		key("N", "New game"),
		key("C", "Keep going"),
		key("M", "Menu"),
		key("1–8, Shift 1–8", "Read out a row, or a column"),
		key("B", "Read out the board")))
}
