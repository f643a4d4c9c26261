// Package words puts names, numbers, errors and announcements into the
// player's language. It keeps no state.
package words

import (
	"strconv"
	"strings"
	"time"

	"game2048/ui/phrase"
)

// Words are a language, and the labels that the tiles wear.
type Words struct {
	phrase.Language
	Labels []string
}

// Dot parts the items of a one-line summary.
const Dot = " · "

// List joins items with commas.
func (w Words) List(items []string) string { return strings.Join(items, w.Say(", ")) }

// Sentences joins those that are not empty.
func Sentences(sentences ...string) (text string) {
	for _, sentence := range sentences {
		if text != "" && sentence != "" {
			text += " "
		}
		text += sentence
	}
	return text
}

// Grouped writes a number with a comma between thousands.
func Grouped[N int | uint64](n N) string {
	text := strconv.FormatUint(uint64(n), 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Percent writes a share from 0 to 1. Only none reads 0%, and only all reads 100%.
func Percent(share float64) string {
	n := int(share*100 + 0.5)
	if share > 0 && share < 1 {
		n = min(max(n, 1), 99)
	}
	return strconv.Itoa(n) + "%"
}

// Decimal writes a number that is not negative with so many digits after the point.
func Decimal(value float64, places int) string {
	unit := 1
	for range places {
		unit *= 10
	}
	n := int(value*float64(unit) + 0.5)
	return strconv.Itoa(n/unit) + "." + strconv.Itoa(unit + n%unit)[1:]
}

func twoDigits(n int) string { return strconv.Itoa(100 + n)[1:] }

// Clock writes a duration as M:SS or H:MM:SS.
func Clock(d time.Duration) string {
	s := int(d / time.Second)
	if s < 3600 {
		return strconv.Itoa(s/60) + ":" + twoDigits(s%60)
	}
	return strconv.Itoa(s/3600) + ":" + twoDigits(s/60%60) + ":" + twoDigits(s%60)
}

// Stopwatch is Clock to the hundredth.
func Stopwatch(d time.Duration) string {
	return Clock(d) + "." + twoDigits(int(d.Milliseconds()/10%100))
}

// Date writes the day that t shows, as 2027-01-02.
func Date(t time.Time) string {
	return strconv.Itoa(t.Year()) + "-" + twoDigits(int(t.Month())) + "-" + twoDigits(t.Day())
}

// Moment is Date with the hour and minute.
func Moment(t time.Time) string {
	return Date(t) + " " + twoDigits(t.Hour()) + ":" + twoDigits(t.Minute())
}
