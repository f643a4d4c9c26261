package phrase

import (
	"embed"
	"strings"
	"sync"
)

// Each line of these files is a phrase in English, Simplified Chinese and
// Traditional Chinese, parted by tabs.
//
//go:embed chinese/*.tsv
var chineseFiles embed.FS

type translation struct{ simplified, traditional string }

// chinese is read on first use, so that English pays nothing for it.
var chinese = sync.OnceValue(func() map[Phrase]translation {
	table := map[Phrase]translation{}
	files, _ := chineseFiles.ReadDir("chinese") // embedded files cannot fail
	for _, file := range files {
		text, _ := chineseFiles.ReadFile("chinese/" + file.Name())
		for line := range strings.Lines(string(text)) {
			english, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
			simplified, traditional, _ := strings.Cut(rest, "\t")
			table[Phrase(english)] = translation{simplified, traditional}
		}
	}
	return table
})

func (l Language) translate(p Phrase) string {
	if l != Simplified && l != Traditional {
		return string(p)
	}
	translated, found := chinese()[p]
	switch {
	case !found:
		return string(p)
	case l == Traditional:
		return translated.traditional
	}
	return translated.simplified
}
