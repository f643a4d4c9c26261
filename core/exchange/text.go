package exchange

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"game2048/core/internal/jsontext"
)

const (
	decimals      = "0123456789"
	lowercase     = "abcdefghijklmnopqrstuvwxyz"
	fence         = "```"
	alphanumerics = decimals + lowercase + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	byteOrderMark = '\ufeff'
)

// toUTF8 decodes UTF-16 after a byte order mark, or else UTF-8, or else Latin-1,
// which 2048verse writes. It drops the mark.
func toUTF8(data []byte) []byte {
	little, big := bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff"))
	if little || big {
		units := make([]uint16, len(data)/2-1)
		for i := range units {
			high, low := data[2*i+2], data[2*i+3]
			if little {
				high, low = low, high
			}
			units[i] = uint16(high)<<8 | uint16(low)
		}
		return []byte(string(utf16.Decode(units)))
	}
	data = bytes.TrimPrefix(data, []byte(string(byteOrderMark)))
	if utf8.Valid(data) {
		return data
	}
	text := make([]byte, 0, 2*len(data))
	for _, c := range data {
		text = utf8.AppendRune(text, rune(c))
	}
	return text
}

// unquote takes off the quotes or the fence that a console or a chat puts around a value.
func unquote(data []byte) []byte {
	text := bytes.TrimFunc(data, isBlank)
	if fenced, isBlock := bytes.CutPrefix(text, []byte(fence)); isBlock {
		if language, code, _ := bytes.Cut(fenced, []byte("\n")); isLanguage(string(bytes.TrimSpace(language))) {
			fenced = code
		}
		return bytes.TrimSuffix(fenced, []byte(fence))
	}
	if len(text) < 2 || text[0] != text[len(text)-1] || strings.IndexByte("\"'`", text[0]) < 0 {
		return data
	}
	in := jsontext.NewReader(text)
	if plain := in.Text(); in.Done() {
		return []byte(plain)
	}
	return text[1 : len(text)-1]
}

// isLanguage reports whether the first line of a code block only names its language.
func isLanguage(line string) bool { return consistsOf(line, lowercase) }

// isBlank matches white space and the invisible marks that come with copied text.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == byteOrderMark || r >= '\u200b' && r <= '\u200f'
}

// withoutBlanks undoes the wrapping of a long line.
func withoutBlanks(text string) string {
	return strings.Map(func(r rune) rune {
		if isBlank(r) {
			return -1
		}
		return r
	}, text)
}

// span is the start of text that consists of these characters.
func span(text, characters string) string {
	return text[:len(text)-len(strings.TrimLeft(text, characters))]
}

// consistsOf reports whether text is one or more of these characters.
func consistsOf(text, characters string) bool { return text != "" && span(text, characters) == text }

// before is text up to the first of these characters.
func before(text, characters string) string {
	if end := strings.IndexAny(text, characters); end >= 0 {
		return text[:end]
	}
	return text
}
