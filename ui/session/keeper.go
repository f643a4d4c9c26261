package session

import (
	"time"

	"game2048/core/save"
)

// A Keeper is how things stand between this tab and the shared storage.
type Keeper struct {
	games   *Games
	library *save.Library
	now     func() time.Time

	staleAt  time.Time     // when to read what another tab wrote
	followed time.Duration // how long that last took
	retryAt  time.Time     // set while writes are refused
	scanAt   time.Time     // when to read more of the stored games
	scanned  float64

	rivalsOf *save.Record
	rivals   save.Splits
}

// NewKeeper lets the first frames go before it reads the stored games.
func NewKeeper(games *Games) *Keeper {
	const scanDelay = 300 * time.Millisecond
	now := games.session.now
	return &Keeper{games: games, library: games.library, now: now, scanAt: now().Add(scanDelay)}
}

// Stale notes that another tab may have written, and reports whether that is news.
func (k *Keeper) Stale() bool {
	const burst = 30 * time.Millisecond // one save is several events
	news := k.staleAt.IsZero()
	if news {
		// Following a long game that autoplays elsewhere must not take all of this tab's time.
		k.staleAt = k.now().Add(burst + 4*k.followed)
	}
	return news
}

// Follow brings the game up to date with other tabs, and reports whether it
// changed. It also catches a tab that has missed its events.
func (k *Keeper) Follow() bool {
	if k.staleAt.IsZero() {
		return k.games.Follow()
	}
	began := k.now()
	k.library.Refresh()
	k.scan()
	changed := k.games.Follow()
	k.staleAt, k.followed = time.Time{}, k.now().Sub(began)
	return changed
}

// Leave readies the game for what may be this tab's last write. Reading it back
// first sets a value that was damaged meanwhile aside, so that the write leaves it there.
func (k *Keeper) Leave() {
	k.Follow()
	s := k.games.session
	if !s.clock.started.IsZero() {
		_, _ = k.library.Load(s.game.Ref) // the library keeps the error, for its notice
		s.StopClock()
	}
	k.games.saveAt = time.Time{}
}

// Scanned is the share of the stored games that have been read. Asking reads some more.
func (k *Keeper) Scanned() float64 {
	k.scan()
	return k.scanned
}

// scan reads a slice of the stored games, small enough not to delay a frame.
func (k *Keeper) scan() {
	const slice, pause = 100, 4 * time.Millisecond
	k.scanned, k.scanAt = k.library.Scan(slice), time.Time{}
	if k.scanned < 1 {
		k.scanAt = k.now().Add(pause)
	}
}

// SplitsToBeat are the best of the player's other games by the same rules. They
// are worked out once a game, and are none until the stored games have been read.
func (k *Keeper) SplitsToBeat() save.Splits {
	if game := k.games.session.game; k.rivalsOf != game && k.scanned == 1 {
		k.rivalsOf, k.rivals = game, k.library.SplitsToBeat(game.Ref)
	}
	return k.rivals
}

// Tick does whatever has come due.
func (k *Keeper) Tick() {
	now := k.now()
	if k.staleAt.IsZero() || !k.staleAt.After(now) {
		k.Follow()
	}
	if !k.scanAt.IsZero() && !k.scanAt.After(now) {
		k.scan()
	}
}

// Due lists the times at which Tick or Store is next needed. Some may be zero.
func (k *Keeper) Due() []time.Time {
	return []time.Time{k.staleAt, k.scanAt, k.retryAt, k.games.StoreAt()}
}

// Store writes all that has changed, and reports whether that ended a time of refused writes.
func (k *Keeper) Store() (recovered bool) {
	const retryEvery = 3 * time.Second
	k.games.Store()
	wasFailing := k.Failing()
	k.retryAt = time.Time{}
	if k.library.Flush() == nil {
		return wasFailing
	}
	k.retryAt = k.now().Add(retryEvery)
	if !wasFailing {
		k.games.PauseAutoplay()
	}
	return false
}

// Failing reports whether the storage refuses writes.
func (k *Keeper) Failing() bool { return !k.retryAt.IsZero() }
