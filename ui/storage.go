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
	staleAt   time.Time     // when to read what another tab wrote
	followed  time.Duration // how long that last took
	retryAt   time.Time     // set while writes are refused
	dismissed bool          // the player has closed the notice about that
	scanAt    time.Time     // when to read more of the stored games
	scanned   float64
	persisted bool
	tipUntil  int // the move at which installTip goes
}

// scanDelay lets the first frames go before the stored games are read.
const scanDelay = 300 * time.Millisecond

func (s storageState) failing() bool { return !s.retryAt.IsZero() }

// StorageChanged reports that another tab may have written.
func (a *App) StorageChanged() {
	const burst = 30 * time.Millisecond // one save is several events
	if a.storage.staleAt.IsZero() {
		// Following a long game that autoplays elsewhere must not take all of this tab's time.
		a.react(func() { a.storage.staleAt = a.host.Now().Add(burst + 4*a.storage.followed) })
	}
}

// followOtherTabs switches to a game that was played after this tab's, and
// reports whether it looked. Asking whether our state is still stored catches a
// tab that has missed its events.
func (a *App) followOtherTabs() (looked bool) {
	held := a.game.Stamp == 0 || a.library.Holds(a.game.Ref)
	if held && a.storage.staleAt.IsZero() {
		return false
	}
	began := a.host.Now()
	a.library.Refresh()
	a.scan()
	newer := a.library.Latest(func(r save.Ref) bool { return r.Stamp > a.game.Stamp && playable(r) })
	a.storage.staleAt, a.storage.followed = time.Time{}, a.host.Now().Sub(began)
	switch {
	case newer == nil:
		a.changed = a.changed || !held
	case a.replay != nil:
		a.game = newer // behind the replay, which goes on
	default:
		a.adopt(newer)
		a.motion.Kind = scene.Still
	}
	return true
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
