package puzzle

import (
	"strconv"
	"strings"

	"game2048/core/save"
)

// Whatever is earned is a name of its own in the library, so that no merge can take it back.
const (
	solvedTopic = "puzzles"      // by board string
	dailyTopic  = "daily-puzzle" // "DAY" holds the misses so far; "DAY on-time MISSES" or "DAY late MISSES" is a solution
	earned      = "1"
)

// KeepSolved notes that a graded puzzle has been solved.
func KeepSolved(library *save.Library, p Puzzle) { library.Keep(solvedTopic, p.Board.String(), earned) }

// SolvedIn returns a function that reports whether a graded puzzle has been solved.
func SolvedIn(library *save.Library) func(Puzzle) bool {
	kept := library.Kept(solvedTopic)
	return func(p Puzzle) bool { return kept[p.Board.String()] != "" }
}

// A Result is how a daily puzzle went, or is going.
type Result struct {
	Day    save.Day
	Solved bool
	OnTime bool   // solved on its own day
	misses string // a digit for each turn up to the last that went wrong
}

// Miss counts a wrong move at a turn, from 0. Once the puzzle is solved, its result stands.
func (r *Result) Miss(library *save.Library, turn int) {
	if r.Solved {
		return
	}
	misses := []byte(r.misses + strings.Repeat("0", max(turn+1-len(r.misses), 0)))
	misses[turn] = min(misses[turn]+1, '9')
	r.misses = string(misses)
	library.Keep(dailyTopic, strconv.Itoa(int(r.Day)), r.misses)
}

// Solve completes the result, unless it is complete already. It is on time if the
// player sat down to it on its own day, so midnight costs nothing.
func (r *Result) Solve(library *save.Library, begun save.Day) {
	if r.Solved {
		return
	}
	r.Solved, r.OnTime = true, begun == r.Day
	when := " late "
	if r.OnTime {
		when = " on-time "
	}
	library.Keep(dailyTopic, strconv.Itoa(int(r.Day))+when+r.misses, earned)
}

// Misses is the number of wrong moves.
func (r Result) Misses() (sum int) {
	for _, digit := range r.misses {
		sum += int(digit - '0')
	}
	return sum
}

// Emoji shows a square for each move, and no direction: green if it was found at
// once, yellow at the second try, and red later.
func (r Result) Emoji() (squares string) {
	for turn := range Daily(r.Day).Moves {
		switch {
		case turn >= len(r.misses) || r.misses[turn] == '0':
			squares += "🟩"
		case r.misses[turn] == '1':
			squares += "🟨"
		default:
			squares += "🟥"
		}
	}
	return squares
}

// Results holds the result of each day that has been tried.
type Results map[save.Day]Result

// ResultsIn reads the results. Where devices disagree about a day, the better result counts.
func ResultsIn(library *save.Library) Results {
	results := Results{}
	for name, value := range library.Kept(dailyTopic) {
		number, solution, solved := strings.Cut(name, " ")
		when, misses, _ := strings.Cut(solution, " ")
		if !solved {
			misses = value
		}
		day, err := strconv.Atoi(number)
		if err != nil || strings.Trim(misses, "0123456789") != "" {
			continue
		}
		r := Result{Day: save.Day(day), Solved: solved, OnTime: when == "on-time", misses: misses}
		other, seen := results[r.Day]
		if !seen || r.betterThan(other) {
			results[r.Day] = r
		}
	}
	return results
}

func (r Result) betterThan(other Result) bool {
	switch {
	case r.Solved != other.Solved:
		return r.Solved
	case r.OnTime != other.OnTime:
		return r.OnTime
	case r.Misses() != other.Misses():
		return r.Misses() < other.Misses()
	}
	return r.misses < other.misses
}

// On returns a day's result, which is blank if its puzzle has not been tried.
func (results Results) On(day save.Day) Result {
	r := results[day]
	r.Day = day
	return r
}

// Streak counts the days in a row whose puzzle was solved on time, up to today,
// or up to yesterday while today's is still open.
func (results Results) Streak(today save.Day) (days int) {
	if !results[today].OnTime {
		today--
	}
	for results[today-save.Day(days)].OnTime {
		days++
	}
	return days
}
