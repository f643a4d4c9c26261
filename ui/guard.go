package ui

import (
	"errors"

	"game2048/core"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// A guard protects the storage from the browser, and tells the player when it is in trouble.
type guard struct {
	door.Env
	persisted bool
	dismissed bool // the player has closed the notice about refused writes
	tipFrom   int  // the move at which the tip came up, or 0
}

// protect asks the browser to keep the storage, once a game is worth keeping.
func (g *guard) protect() {
	const worthKeeping = 50 // moves
	g.dismissed = g.dismissed && g.Keeper.Failing()
	moves, device := g.Session.Game().Moves, g.Device()
	if g.persisted || moves < worthKeeping {
		return
	}
	g.persisted = true
	// Firefox asks the player, so once is enough; but browsers say yes more readily to an installed app.
	if g.Library.Once("persist") || device.Installed && g.Library.Once("persist-installed") {
		g.Host.Persist()
	}
	if device.IOS && !device.Installed && !device.InApp && g.Library.Once("install") {
		g.tipFrom = moves
		g.Announce(g.remark())
	}
	g.Keeper.Store()
}

// remark is what to say about the storage under the board, or "".
func (g *guard) remark() string {
	const tipMoves = 40
	moves := g.Session.Game().Moves
	switch {
	case g.Keeper.Failing():
		return g.Say("Not being saved")
	case g.tipFrom > 0 && moves >= g.tipFrom && moves < g.tipFrom+tipMoves:
		return g.Say("Add to Home Screen to protect your saves. A backup file carries them over.")
	}
	return ""
}

// notices lists the storage's troubles. Each stands until the player has closed it.
func (g *guard) notices(f form.Form) (toasts []*m.Node) {
	if err := g.Library.Trouble(); err != nil {
		var text phrase.Phrase = "Part of your saved data is damaged. It was set aside, not deleted, and the rest has loaded."
		if errors.Is(err, core.ErrNewer) {
			text = "Something was saved by a newer version of the game and is left as it is. Reload to update."
		}
		toasts = append(toasts, toast(f.Say(text), f.Button("dismiss-damage", "OK", g.Library.Acknowledge)))
	}
	if g.Keeper.Failing() && !g.dismissed {
		toasts = append(toasts, toast(f.Say("Your game is not being saved: the browser’s storage is full or blocked. You can play on."),
			f.Button("unsaved-backup", "Backup", func() { g.visitAlone(door.Backup) }),
			f.Button("unsaved-room", "Make room…", func() { g.visitAlone(door.Room) }),
			f.Button("dismiss-unsaved", "OK", func() { g.dismissed = true })))
	}
	return toasts
}

func (g *guard) visitAlone(place door.Place) {
	g.Close()
	g.Visit(place)
}

func toast(text string, buttons ...*m.Node) *m.Node {
	return m.El("div.toast", m.Text("p", text), form.Buttons(buttons...))
}
