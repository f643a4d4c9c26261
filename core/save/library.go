package save

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// What each kind of key begins with, after Prefix.
const (
	gameKeys     = "game/"
	bestKeys     = "best/"
	settingsKeys = "settings/"
	labelKeys    = "labels/"
	toldKeys     = "told/"
)

// A Library is one tab's view of everything stored. Writes wait in memory until
// Flush, and stay there, readable, for as long as storage refuses them.
type Library struct {
	shelf shelf
	now   func() time.Time
	tab   Stamp
	last  Stamp // the highest stamp seen

	games     []Ref // least recently played first; none known to be unreadable
	entries   map[Ref]*Entry
	bests     map[Slot]uint64
	settings  Settings
	labelSets []LabelSet
	merged    []string // the keys that settings was read from

	unreadable map[string]bool
	trouble    error
}

// Open reads the keys of storage, but none of its games. tab is a random number.
func Open(storage Storage, now func() time.Time, tab uint64) *Library {
	l := &Library{
		shelf:      shelf{storage: storage, waiting: map[string]write{}},
		now:        now,
		tab:        Stamp(tab % (1 << tabBits)),
		bests:      map[Slot]uint64{},
		settings:   Settings{},
		unreadable: map[string]bool{},
	}
	l.Refresh()
	return l
}

// Refresh takes in what other tabs have written.
func (l *Library) Refresh() {
	l.games, l.labelSets, l.merged = nil, nil, nil
	slots, stored, read := slotParser{}, map[Slot]uint64{}, l.entries
	l.entries = make(map[Ref]*Entry, len(read))
	for _, key := range l.shelf.keys() {
		kind, rest, _ := strings.Cut(key, "/")
		_, stamp, stamped := cutStamp(key)
		if !stamped || kind+"/" == toldKeys {
			continue
		}
		if kind+"/" == bestKeys {
			if slot, score, ok := slots.cut(rest); ok {
				l.mergeBest(stored, slot, uint64(score))
			}
			continue
		}
		l.last = max(l.last, stamp)
		if l.unreadable[key] {
			continue
		}
		if ref, ok := slots.ref(key); ok {
			if l.games = append(l.games, ref); read[ref] != nil {
				l.entries[ref] = read[ref]
			}
		} else if kind+"/" == settingsKeys {
			l.readSettings(key)
		} else if kind+"/" == labelKeys {
			l.readLabelSet(key, stamp)
		}
	}
	slices.SortFunc(l.games, func(a, b Ref) int { return cmp.Compare(a.Stamp, b.Stamp) })
	l.keepBests(stored)
}

// Flush stores every waiting write. Its error means that some still wait.
func (l *Library) Flush() error { return l.shelf.flush() }

// stamp returns a stamp above all that this tab has seen, whatever the clock says.
func (l *Library) stamp() Stamp {
	l.last = max(Stamp(max(l.now().UnixMilli(), 0)), l.last>>tabBits+1)<<tabBits | l.tab
	return l.last
}

// Once reports true the first time that any tab asks about a topic.
func (l *Library) Once(topic string) bool {
	if l.shelf.has(toldKeys + topic) {
		return false
	}
	l.shelf.put(toldKeys+topic, present)
	return true
}

// present is the value of a key that says it all.
const present = "1"

// setAside leaves an unreadable value where it is and stops listing it.
func (l *Library) setAside(key string, err error) {
	l.unreadable[key] = true
	if l.shelf.has(key) && l.Once(key) {
		l.trouble = err
	}
}

// Trouble returns ErrDamaged or core.ErrNewer, once, after a value was set aside.
func (l *Library) Trouble() (err error) {
	err, l.trouble = l.trouble, nil
	return err
}
