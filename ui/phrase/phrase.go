// Package phrase translates what the game says. English is written where it is
// used, and is the key to the other language.
package phrase

import (
	"cmp"
	"fmt"
	"strings"
)

// A Phrase is English text in the form of a fmt format. It must be a constant,
// so that a test can find it.
type Phrase string

// A Language is a BCP 47 tag.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh-Hans"
)

// Match returns the first language that the game speaks among the tags, or English.
func Match(tags ...string) Language {
	for _, tag := range tags {
		switch primary, _, _ := strings.Cut(strings.ToLower(tag), "-"); primary {
		case "en":
			return English
		case "zh":
			return Chinese
		}
	}
	return English
}

// Say returns a phrase in the language, with its placeholders filled.
func (l Language) Say(p Phrase, args ...any) string {
	text := string(p)
	if l == Chinese {
		text = cmp.Or(chinese[p], text)
	}
	if len(args) == 0 {
		return text
	}
	return fmt.Sprintf(text, args...)
}
