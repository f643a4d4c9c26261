package session

import (
	"time"

	"game2048/core/save"
)

// longestThought is how much of the time between two moves counts as play.
const longestThought = 30 * time.Second

// A clock measures active play. A move starts it; a panel, a replay, leaving
// the page or longestThought without a move stops it.
type clock struct {
	started   time.Time     // zero while stopped
	sinceMove time.Duration // what earlier stops have counted since the last move
}

// clockOf is a stopped clock that knows what a game's moves have not accounted
// for, such as the thought before a reload. An undo or an untimed move hides that.
func clockOf(r *save.Record) clock {
	elapsed, known := r.Game.Elapsed(r.Game.Cursor())
	if !known || r.Marks.Undo {
		return clock{}
	}
	return clock{sinceMove: max(r.Played-time.Duration(elapsed)*time.Millisecond, 0)}
}

// running is the time not yet added to the game.
func (c *clock) running(now time.Time) time.Duration {
	if c.started.IsZero() {
		return 0
	}
	return min(max(now.Sub(c.started), 0), longestThought)
}

// stop returns the time to add to the game.
func (c *clock) stop(now time.Time) time.Duration {
	ran := c.running(now)
	*c = clock{sinceMove: c.sinceMove + ran}
	return ran
}

// StopClock adds the running time to the game.
func (s *Session) StopClock() {
	if s.game != nil {
		s.game.Played += s.clock.stop(s.now())
	}
}

// Played is the active play of the player's game, and whether it is growing.
func (s *Session) Played() (played time.Duration, ticking bool) {
	running := s.clock.running(s.now())
	return s.game.Played + running, !s.clock.started.IsZero() && running < longestThought
}
