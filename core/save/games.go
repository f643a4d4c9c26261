package save

import (
	"cmp"
	"errors"
	"iter"
	"slices"
)

// ErrGone reports a game that has been deleted, in this tab or another.
var ErrGone = errors.New("game is no longer stored")

// Save stores a game in place of its earlier state, and makes it the latest.
func (l *Library) Save(r *Record) {
	r.summarise()
	r.OnTime = r.OnTime || r.Origin == Daily && (r.Over || r.OnceWon) && r.Day().Open(l.clock.now())
	stamp := l.clock.next()
	if r.ID == 0 {
		r.ID = stamp
	}
	g, latest := l.games.read(l.games.game(r.game())), run{stamp, stamp}
	if r.Stamp != 0 && r.Stamp == l.lastSaved {
		latest.first = r.lineage.runTo(r.Stamp).first
	}
	r.Stamp, r.Facts, r.lineage = stamp, r.Facts.join(g.facts()), r.lineage.with(latest)
	s, value := newState(r)
	l.games.add(s, value)
	l.games.dropDeals(stamp)
	l.journal.copyState(s, value, played)
	g.saved, l.lastSaved = stamp, stamp
}

// Holds reports whether this very state is still stored. It is not once another
// tab has played on from it or deleted it.
func (l *Library) Holds(ref Ref) bool {
	for _, s := range l.games.game(ref.game()).states {
		if s.Stamp == ref.Stamp && s.kind != resultKeys && l.shelf.has(s.key) {
			return true
		}
	}
	return false
}

// find returns the row of History that a state has become, if any.
func (l *Library) find(ref Ref) *line {
	found := l.games.line(ref)
	if l.shelf.missed || found != nil && !l.Holds(found.Ref) {
		l.Refresh()
		found = l.games.line(ref)
	}
	return found
}

// Load reads a whole game, as it now stands. One that is unreadable is set aside.
func (l *Library) Load(ref Ref) (*Record, error) {
	found := l.find(ref)
	if found == nil {
		return nil, ErrGone
	}
	moves, err := l.games.replay(found.states[0])
	if err != nil {
		return nil, err
	}
	l.bests.raise(found.Slot, found.Own.Score) // the best is another write, which may not have arrived
	return &Record{found.Entry, moves}, nil
}

// Follow returns what the game on the board has become: r itself as a rule, but
// another record if a tab, a restore or Recover has brought a later state of the
// same game, or if r is a daily deal left untouched past its day. It never leads
// to a different game otherwise. It is cheap enough to call before every move.
func (l *Library) Follow(r *Record) *Record {
	if r.Game.Len() == 0 && l.expired(&r.Entry) {
		return l.Today()
	}
	if r.Stamp == 0 || l.games.game(r.game()).saved == r.Stamp && l.Holds(r.Ref) {
		return r
	}
	found := l.find(r.Ref)
	if found != nil && found.Stamp == r.Stamp {
		r.lineage = found.lineage
	} else if found != nil {
		if later, err := l.Load(found.Ref); err == nil {
			return later
		}
	}
	r.summarise()
	r.Facts = r.Facts.join(l.games.read(l.games.game(r.game())).facts())
	return r
}

// Entries yields the games whose refs match, most recently played first. It
// reads only those that it yields. An entry must not be changed.
func (l *Library) Entries(match func(Ref) bool) iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for _, g := range slices.Backward(l.games.recent()) {
			if !slices.ContainsFunc(g.states, func(s *state) bool { return s.kind != resultKeys && match(s.Ref) }) {
				continue
			}
			lines := slices.Clone(l.games.lines(g))
			slices.SortFunc(lines, func(a, b *line) int { return cmp.Compare(b.Stamp, a.Stamp) })
			for _, line := range lines {
				if match(line.Ref) && !l.expired(&line.Entry) && !yield(&line.Entry) {
					return
				}
			}
		}
	}
}

// Latest loads the most recently played game that matches and can be read, if any.
func (l *Library) Latest(match func(Ref) bool) *Record {
	for e := range l.Entries(match) {
		if r, err := l.Load(e.Ref); err == nil {
			return r
		}
	}
	return nil
}

// LastPlayed is the most recently played game that matches, if any. A deal that
// nobody has touched is passed over.
func (l *Library) LastPlayed(match func(Ref) bool) *Entry {
	for e := range l.Entries(match) {
		if !e.Untouched() {
			return e
		}
	}
	return nil
}

// InProgress is the game last played in a slot, unless it is over.
func (l *Library) InProgress(slot Slot) *Entry {
	e := l.LastPlayed(slot.Holds)
	if e == nil || e.Over {
		return nil
	}
	return e
}

// History lists the played games, the last begun first.
func (l *Library) History() []*Entry {
	var entries []*Entry
	for e := range l.Entries(All) {
		if !e.Untouched() {
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b *Entry) int { return inOrderBegun(b, a) })
	return entries
}

func inOrderBegun(a, b *Entry) int {
	return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Stamp, b.Stamp))
}

// Scan reads up to n more games, and returns the share read so far. Done in
// steps after start-up, it finds damage early and makes every list quick.
func (l *Library) Scan(n int) float64 {
	games := l.games.recent()
	for i, g := range slices.Backward(games) {
		if g.lines != nil {
			continue
		}
		if n == 0 {
			return 1 - float64(i+1)/float64(len(games))
		}
		l.games.lines(g)
		n--
	}
	l.notes.scan()
	return 1
}
