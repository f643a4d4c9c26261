package jsontext

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// The characters with a short escape, and the letter of each.
const (
	escaped       = "\"\\/\b\f\n\r\t"
	escapeLetters = `"\/bfnrt`
)

// AppendQuote adds text as a JSON string. Bytes that are not UTF-8 become U+FFFD.
func AppendQuote(data []byte, text string) []byte {
	const hex = "0123456789abcdef"
	data = append(data, '"')
	for _, c := range text {
		switch {
		case c == '"' || c == '\\':
			data = append(data, '\\', byte(c))
		case c < ' ':
			data = append(data, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		default:
			data = utf8.AppendRune(data, c)
		}
	}
	return append(data, '"')
}

// unquote decodes the inside of a string whose escapes have been checked.
func unquote(text []byte) string {
	if bytes.IndexByte(text, '\\') < 0 && utf8.Valid(text) {
		return string(text)
	}
	plain := make([]byte, 0, len(text))
	for len(text) > 0 {
		c, size := utf8.DecodeRune(text)
		if c == '\\' {
			c, size = unescape(text)
		}
		text = text[size:]
		if utf16.IsSurrogate(c) {
			low, size := unescape(text)
			c = utf16.DecodeRune(c, low)
			if c != utf8.RuneError {
				text = text[size:]
			}
		}
		plain = utf8.AppendRune(plain, c)
	}
	return string(plain)
}

// unescape reads the escape that begins text. The size is 0 if there is none.
func unescape(text []byte) (c rune, size int) {
	if len(text) < 2 || text[0] != '\\' {
		return 0, 0
	}
	if i := strings.IndexByte(escapeLetters, text[1]); i >= 0 {
		return rune(escaped[i]), 2
	}
	if len(text) < 6 || text[1] != 'u' {
		return 0, 0
	}
	code, err := strconv.ParseUint(string(text[2:6]), 16, 16)
	if err != nil {
		return 0, 0
	}
	return rune(code), 6
}
