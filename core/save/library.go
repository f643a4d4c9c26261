// Package save keeps games, results, settings and progress in a key-value
// storage that several tabs share without locks. docs/storage.md describes it.
//
// Two rules hold everything together. A stored value is never changed: each
// write goes to a new key and only then removes the keys that it replaces. And
// what a game has earned, its Facts, only grows: every state of a game carries
// them, the game has the union of all, and no state is removed before another
// key holds what it knew. So other tabs, backups and the journal are all merged
// in the same way, in any order and any number of times.
package save

import (
	"strings"
	"time"
)

// A Library is one tab's view of everything stored. Writes wait in memory until
// Flush, and stay there, readable, for as long as storage refuses them.
type Library struct {
	clock   *clock
	shelf   *shelf
	journal *journal
	notes   *notebook
	bests   *bests
	games   *catalog

	lastSaved Stamp
}

// Open reads the keys of storage, but none of its games. The times that now
// gives must be in the player's zone. tab is a random number.
func Open(storage Storage, now func() time.Time, tab uint64) *Library {
	l := &Library{clock: &clock{now: now, tab: Stamp(tab) & tabMask}, shelf: newShelf(storage)}
	l.journal = newJournal(l.shelf, l.clock)
	l.notes = &notebook{shelf: l.shelf, clock: l.clock, journal: l.journal}
	l.bests = &bests{shelf: l.shelf}
	l.games = &catalog{shelf: l.shelf, journal: l.journal, notes: l.notes, bests: l.bests, byID: map[Stamp][]*game{}}
	l.Refresh()
	return l
}

// Refresh takes in what other tabs have written.
func (l *Library) Refresh() { l.refresh() }

// refresh returns the keys that this version does not know.
func (l *Library) refresh() (foreign []string) {
	l.games.relist()
	var scores []slotScore
	topics, slots := map[string][]string{}, slotParser{}
	for _, key := range l.shelf.keys() {
		if state, ok := slots.state(key); ok {
			l.games.list(state)
			l.clock.see(state.Stamp)
		} else if topic, ok := topicOf(key); ok {
			topics[topic] = append(topics[topic], key)
		} else if score, ok := slots.best(key); ok {
			scores = append(scores, score)
		} else if !local(key) {
			foreign = append(foreign, key)
		}
	}
	l.games.sweep()
	l.notes.list(topics)
	l.bests.list(scores)
	return foreign
}

// Flush stores every waiting write, and hands the journal its copies. The error
// means that some writes still wait.
func (l *Library) Flush() error {
	err := l.shelf.flush()
	l.journal.flush(err == nil)
	return err
}

// Once reports true the first time that any tab asks about a topic.
func (l *Library) Once(topic string) bool {
	if l.shelf.has(toldKeys + topic) {
		return false
	}
	l.shelf.put(toldKeys, toldKeys+topic, present)
	return true
}

// Trouble returns ErrDamaged or core.ErrNewer while a value has been set aside
// and the player has not acknowledged it, in this visit or an earlier one.
func (l *Library) Trouble() error {
	var trouble error
	for key, err := range l.shelf.unreadable {
		if trouble != ErrDamaged && !l.shelf.has(toldKeys+key) {
			trouble = err
		}
	}
	return trouble
}

// Acknowledge notes that the player has read about the present Trouble.
func (l *Library) Acknowledge() {
	trouble := l.Trouble()
	for key, err := range l.shelf.unreadable {
		if err == trouble {
			l.Once(key)
		}
	}
}

// local reports whether a key concerns this device only.
func local(key string) bool {
	return !strings.Contains(key, "/") || strings.HasPrefix(key, toldKeys) || strings.HasPrefix(key, fillerKeys)
}
