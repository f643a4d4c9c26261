package save

import (
	"maps"
	"math"
	"slices"
	"strings"

	"game2048/core/internal/wire"
)

// The topics of notes.
const (
	settingsTopic      = "settings"
	labelsTopic        = "labels"
	deletedLabelsTopic = "deleted-labels" // not backed up
	summariesTopic     = "summaries"
	keptTopics         = "kept/"
	reviewTopics       = "review/"
)

// Setting returns a choice, or "" if the player has not made it.
func (l *Library) Setting(name string) string { return l.notes.read(settingsTopic)[name].value }

// Choose stores a choice.
func (l *Library) Choose(name, value string) { l.notes.write(settingsTopic, name, value) }

// Keep stores a piece of progress. The topic is a word of letters and hyphens;
// the name and the value may be any bytes. In a merge the later write of a name
// wins. An empty value takes the name out of Kept.
func (l *Library) Keep(topic, name, value string) { l.notes.write(keptTopic(topic), name, value) }

// Kept returns a topic's progress by name.
func (l *Library) Kept(topic string) map[string]string {
	kept := map[string]string{}
	for name, n := range l.notes.read(keptTopic(topic)) {
		if n.value != "" {
			kept[name] = n.value
		}
	}
	return kept
}

func keptTopic(topic string) string { return keptTopics + strings.Map(plainCharacter, topic) }

// plainCharacter replaces what a key could not carry through a backup.
func plainCharacter(c rune) rune {
	if c <= ' ' || c > '~' {
		return '-'
	}
	return c
}

// A note is a value and when it was written.
type note struct {
	value string
	at    Stamp
}

// notes are a topic's, by name. They are never changed, only replaced.
type notes map[string]note

// join is the union of two sets of notes, the later note of a name winning. It
// reports whether other added anything.
func (n notes) join(other notes) (union notes, grew bool) {
	union = make(notes, len(n)+1)
	maps.Copy(union, n)
	for name, theirs := range other {
		ours, known := union[name]
		if !known || theirs.at > ours.at || theirs.at == ours.at && theirs.value > ours.value {
			union[name], grew = theirs, true
		}
	}
	return union, grew
}

func (n notes) encode(key string) string {
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(n)) {
		data = appendText(appendText(wire.Append(data, uint64(n[name].at)), name), n[name].value)
	}
	return seal(key, data)
}

func decodeNotes(key, value string) (notes, error) {
	data, err := unseal(key, value)
	if err != nil {
		return nil, err
	}
	n, whole := notes{}, true
	if isVersion1Key(key) {
		n, whole = readVersion1Notes(key, data)
	} else {
		for in := (&wire.Reader{Rest: data}); whole && len(in.Rest) > 0; whole = !in.Failed {
			at := Stamp(in.Uint(math.MaxInt64))
			name := readText(in)
			n[name] = note{readText(in), at}
		}
	}
	if !whole {
		return nil, ErrDamaged
	}
	if topic, _ := topicOf(key); topic == labelsTopic {
		clipLabelSets(n)
	}
	return n, nil
}

func noteKey(topic string, stamp Stamp) string { return noteKeys + topic + "/" + stamp.String() }

// topicOf reads "notes/TOPIC/STAMP", which version 1 wrote without "notes/".
func topicOf(key string) (string, bool) {
	rest, _, stamped := cutStamp(key)
	topic, isNotes := strings.CutPrefix(rest, noteKeys)
	return topic, stamped && (isNotes && strings.Map(plainCharacter, topic) == topic || topic == settingsTopic || topic == labelsTopic)
}

// A notebook keeps each topic in one value, and reads it when it is first asked
// for. Several values of a topic, left by several tabs, are joined.
type notebook struct {
	shelf   *shelf
	clock   *clock
	journal *journal

	keys   map[string][]string // by topic
	topics map[string]notes    // those read
}

func (b *notebook) list(keys map[string][]string) { b.keys, b.topics = keys, map[string]notes{} }

func (b *notebook) read(topic string) notes {
	if b.topics[topic] != nil || len(b.keys[topic]) == 0 {
		return b.topics[topic]
	}
	all, keys := notes{}, b.keys[topic]
	b.keys[topic] = nil
	for _, key := range keys {
		n, err := decodeNotes(key, b.shelf.get(key))
		if err != nil {
			b.shelf.setAside(key, err)
			continue
		}
		all, _ = all.join(n)
		b.keys[topic] = append(b.keys[topic], key)
	}
	b.topics[topic] = all
	return all
}

// scan reads every topic but the reviews, which are many.
func (b *notebook) scan() {
	for topic := range b.keys {
		if !strings.HasPrefix(topic, reviewTopics) {
			b.read(topic)
		}
	}
}

func (b *notebook) write(topic, name, value string) {
	b.clock.see(b.read(topic)[name].at)
	b.merge(topic, notes{name: {value, b.clock.next()}})
}

// merge stores a topic's union with other notes, if they add anything.
func (b *notebook) merge(topic string, other notes) {
	union, grew := b.read(topic).join(other)
	if !grew {
		return
	}
	key := noteKey(topic, b.clock.next())
	value := union.encode(key)
	b.shelf.put(noteKeys+topic, key, value)
	b.adopt(topic, union, key, value)
}

// adopt makes a key on the shelf a topic's only one.
func (b *notebook) adopt(topic string, all notes, key, value string) {
	for _, old := range b.keys[topic] {
		b.shelf.remove(noteKeys+topic, old)
	}
	b.keys[topic], b.topics[topic] = []string{key}, all
	b.journal.copyNotes(topic, key, value)
}

// drop removes a topic at once.
func (b *notebook) drop(topic string) {
	for _, key := range b.keys[topic] {
		b.shelf.remove(noteKeys+topic, key)
	}
	b.shelf.free(noteKeys + topic)
	delete(b.keys, topic)
	delete(b.topics, topic)
}
