package save

import (
	"time"

	"game2048/core"
)

// A Day is a calendar date, counted from 1970-01-01.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date that t shows in its own time zone.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / secondsPerDay)
}

func (d Day) String() string { return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(time.DateOnly) }

// DailySlot holds the daily games: classic 4x4 without undo.
func DailySlot() Slot {
	rules := core.Default()
	rules.NoUndo = true
	return Slot{Daily, rules}
}

// NewDaily deals the game that everyone gets on a day.
func NewDaily(day Day, now time.Time) *Record {
	const firstSeed = 2048 << 32 // clear of the small seeds that people type
	r := NewRecord(core.New(DailySlot().Rules, firstSeed+uint64(day)), Daily, now)
	r.ID = Stamp(day)
	return r
}

// Day is the date of a daily game.
func (r Ref) Day() Day { return Day(r.ID) }

// Attempts returns the attempt that counts for each day: the first one begun.
func (l *Library) Attempts() map[Day]*Entry {
	attempts := map[Day]*Entry{}
	for _, e := range l.results(DailySlot()) {
		attempts[e.Day()] = e
	}
	return attempts
}

// Streak counts the days in a row whose game was played to its end or to the
// goal, up to today, or up to yesterday while today's is still open.
func Streak(attempts map[Day]*Entry, today Day) (days int) {
	done := func(day Day) bool { return attempts[day] != nil && (attempts[day].Over || attempts[day].Won) }
	if !done(today) {
		today--
	}
	for done(today - Day(days)) {
		days++
	}
	return days
}
