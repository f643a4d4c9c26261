// Package labels reads, checks and shares the words that a player puts on tiles.
package labels

import (
	"encoding/base64"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/font/charset"
)

// Limits of a set.
const (
	MaxLabels = save.MaxLabels
	MaxLength = save.MaxLabelLength // characters in a label
	MaxName   = save.MaxSetName     // characters in a set's name
	// MaxText is the most bytes that are read as a list.
	MaxText = 1 << 14
)

// ErrDamaged is the error of Decode.
var ErrDamaged = errors.New("label set is damaged")

// Split reads one label a line, however the lines end. Spaces round a label and
// blank lines after the list are dropped; any other blank line keeps that tile's number.
func Split(text string) []string {
	blank := func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }
	for _, lineEnd := range [...]string{"\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	text = strings.TrimRightFunc(text, blank)
	if text == "" {
		return nil
	}
	labels := strings.Split(text, "\n")
	for i, label := range labels {
		labels[i] = strings.Join(strings.FieldsFunc(label, blank), " ")
	}
	return labels
}

// TooLong reports whether a label is over MaxLength.
func TooLong(label string) bool { return utf8.RuneCountInString(label) > MaxLength }

// Lacking returns the first character of a label that the font cannot draw.
func Lacking(label string) (r rune, found bool) {
	for _, r := range label {
		if !charset.Has(r) {
			return r, true
		}
	}
	return 0, false
}

// Drawable returns the labels that can go on tiles, with "" for each that cannot.
func Drawable(labels []string) []string {
	drawable := make([]string, min(len(labels), MaxLabels))
	for i, label := range labels[:len(drawable)] {
		if _, lacking := Lacking(label); !lacking && !TooLong(label) {
			drawable[i] = label
		}
	}
	return drawable
}

// Of returns a tile's label, or "" where it shows its number.
func Of(tile core.Tile, labels []string) string {
	if tile == 0 || int(tile) > len(labels) {
		return ""
	}
	return labels[tile-1]
}

// Encode writes a set for a link: its name and labels, one a line, then an empty
// line that shows the link is whole, in unpadded URL-safe base64.
func Encode(name string, labels []string) string {
	return base64.RawURLEncoding.EncodeToString([]byte(name + "\n" + strings.Join(labels, "\n") + "\n\n"))
}

// Decode reads what Encode wrote.
func Decode(payload string) (name string, labels []string, err error) {
	if len(payload) > MaxText {
		return "", nil, ErrDamaged
	}
	data, err := base64.RawURLEncoding.DecodeString(payload)
	name, list, _ := strings.Cut(string(data), "\n")
	labels = Split(list)
	if err != nil || !utf8.Valid(data) || labels == nil || !strings.HasSuffix(list, "\n\n") {
		return "", nil, ErrDamaged
	}
	return name, labels, nil
}

// Quotable drops the characters that would change the text around a quotation,
// such as U+202E, which reverses it.
func Quotable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Cf) {
			return -1
		}
		return r
	}, text)
}
