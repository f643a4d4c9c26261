package ui

import (
	"errors"
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/scene"
)

// storageState is how things stand between this tab and the shared storage.
type storageState struct {
	staleAt   time.Time // when to read what another tab wrote
	retryAt   time.Time // set while writes are refused
	dismissed bool      // the player has closed the notice about that
	scanAt    time.Time // when to read more of the stored games
	scanned   float64
	persisted bool
}

// scanDelay lets the first frames go before the stored games are read.
const scanDelay = 300 * time.Millisecond

func (s storageState) failing() bool { return !s.retryAt.IsZero() }

// StorageChanged reports that another tab may have written.
func (a *App) StorageChanged() {
	const burst = 30 * time.Millisecond // one save is several events
	if a.storage.staleAt.IsZero() {
		a.react(func() { a.storage.staleAt = a.host.Now().Add(burst) })
	}
}

// followOtherTabs switches to a game that was played after this tab's. Asking
// whether our state is still stored catches a tab that has missed its events.
func (a *App) followOtherTabs() {
	held := a.game.Stamp == 0 || a.library.Holds(a.game.Ref)
	if held && a.storage.staleAt.IsZero() {
		return
	}
	a.storage.staleAt = time.Time{}
	a.library.Refresh()
	a.scan()
	newer := a.library.Latest(func(r save.Ref) bool { return r.Stamp > a.game.Stamp })
	switch {
	case newer == nil:
		a.changed = a.changed || !held
	case a.replay != nil && a.game.Origin != save.Received:
		a.game = newer // behind the replay, which goes on
	default:
		a.adopt(newer)
		a.motion.Kind = scene.Still
	}
}

// scan reads a slice of the stored games, small enough not to delay a frame.
func (a *App) scan() {
	const slice = 100
	a.storage.scanAt = time.Time{}
	if a.storage.scanned = a.library.Scan(slice); a.storage.scanned < 1 {
		a.storage.scanAt = a.host.Now().Add(4 * time.Millisecond)
	}
}

// store writes all that has changed, and tells the player of any trouble.
func (a *App) store() {
	const retryEvery = 3 * time.Second
	if a.changed {
		a.library.Save(a.game)
		a.changed = false
		a.protect()
	}
	if err := a.library.Trouble(); errors.Is(err, core.ErrNewer) {
		a.alert("Something was saved by a newer version of the game and is left as it is. Reload to update.")
	} else if err != nil {
		a.alert("Part of your saved data is damaged. It was set aside, not deleted, and the rest has loaded.")
	}
	wasFailing := a.storage.failing()
	a.storage.retryAt, a.storage.dismissed = time.Time{}, a.storage.dismissed && wasFailing
	if a.library.Flush() != nil {
		a.storage.retryAt = a.host.Now().Add(retryEvery)
		if !wasFailing && a.mode == autoplaying {
			a.pauseAutoplay()
		}
	} else if wasFailing {
		a.inform("Saving works again. Nothing was lost.")
	}
}

// protect guards the storage from the browser, once a game is worth keeping.
func (a *App) protect() {
	const worthKeeping = 100 // moves
	if a.storage.persisted || a.game.Moves < worthKeeping {
		return
	}
	a.storage.persisted = true
	if a.library.Once("persist") {
		a.host.Persist()
	}
	if a.device.SafariTab && a.library.Once("install") {
		a.alert("Safari may delete saves after a week away. Add the game to your Home Screen to protect them, and carry them over with a backup file.")
		a.notice.remedy = a.backupButton("notice-backup")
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
