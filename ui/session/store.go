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
	s.game, s.clock, s.hand.waiting, g.stored = later, clock{}, nil, fingerprintOf(later)
	if later.Stamp == 0 { // a new day's deal
		g.stored = fingerprint{}
	}
	if s.mode.InGame() {
		s.raise(Jumped)
	}
	return true
}

// CatchUp follows the game after more has come into the library. A blank deal gives way to the game last played.
func (g *Games) CatchUp() {
	s := g.session
	if g.Follow() || !s.game.Untouched() || !s.mode.InGame() {
		return
	}
	if e := g.Previous(); e != nil {
		before := len(s.events)
		g.Resume(e.Ref)
		s.events = s.events[:before] // whatever panel is open stays
	}
}

// TakeLatest opens the latest game in place of one that the player has not touched in this visit.
func (g *Games) TakeLatest() {
	if r := g.library.Latest(func(ref save.Ref) bool { return ref.Stamp > g.session.game.Stamp }); r != nil {
		g.adopt(r, Resumed)
	}
}

// PauseAutoplay stops it for want of room.
func (g *Games) PauseAutoplay() { g.session.endAutoplay(AutoplayPaused) }
