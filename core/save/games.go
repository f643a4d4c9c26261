package save

import (
	"iter"
	"slices"
)

// Save stores a game in place of its earlier state, and makes it the latest.
func (l *Library) Save(r *Record) {
	r.summarise()
	l.countBest(r)
	l.store(r, l.stamp(), r.Ref)
}

// store writes r under a stamp, in place of the given states.
func (l *Library) store(r *Record, stamp Stamp, replaces ...Ref) {
	var keys []string
	for _, old := range replaces {
		if old.Stamp != 0 && !l.unreadable[old.key()] {
			keys = append(keys, old.key())
			l.unlist(old)
		}
	}
	if r.Stamp = stamp; r.ID == 0 {
		r.ID = stamp
	}
	l.shelf.put(r.key(), r.encode(), keys...)
	at := len(l.games)
	for at > 0 && l.games[at-1].Stamp > stamp {
		at--
	}
	entry := r.Entry
	l.games, l.entries[r.Ref] = slices.Insert(l.games, at, r.Ref), &entry
}

func (l *Library) unlist(ref Ref) {
	delete(l.entries, ref)
	for i, listed := range slices.Backward(l.games) {
		if listed == ref {
			l.games = slices.Delete(l.games, i, i+1)
			return
		}
	}
}

// Holds reports whether this very state is still stored. It is not once another
// tab has played on from it.
func (l *Library) Holds(ref Ref) bool { return l.shelf.has(ref.key()) }

// Load reads a whole game. One that is unreadable is set aside.
func (l *Library) Load(ref Ref) (*Record, error) {
	r, err := decodeRecord(ref, l.shelf.get(ref.key()))
	if err != nil {
		l.setAside(ref.key(), err)
		l.unlist(ref)
		return nil, err
	}
	l.countBest(r) // the best is a later write, which may not have arrived
	return r, nil
}

// entry returns nil, and drops the game from the list, if it is unreadable.
func (l *Library) entry(ref Ref) *Entry {
	if e := l.entries[ref]; e != nil {
		return e
	}
	e, _, err := decodeEntry(ref, l.shelf.get(ref.key()))
	if err != nil {
		l.setAside(ref.key(), err)
		l.unlist(ref)
		return nil
	}
	l.entries[ref] = &e
	return &e
}

// Entries yields the games whose refs match, most recently played first,
// deleted ones too. It reads only those that it yields.
func (l *Library) Entries(match func(Ref) bool) iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for i := len(l.games) - 1; i >= 0; i-- {
			if !match(l.games[i]) {
				continue
			}
			if e := l.entry(l.games[i]); e != nil && !yield(e) {
				return
			}
		}
	}
}

// All matches every game.
func All(Ref) bool { return true }

// Latest loads the most recently played game that matches and can be read, if any.
func (l *Library) Latest(match func(Ref) bool) *Record {
	for e := range l.Entries(match) {
		if e.Deleted {
			continue
		}
		if r, err := l.Load(e.Ref); err == nil {
			return r
		}
	}
	return nil
}

// Scan reads up to n more entries, and returns the share read so far. Done in
// steps after start-up, it finds damage early and makes every list quick.
func (l *Library) Scan(n int) float64 {
	for i := len(l.games) - 1; i >= 0; i-- {
		if l.entries[l.games[i]] != nil {
			continue
		}
		if n--; n < 0 {
			return 1 - float64(i+1)/float64(len(l.games))
		}
		l.entry(l.games[i])
	}
	return 1
}

// Delete frees a game's room, even in a full storage. The result of one that
// counts in the records, or was a day's attempt, stays.
func (l *Library) Delete(r *Record) {
	l.shelf.remove(r.key())
	l.unlist(r.Ref)
	if !r.Untouched() && (r.Unassisted() || r.Origin == Daily) {
		result := Record{Entry: r.Entry}
		result.Deleted = true
		l.store(&result, r.Stamp+1)
	}
}

// KeepResult lets the result of a finished, unassisted game stand in the
// records, whatever is done to the game afterwards.
func (l *Library) KeepResult(r *Record) {
	if r.Over && r.Unassisted() {
		result := Record{Entry: r.Entry}
		result.ID, result.Deleted = 0, true
		l.store(&result, l.stamp())
	}
}

// Undelete puts back a game given to Delete, at its place in the order.
func (l *Library) Undelete(r *Record) {
	result := r.Ref
	result.Stamp++
	l.store(r, r.Stamp, result)
}

// mergeTwins drops each state that another state of the same game holds whole.
// States that have parted ways both stay.
func (l *Library) mergeTwins() {
	states := map[Ref][]Ref{}
	for _, ref := range l.games {
		game := Ref{Slot: ref.Slot, ID: ref.ID}
		states[game] = append(states[game], ref)
	}
	for _, refs := range states {
		if len(refs) == 1 {
			continue
		}
		var kept []*Record
		for _, ref := range refs {
			if r, err := l.Load(ref); err == nil {
				kept = append(slices.DeleteFunc(kept, func(older *Record) bool { return l.absorb(r, older) }), r)
			}
		}
	}
}

// absorb makes newer the one state of two, if either holds the other.
func (l *Library) absorb(newer, older *Record) bool {
	a, b := *newer, *older
	if !a.holds(&b) {
		if a, b = b, a; !a.holds(&b) {
			return false
		}
	}
	a.Marks = Marks{a.Marks.Undo || b.Marks.Undo, a.Marks.Hint || b.Marks.Hint, a.Marks.Autoplay || b.Marks.Autoplay}
	l.store(&a, l.freeStamp(newer.Ref), a.Ref, b.Ref)
	*newer = a
	return true
}

func (r *Record) holds(other *Record) bool {
	if other.Deleted {
		return r.Logged >= other.Logged && r.Score >= other.Score
	}
	return !r.Deleted && r.Game.Extends(other.Game)
}

// freeStamp finds the first unused key from ref on, which keeps the game's place in the order.
func (l *Library) freeStamp(ref Ref) Stamp {
	for l.Holds(ref) {
		ref.Stamp++
	}
	return ref.Stamp
}
