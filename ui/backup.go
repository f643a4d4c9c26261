package ui

import (
	"game2048/core/save"
	"game2048/ui/phrase"
)

// installTip stands under the board for a few moves, where it hides no tile.
const installTip phrase.Phrase = "Add to Home Screen to protect your saves. A backup file carries them over."

// protect guards the storage from the browser, once a game is worth keeping.
func (a *App) protect() {
	const worthKeeping, tipMoves = 50, 40 // moves
	if a.storage.persisted || a.game.Moves < worthKeeping {
		return
	}
	a.storage.persisted = true
	// Firefox asks the player, so once is enough; but browsers say yes more readily to an installed app.
	if a.library.Once("persist") || a.device.Installed && a.library.Once("persist-installed") {
		a.host.Persist()
	}
	if a.device.IOS && !a.device.Installed && a.library.Once("install") {
		a.storage.tipUntil = a.game.Moves + tipMoves
		a.announce(a.status + " " + a.say(installTip))
	}
}

func (a *App) downloadBackup() {
	a.later("Making the backup…", func() {
		a.host.Download("2048-backup-"+a.today().String()+".json", a.library.Backup())
		a.inform("Backup file made. Keep it somewhere safe.")
	})
}

func (a *App) restore(backup []byte) error {
	games, err := a.library.Restore(backup)
	if err != nil {
		return err
	}
	a.scan()
	// Stay with the game in play, unless it is blank or has merged with its twin.
	playing := a.game
	var next *save.Record
	if playing.Untouched() {
		next = a.library.Latest(func(r save.Ref) bool { return r != playing.Ref })
	} else if a.entry(playing.Ref) == nil {
		next = a.library.Latest(func(r save.Ref) bool { return r.ID == playing.ID })
	}
	if next != nil {
		a.open(next)
	}
	a.changed = true
	a.inform("Backup restored and merged. Games in it: %d.", games)
	return nil
}
