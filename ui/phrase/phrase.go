// Package phrase translates what the game says. English is written where it is
// used, and is the key to the other languages.
package phrase

import (
	"strconv"
	"strings"
)

// A Phrase is English text in which each {} stands for the next argument. A
// translation that needs another order numbers them, from {1}. A Phrase must be
// a constant, so that a test can find it.
type Phrase string

// A Language is a BCP 47 tag.
type Language string

// The languages.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Match returns the first language that the game speaks among the tags, or English.
func Match(tags ...string) Language {
	for _, tag := range tags {
		primary, rest, _ := strings.Cut(strings.ToLower(tag), "-")
		scriptOrRegion, _, _ := strings.Cut(rest, "-")
		switch {
		case primary == "en":
			return English
		case primary != "zh":
		case scriptOrRegion == "hant", scriptOrRegion == "tw", scriptOrRegion == "hk", scriptOrRegion == "mo":
			return Traditional
		default:
			return Simplified
		}
	}
	return English
}

// Say returns a phrase in the language. An argument is a string, an int, a
// uint64, another Phrase, or has a String method.
func (l Language) Say(p Phrase, args ...any) string {
	rest := l.translate(p)
	if len(args) == 0 {
		return rest
	}
	var text strings.Builder
	for next := 0; ; next++ {
		before, after, found := strings.Cut(rest, "{")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var number string
		number, rest, _ = strings.Cut(after, "}")
		if number != "" {
			next = int(number[0] - '1')
		}
		text.WriteString(l.spell(args[next]))
	}
}

func (l Language) spell(arg any) string {
	switch value := arg.(type) {
	case string:
		return value
	case int:
		return strconv.Itoa(value)
	case uint64:
		return strconv.FormatUint(value, 10)
	case Phrase:
		return l.translate(value)
	}
	return arg.(interface{ String() string }).String()
}
