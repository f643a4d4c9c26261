package save

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// A Journal is a second store, such as IndexedDB, that reaches the disk sooner
// than Storage does. Its calls must take effect in order, and may do so later.
type Journal interface {
	Put(key, value string)
	Delete(key string)
}

// Bounds of the journal.
const (
	journalAge   = time.Hour // far longer than a browser holds writes back
	journalItems = 100
)

// A deed is what was done to the value in a copy. It is the copy's first character.
type deed byte

const (
	played   deed = 'p'
	restored deed = 'r' // or undeleted
	deleted  deed = 'd'
	noted    deed = 'n'
)

// bulk reports whether deeds of this kind can come by the thousand. They must
// not push the game in play out of the journal.
func (d deed) bulk() bool { return d == restored || d == deleted }

// A journal copies each write under a stamp of its own, in place of the earlier
// copy on the same subject. Storage holds the stamp up to which it has them all,
// so a copy with a later one is a write that storage has lost.
type journal struct {
	shelf *shelf
	clock *clock

	store    Journal // nil until Recover
	complete Stamp   // what storage held at Open
	copies   []journalCopy
	obsolete []Stamp
	marked   Stamp // the stamp that this tab last left in storage
}

type journalCopy struct {
	stamp   Stamp
	subject string // empty for one from an earlier visit
	what    deed
	text    string // empty once it is in the store
}

func newJournal(shelf *shelf, clock *clock) *journal {
	complete, _ := parseStamp(shelf.get(journalKey))
	clock.see(complete)
	return &journal{shelf: shelf, clock: clock, complete: complete, marked: complete}
}

// copyState lets a move's copy replace that of the move before, and any other
// deed only an earlier one to the very same state.
func (j *journal) copyState(s *state, value string, what deed) {
	subject := s.game().name() + "/" + s.Stamp.String()
	if what == played {
		subject = playKeys + s.entry.lineage.runTo(s.Stamp).first.String()
	}
	j.add(subject, what, s.key, value)
}

func (j *journal) copyDeletion(s *state) {
	if !s.blank() {
		result, value := s.result()
		j.copyState(result, value, deleted)
	}
}

func (j *journal) copyNotes(topic, key, value string) {
	what := noted
	if strings.HasPrefix(topic, reviewTopics) {
		what = restored
	}
	j.add(noteKeys+topic, what, key, value)
}

func (j *journal) add(subject string, what deed, key, value string) {
	at := slices.IndexFunc(j.copies, func(c journalCopy) bool { return c.subject == subject })
	switch {
	case at >= 0:
		j.forget(at)
	case what.bulk() && j.bulkCopies() >= journalItems/2:
		return
	case len(j.copies) >= journalItems:
		j.forget(0)
	}
	j.copies = append(j.copies, journalCopy{j.clock.next(), subject, what, string(what) + key + "\n" + value})
}

func (j *journal) bulkCopies() (n int) {
	for _, c := range j.copies {
		if c.what.bulk() {
			n++
		}
	}
	return n
}

func (j *journal) forget(at int) {
	if j.copies[at].text == "" {
		j.obsolete = append(j.obsolete, j.copies[at].stamp)
	}
	j.copies = slices.Delete(j.copies, at, at+1)
}

// flush writes the new copies, then deletes the obsolete. stored tells whether storage has every write.
func (j *journal) flush(stored bool) {
	if j.store == nil {
		return
	}
	newest := j.marked
	for i, c := range j.copies {
		if c.text != "" {
			j.store.Put(c.stamp.String(), c.text)
			j.copies[i].text = ""
		}
		if c.subject != "" {
			newest = max(newest, c.stamp)
		}
	}
	if stored && newest > j.marked && j.shelf.write(journalKey, newest.String()) {
		j.marked = newest
	}
	for len(j.copies) > journalItems || stored && len(j.copies) > 0 && j.copies[0].stamp < stampAt(j.clock.now().Add(-journalAge)) {
		j.forget(0)
	}
	for _, stamp := range j.obsolete {
		j.store.Delete(stamp.String())
	}
	j.obsolete = nil
}

// Recover takes in all that a journal held at start-up, and keeps it up to date
// at every Flush from then on. It can come after play has begun. It reports
// whether storage had lost anything: then Follow or Latest may give another
// state. Flush should follow it.
func (l *Library) Recover(store Journal, found map[string]string) (recovered bool) {
	j := l.journal
	var copies []journalCopy
	for key, text := range found {
		stamp, ok := parseStamp(key)
		if !ok {
			store.Delete(key)
			continue
		}
		l.clock.see(stamp)
		copies = append(copies, journalCopy{stamp: stamp, text: text})
	}
	slices.SortFunc(copies, func(a, b journalCopy) int { return cmp.Compare(a.stamp, b.stamp) })
	var kept []journalCopy // storage has these, but its disk may not
	for _, c := range copies {
		if c.stamp <= j.complete {
			kept = append(kept, journalCopy{stamp: c.stamp})
			continue
		}
		recovered = l.redo(c.text) || recovered
		j.obsolete = append(j.obsolete, c.stamp)
	}
	j.store, j.copies = store, append(kept, j.copies...)
	return recovered
}

// redo repeats the write in a copy, which makes a new copy. One that cannot be read is passed over.
func (l *Library) redo(text string) bool {
	heading, value, _ := strings.Cut(text, "\n")
	if heading == "" {
		return false
	}
	what, key := deed(heading[0]), heading[1:]
	if topic, isNotes := topicOf(key); isNotes {
		n, err := decodeNotes(key, value)
		l.notes.merge(topic, n)
		return err == nil
	}
	parsed, ok := slotParser{}.state(key)
	s := &state{stateKey: parsed}
	if !ok {
		return false
	}
	if _, err := s.decode(value); err != nil {
		return false
	}
	l.clock.see(s.Stamp)
	l.games.add(s, value)
	switch what {
	case played:
		l.games.dropDeals(s.Stamp)
	case deleted:
		l.games.erase(s)
	}
	l.journal.copyState(s, value, what)
	return true
}
