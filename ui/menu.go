package ui

import m "game2048/ui/markup"

func (a *App) openMenu() {
	a.openPanel("menu", "Menu", func() *m.Node {
		previous := a.previous()
		return m.El("div",
			m.El("div.cards",
				card("open-rules", a.say("New game…"), a.say("Sizes and rules"), a.openRules),
				card("open-daily", a.say("Daily game"), a.today().String(), a.openDaily),
				card("open-history", a.say("History"), a.say("Resume, replay, review"), a.openHistory),
				card("open-records", a.say("Records"), a.say("Bests and charts"), a.openRecords),
				card("open-practice", a.say("Practice"), a.say("Set up a position"), a.openPractice),
				card("open-labels", a.say("Tile labels"), a.say("Words for numbers"), a.openLabels),
				card("open-share", a.say("Share"), a.say("A link or a replay file"), a.openShare),
				card("open-files", a.say("Backup"), a.say("Save and import files"), a.openFiles),
			),
			m.El("div.buttons",
				a.button("open-settings", "Settings", a.openSettings),
				m.If(a.replay == nil && a.game.Game.Cursor() > 0, a.button("watch-current", "Replay this game", func() { a.watchFromStart(a.game) })),
				m.If(a.replay != nil && a.replay.Game.Seeded(), a.button("same-seed", "Play the same seed", a.playSameSeed)),
				m.If(previous != nil, a.button("go-back", "Back to the previous game", a.goBack)),
			),
			a.heading("How to play"),
			m.Text("p", a.say("Swipe anywhere, or press an arrow key, to slide all the tiles. Two equal tiles that meet merge into one and score their sum. A new tile appears after each move. Make %v to win; the game ends when nothing can move.", a.onBoard().Rules().Goal)),
			a.heading("Keys"),
			table(
				[]string{a.say("Key"), a.say("Action")},
				[]string{"← ↑ → ↓, WASD, HJKL", a.say("Move, or step through a replay")},
				[]string{"Ctrl/⌘ Z", a.say("Undo")},
				[]string{"Shift Ctrl/⌘ Z", a.say("Redo")},
				[]string{"T, ?", a.say("Hint")},
				[]string{"P", a.say("Start or stop autoplay or a replay")},
				[]string{"N", a.say("New game")},
				[]string{"C", a.say("Keep going")},
				[]string{"M", a.say("Menu")},
				[]string{"1–8, Shift 1–8", a.say("Read out a row, or a column")},
				[]string{"B", a.say("Read out the board")},
			),
		)
	})
}
