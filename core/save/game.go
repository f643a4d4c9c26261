package save

import "slices"

// A game is all the stored states that share an id, newest first. As a rule there is one.
type game struct {
	gameID
	states     []*state
	lastPlayed Stamp   // of the newest state whose key does not say that its moves are gone
	lines      []*line // nil until worked out
	saved      Stamp   // of this tab's Save, while nothing else has touched the game since
	listed     bool    // it is in the catalog's order
}

// A line is a row of History: a state, and the others whose moves it holds.
// A game has several only if it was played on in two ways.
type line struct {
	Entry
	states []*state // the one shown first
}

func (g *game) changed() {
	g.lines, g.saved, g.lastPlayed = nil, 0, 0
	for _, s := range g.states {
		if s.kind != resultKeys {
			g.lastPlayed = max(g.lastPlayed, s.Stamp)
		}
	}
}

func (g *game) insert(s *state) {
	g.drop(s.key)
	at := 0
	for at < len(g.states) && g.states[at].Stamp > s.Stamp {
		at++
	}
	g.states = slices.Insert(slices.Clip(g.states), at, s)
	g.changed()
}

// drop leaves the slice that it found as it was, so a loop over it can go on.
func (g *game) drop(key string) {
	var kept []*state
	for _, s := range g.states {
		if s.key != key {
			kept = append(kept, s)
		}
	}
	g.states = kept
	g.changed()
}

func (g *game) find(key string) *state {
	for _, s := range g.states {
		if s.key == key {
			return s
		}
	}
	return nil
}

// The methods below need every state read.

// facts is the union of what the played states know. It is zero if there are none.
func (g *game) facts() (facts Facts) {
	for _, s := range g.states {
		if !s.blank() {
			facts = s.entry.Facts.join(facts)
		}
	}
	return facts
}

// spent reports whether a state's moves are gone, or were played on from.
func (g *game) spent(s *state) bool {
	for _, later := range g.states {
		if !later.resultOnly && later.Stamp != s.Stamp && later.leadsFrom(s.Stamp) {
			return true
		}
	}
	return s.resultOnly
}

func (g *game) hasMoves() bool {
	for _, s := range g.states {
		if !s.resultOnly {
			return true
		}
	}
	return false
}

// lacks reports whether a state from elsewhere would add moves or facts.
func (g *game) lacks(s *state) (moves, facts bool) {
	moves = !g.spent(s) && g.find(s.key) == nil
	return moves, s.Ranked() && !s.blank() && !g.facts().cover(s.entry.Facts)
}

// take puts a state in this line, behind the one shown.
func (l *line) take(s *state) {
	l.states = append(l.states, s)
	for _, r := range s.entry.lineage {
		l.lineage = l.lineage.with(r)
	}
}

func (l *line) leadsFrom(earlier Stamp) bool {
	for _, s := range l.states {
		if s.leadsFrom(earlier) {
			return true
		}
	}
	return false
}
