package save

import (
	"errors"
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

func (d Day) String() string { return d.Date().Format(time.DateOnly) }

// Date is the day's midnight in UTC, for reading its year, month and weekday.
func (d Day) Date() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Grace is how long after midnight a daily game begun before it can still be finished on time.
const Grace = 3 * time.Hour

// Open reports whether the day's game would be on time if it were finished now.
func (d Day) Open(now time.Time) bool { return DayOf(now.Add(-Grace)) <= d }

// DailySlot holds the daily games: classic 4x4 without undo.
func DailySlot() Slot {
	rules := core.Default()
	rules.NoUndo = true
	return Slot{Daily, rules}
}

// firstSeed is that of day 0. It is clear of the small seeds that people type.
const firstSeed = 2048 << 32

// NewDaily deals the game that everyone gets on a day.
func NewDaily(day Day, now time.Time) *Record {
	r := NewRecord(core.New(DailySlot().Rules, firstSeed+uint64(day)), Daily, now)
	r.ID = Stamp(day)
	return r
}

// Day is the date of a daily game.
func (r Ref) Day() Day { return Day(r.ID) }

// expired reports whether e is a daily deal that was left untouched past its day.
func (l *Library) expired(e *Entry) bool {
	return e.Origin == Daily && e.Untouched() && e.Day() != DayOf(l.clock.now())
}

// Today returns today's daily game as it stands, or else its deal, which is not stored yet.
func (l *Library) Today() *Record {
	now := l.clock.now()
	if e := l.games.furthest(DayOf(now)); e != nil {
		if r, err := l.Load(e.Ref); err == nil {
			return r
		}
	}
	r := NewDaily(DayOf(now), now)
	r.Facts = r.Facts.join(l.games.game(r.game()).facts()) // of an attempt that was deleted
	return r
}

// furthest returns the line of a day's game that is over, or else its longest, if it has moves.
func (c *catalog) furthest(day Day) (furthest *Entry) {
	for _, l := range c.lines(c.game(gameID{DailySlot(), Stamp(day)})) {
		if furthest == nil || l.Over && !furthest.Over {
			furthest = &l.Entry
		}
	}
	return furthest
}

// An Attempt is what came of a day's game, on all devices together.
type Attempt struct {
	Result
	OnTime bool   // it counts for the streak
	Game   *Entry // nil if it is deleted
}

// CanContinue reports whether Game is there to be played on.
func (a *Attempt) CanContinue() bool { return a.Game != nil && !a.Ended }

// Attempts returns the attempt of each day on which a move was made.
func (l *Library) Attempts() map[Day]*Attempt {
	attempts := map[Day]*Attempt{}
	for _, e := range l.games.results(DailySlot()) {
		attempts[e.Day()] = l.Attempt(e.Day())
	}
	return attempts
}

// Attempt returns the attempt of one day, or nil if no move was made. It reads no other game.
func (l *Library) Attempt(day Day) *Attempt {
	facts := l.games.read(l.games.game(gameID{DailySlot(), Stamp(day)})).facts()
	if facts.Started.IsZero() {
		return nil
	}
	return &Attempt{facts.Unaided, facts.OnTime, l.games.furthest(day)}
}

// Streak counts the days in a row whose game was won or over on time. A day
// whose game can still be finished on time does not break it.
func (l *Library) Streak() (days int) {
	for day := DayOf(l.clock.now()); ; day-- {
		if attempt := l.Attempt(day); attempt != nil && attempt.OnTime {
			days++
		} else if !l.pending(day) {
			return days
		}
	}
}

// pending reports whether a day's game is still to be played, or played on, for the streak.
func (l *Library) pending(day Day) bool {
	attempt, now := l.Attempt(day), l.clock.now()
	if attempt == nil {
		return day >= DayOf(now)
	}
	return day.Open(now) && attempt.CanContinue()
}

// ErrSpoiler is the reason to refuse a game that SpoilsDaily.
var ErrSpoiler = errors.New("game has the luck of an unfinished daily game")

// SpoilsDaily reports whether a game has the luck of a daily game that the player has yet to finish.
func (l *Library) SpoilsDaily(game *core.Game) bool {
	const lastDay = 1 << 20
	day := game.Seed() - firstSeed
	return day < lastDay && game.Rules().Size == DailySlot().Rules.Size && l.pending(Day(day))
}

// InOpenDaily reports whether a board, however it is turned or flipped, is a
// position of a daily game that the player can still finish on time. Early
// positions of any two games may be alike by chance.
func (l *Library) InOpenDaily(board core.Board) bool {
	if board.Size != DailySlot().Rules.Size {
		return false
	}
	for _, g := range l.games.order {
		if g.Origin != Daily || !Day(g.ID).Open(l.clock.now()) {
			continue
		}
		for _, line := range l.games.lines(g) {
			if !line.Unaided.Ended && l.games.passedThrough(line.states[0], board) {
				return true
			}
		}
	}
	return false
}

func (c *catalog) passedThrough(s *state, board core.Board) bool {
	if s.moves == nil {
		s.moves, _ = c.replay(s)
	}
	if s.moves == nil {
		return false
	}
	// The sum of the tiles grows with every move, so it finds the only position that can match.
	low, high := 0, s.moves.Len()
	for low < high {
		if mid := (low + high) / 2; tileSum(s.moves.At(mid).Board) < tileSum(board) {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return alike(s.moves.At(low).Board, board)
}

func tileSum(board core.Board) (sum uint64) {
	for _, tile := range board.Tiles() {
		sum += tile.Value()
	}
	return sum
}

// alike reports whether one square board is another, turned or flipped.
func alike(a, b core.Board) bool {
	side := a.Rows
	for way := range 8 { // transposing and mirroring in turn passes through all of them
		var next core.Board
		next.Size = b.Size
		for cell, tile := range b.Tiles() {
			row, col := cell/side, cell%side
			if way%2 == 0 {
				next.Cells[col*side+row] = tile
			} else {
				next.Cells[row*side+side-1-col] = tile
			}
		}
		if a == next {
			return true
		}
		b = next
	}
	return false
}
