package ui

import (
	"fmt"
	"time"
)

// longestThought is how much of the time between two moves counts as play.
const longestThought = 30 * time.Second

// A clock measures active play. A move starts it; a panel, a replay, leaving
// the page or longestThought without a move stops it.
type clock struct{ lastMove time.Time }

// running is the time not yet added to the game.
func (c clock) running(now time.Time) time.Duration {
	if c.lastMove.IsZero() {
		return 0
	}
	return min(max(now.Sub(c.lastMove), 0), longestThought)
}

// nextSecond is when the shown time next changes, or the zero time.
func (c clock) nextSecond(played time.Duration, now time.Time) time.Time {
	running := c.running(now)
	if c.lastMove.IsZero() || running == longestThought {
		return time.Time{}
	}
	return now.Add(time.Second - (played+running)%time.Second)
}

// stopClock adds the running time to the game, to be stored with its next change.
func (a *App) stopClock() {
	if a.game != nil {
		a.game.Played += a.clock.running(a.host.Now())
	}
	a.clock = clock{}
}

// clockText writes a duration as M:SS or H:MM:SS.
func clockText(d time.Duration) string {
	s := int(d / time.Second)
	if s < 3600 {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}
