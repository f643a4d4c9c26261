package session

import (
	"time"

	"game2048/core"
	"game2048/core/save"
)

// A fingerprint differs whenever a game has changed, so nothing has to report a change.
type fingerprint struct {
	game           *core.Game
	now            core.Position
	cursor, length int
	marks          save.Marks
	continued      bool
	played         time.Duration
}

func fingerprintOf(r *save.Record) fingerprint {
	return fingerprint{r.Game, r.Game.Now(), r.Game.Cursor(), r.Game.Len(), r.Marks, r.Continued, r.Played}
}

// Store gives the library the game if it has changed. Autoplay is stored a few
// times a second, and at once when it stops.
func (g *Games) Store() {
	const autoplayEvery = 250 * time.Millisecond
	s := g.session
	present := fingerprintOf(s.game)
	if present == g.stored || s.mode == Autoplay && s.now().Before(g.saveAt) {
		return
	}
	g.library.Save(s.game)
	g.stored, g.saveAt = present, s.now().Add(autoplayEvery)
}

// StoreAt is when Store has moves to catch up on, or the zero time.
func (g *Games) StoreAt() time.Time {
	if fingerprintOf(g.session.game) == g.stored {
		return time.Time{}
	}
	return g.saveAt
}

// Follow takes up a later state of the same game from another tab or a restore,
// and reports whether there was one. A tab never leaves its game for another's.
func (g *Games) Follow() bool {
	s := g.session
	later := g.library.Follow(s.game)
	if later == s.game {
		return false
	}
	s.StopAutoplay()
	s.game, s.clock, s.hand.waiting, g.stored = later, clockOf(later), nil, fingerprintOf(later)
	if later.Stamp == 0 { // a new day's deal
		g.stored = fingerprint{}
	}
	if s.mode.InGame() {
		s.raise(Jumped)
	}
	return true
}

// Restored follows the game after a restore, and keeps it the latest. A blank deal gives way to the game last played.
func (g *Games) Restored() {
	s := g.session
	g.Follow()
	g.stored = fingerprint{}
	if e := g.Previous(); e != nil && s.game.Untouched() && s.mode.InGame() {
		g.quietly(func() { g.Resume(e.Ref) })
	}
}

// quietly changes the game without an event, so that whatever panel is open stays.
func (g *Games) quietly(change func()) {
	before := len(g.session.events)
	change()
	g.session.events = g.session.events[:before]
}

// TakeLatest opens the game last played, if that is not the one on the board.
func (g *Games) TakeLatest() {
	game := g.session.game
	if e := g.Previous(); e != nil && (e.Stamp > game.Stamp || game.Untouched()) {
		g.Resume(e.Ref)
	}
}

// PauseAutoplay stops it for want of room.
func (g *Games) PauseAutoplay() { g.session.endAutoplay(AutoplayPaused) }
