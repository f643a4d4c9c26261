package save

import (
	"encoding/base64"
	"maps"
	"slices"
	"strconv"
	"strings"

	"game2048/core/exchange"
	"game2048/core/internal/jsontext"
)

// A Backup is a Job that makes a file of everything in the library, unsaved
// writes included. Values that could not be read travel apart, so that damage
// to the file itself can be told from them.
type Backup struct {
	Job
	File []byte // whole when the job is done

	library *Library
	games   []*game
	topics  []string
	foreign []string // keys that this version does not know
	members int      // in the object being written
}

// Backup begins a backup. It cannot fail.
func (l *Library) Backup() *Backup {
	b := &Backup{library: l}
	b.once(b.begin)
	b.each(1, func() int { return len(b.games) }, func(i int) int { return b.addCurrent(func() { b.addGame(b.games[i]) }) })
	b.each(0.05, func() int { return len(b.topics) }, func(i int) int { return b.addCurrent(func() { b.addTopic(b.topics[i]) }) })
	b.once(b.end)
	return b
}

func (b *Backup) begin() {
	l := b.library
	b.foreign = l.refresh()
	b.games, b.topics = l.games.recent(), slices.Sorted(maps.Keys(l.notes.keys))
	b.File = []byte(`{"format": "` + exchange.BackupFormat + `", "version": ` + strconv.Itoa(version) + `, "records": {`)
	var bests []string
	for slot, score := range l.bests.scores {
		bests = append(bests, slotScore{slot, score}.key())
	}
	slices.Sort(bests)
	for _, key := range bests {
		b.add(key, present)
	}
}

// addCurrent runs add, and again for as long as another tab has just replaced
// what it reads. It returns the work done.
func (b *Backup) addCurrent(add func()) int {
	length, members := len(b.File), b.members
	for add(); b.library.shelf.missed; add() {
		b.File, b.members = b.File[:length], members
		b.library.Refresh()
	}
	return itemWork + len(b.File) - length
}

func (b *Backup) addGame(g *game) {
	for _, s := range g.states {
		value := b.library.shelf.get(s.key)
		if _, err := s.decode(value); err != nil {
			b.library.games.setAside(s, err)
		} else if !s.blank() {
			b.add(s.key, toPlainText(value))
		}
	}
}

func (b *Backup) addTopic(topic string) {
	book, all, last := b.library.notes, notes{}, Stamp(0)
	for name, n := range book.read(topic) {
		if topic != deletedLabelsTopic && (topic != labelsTopic || !book.labelSetDeleted(name)) {
			all[name], last = n, max(last, n.at)
		}
	}
	if len(all) > 0 {
		key := noteKey(topic, last)
		b.add(key, toPlainText(all.encode(key)))
	}
}

func (b *Backup) end() {
	shelf := b.library.shelf
	b.File, b.members = append(b.File, "\n}, \"unreadable\": {"...), 0
	keys := slices.AppendSeq(b.foreign, maps.Keys(shelf.unreadable))
	slices.Sort(keys)
	for _, key := range keys {
		if shelf.has(key) {
			b.add(key, plainText(verbatim, []byte(shelf.get(key))))
		}
	}
	b.File = append(b.File, "\n}}\n"...)
}

func (b *Backup) add(key, text string) {
	if b.members > 0 {
		b.File = append(b.File, ',')
	}
	b.members++
	b.File = append(jsontext.AppendQuote(append(b.File, '\n'), key), ": "...)
	b.File = append(append(append(b.File, '"'), text...), '"')
}

// In a backup a value is its version, a full stop and its bytes in base64, which
// no clipboard or editor changes. The version of one that could not be read is verbatim.
const verbatim = 0

func plainText(written int, data []byte) string {
	return strconv.Itoa(written) + "." + base64.RawURLEncoding.EncodeToString(data)
}

// toPlainText takes a value that can be read.
func toPlainText(value string) string {
	written, sealed, _ := unpack(value)
	return plainText(written, sealed)
}

// fromPlainText returns other text, such as version 1 wrote, as it is.
func fromPlainText(text string) string {
	head, rest, found := strings.Cut(text, ".")
	written, err := strconv.Atoi(head)
	if !found || err != nil {
		return text
	}
	data, err := base64.RawURLEncoding.DecodeString(rest)
	switch {
	case err != nil:
		return text
	case written == verbatim:
		return string(data)
	}
	return pack(written, data)
}
