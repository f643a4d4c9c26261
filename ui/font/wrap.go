package font

import "strings"

// Wrap breaks text into lines of at most width pixels: at spaces and between
// wide glyphs where it can, and inside a word where it must, which it reports.
func Wrap(text string, width int) (lines []string, splitWord bool) {
	for text != "" {
		end, gap := len(text), 0
		used, afterWide := -1, false
		for i, r := range text {
			if r == ' ' || (afterWide || Wide(r)) && !strings.ContainsRune(closers, r) {
				gap = i
			}
			if used += Advance(r, false); used > width && i > 0 {
				if end = gap; gap == 0 {
					end, splitWord = i, true
				}
				break
			}
			afterWide = Wide(r)
		}
		lines, text = append(lines, strings.TrimRight(text[:end], " ")), strings.TrimLeft(text[end:], " ")
	}
	return lines, splitWord
}

// closers may not begin a line.
const closers = "，。、：；！？）”…"
