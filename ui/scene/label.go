package scene

import (
	"strings"

	"game2048/ui/font/charset"
)

// The room for a label, as shares of a tile's side, and its leading in ems.
const (
	labelWidth  = 0.86
	labelHeight = 0.66
	leading     = 1.14
)

// fitLabel breaks a label into the lines that let it be largest, and gives its em
// as a share of the tile's side. That is 0 for no label.
func fitLabel(label string) (lines []string, em float64) {
	largest := 0.34
	if textWidth(label) <= 1 {
		largest = 0.46
	}
	for width := textWidth(label); width > 0; width -= 0.5 {
		wrapped, widest := wrap(label, width)
		size := min(largest, labelWidth/widest, labelHeight/(float64(len(wrapped))*leading))
		// A further line must earn its place.
		if size > em*1.12 || size > em && len(wrapped) == len(lines) {
			lines, em = wrapped, size
		}
	}
	return lines, em
}

// wrap fills lines up to a width in ems. It never breaks a word, so the widest
// line may be wider.
func wrap(text string, width float64) (lines []string, widest float64) {
	line := ""
	end := func() {
		line = strings.TrimRight(line, " ")
		lines, widest = append(lines, line), max(widest, textWidth(line))
		line = ""
	}
	for _, word := range words(text) {
		if line != "" && textWidth(line+strings.TrimRight(word, " ")) > width {
			end()
		}
		line += word
	}
	end()
	return lines, widest
}

// words cuts text wherever a line may end: after spaces and hyphens, and round wide characters.
func words(text string) (pieces []string) {
	const neverFirst = " ，。、：；！？）”…"
	start, last := 0, rune(0)
	for i, r := range text {
		open := last == ' ' || last == '-' || charset.Wide(last) || charset.Wide(r)
		if i > 0 && open && !strings.ContainsRune(neverFirst, r) {
			pieces, start = append(pieces, text[start:i]), i
		}
		last = r
	}
	return append(pieces, text[start:])
}

// charWidth is in ems.
func charWidth(r rune) float64 {
	if charset.Wide(r) {
		return 1
	}
	return 0.5
}

func textWidth(text string) (ems float64) {
	for _, r := range text {
		ems += charWidth(r)
	}
	return ems
}
