package exchange

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"game2048/core"
)

// A link is a fragment of parameters joined by "&", in any order and either case:
//
//	seed=7            a new game from this seed, a decimal uint64
//	board=POSITION    a game from this position
//	size=3x4          rows and columns for either; else 4x4, or what the position shows
//	fours=50          the chance of a 4 for either; else 10
//	game=CODE         a recorded game
//	labels=PAYLOAD    a set of tile labels
//	puzzle=2027-01-02 that day's puzzle
//	daily=2027-01-02  that day's game
//	open=NAME         a panel, alone or after any of the above
//
// Unknown parameters are ignored.
var linkParams = []string{"seed", "board", "size", "fours", "game", "labels", "puzzle", "daily", "open"}

// IsLink reports whether a fragment names any of our parameters, rightly or not.
func IsLink(fragment string) bool {
	params, err := splitLink(fragment)
	return err != nil || len(params) > 0
}

// splitLink reads our parameters, through whatever mail and chat did to them.
func splitLink(fragment string) (params map[string]string, err error) {
	for param := range strings.SplitSeq(trimLink(unescape(strings.TrimPrefix(fragment, "#"))), "&") {
		for strings.HasPrefix(param, "amp;") {
			param = param[len("amp;"):]
		}
		name, value, named := strings.Cut(param, "=")
		known := slices.IndexFunc(linkParams, func(known string) bool { return strings.EqualFold(known, name) })
		if !named || known < 0 {
			continue
		}
		name = linkParams[known]
		if _, repeated := params[name]; repeated {
			return nil, &LinkError{name, ErrRepeated}
		}
		if params == nil {
			params = map[string]string{}
		}
		params[name] = value
	}
	return params, nil
}

// unescape decodes each %XX and leaves any other percent sign.
func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+3 <= len(text) && consistsOf(text[i+1:i+3], decimals+"abcdefABCDEF") {
			code, _ := strconv.ParseUint(text[i+1:i+3], 16, 8)
			c, i = byte(code), i+2
		}
		plain = append(plain, c)
	}
	return string(plain)
}

// trimLink cuts off what follows a link: a query, the rest of a sentence, its punctuation.
func trimLink(text string) string {
	text = before(text, "?#)<>\"`\r\n")
	end := strings.IndexFunc(text, func(c rune) bool { return c >= utf8.RuneSelf && c != '×' })
	if end >= 0 {
		text = text[:end]
	}
	link := before(text, " \t")
	if !boardGoesOn(link, text[len(link):]) {
		text = link
	}
	return strings.TrimRight(text, ".,;:!*']/ ")
}

// boardGoesOn reports whether a link ends in no more than the first row of a
// board, and the rest may hold the others.
func boardGoesOn(link, rest string) bool {
	name, value, _ := strings.Cut(link[strings.LastIndexByte(link, '&')+1:], "=")
	partial := len(before(value, separators)) <= core.MaxSide
	return strings.EqualFold(name, "board") && partial && strings.ContainsAny(rest, decimals)
}

// findLink returns the fragment of the first of our links in a text. A board
// string counts as one in a 2048verse address, or before parameters.
func findLink(text string) (fragment string, found bool) {
	text = unescape(text)
	head, fragments, _ := strings.Cut(text, "#")
	for fragment := range strings.SplitSeq(fragments, "#") {
		if strings.Contains(fragment, "=") && IsLink(fragment) {
			return fragment, true
		}
	}
	start := strings.ToLower(text[:min(len(text), maxPositionBytes)])
	if _, path, isAddress := strings.Cut(start, "2048verse.com/p/"); isAddress {
		cells := before(trimLink(before(path, " ")), "/&")
		if len(cells) == 8 || len(cells) == 12 { // its boards that are not square have four columns
			cells += "&size=" + strconv.Itoa(len(cells)/4) + "x4"
		}
		return "board=" + cells, true
	}
	first, params, _ := strings.Cut(head, "&")
	switch {
	case strings.Contains(first, "://"):
		return "", false
	case strings.Contains(first, "="):
		return head, IsLink(head)
	case IsLink(params):
		return "board=" + head, true
	}
	return "", false
}
