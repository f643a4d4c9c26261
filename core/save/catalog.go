package save

import (
	"cmp"
	"slices"

	"game2048/core"
)

// A catalog knows every game by its keys, reads values only when asked, and
// makes every change to them.
type catalog struct {
	shelf   *shelf
	journal *journal
	notes   *notebook
	bests   *bests

	byID    map[Stamp][]*game // of different slots, so as a rule one
	order   []*game           // least recently played first, if sorted
	sorted  bool
	deals   []stateKey
	listing int // counts them
}

// A new listing of the keys is relist, then list for each key, then sweep.
// What was read of the keys that stay is kept.

func (c *catalog) relist() { c.listing, c.deals = c.listing+1, nil }

func (c *catalog) list(key stateKey) {
	s := c.game(key.game()).find(key.key)
	if s == nil {
		s = &state{stateKey: key}
		c.index(s)
	} else if s.kind == dealKeys {
		c.deals = append(c.deals, key)
	}
	s.listing = c.listing
}

func (c *catalog) sweep() {
	for _, g := range c.order {
		for _, s := range g.states {
			if s.listing != c.listing {
				c.unindex(s)
			}
		}
	}
}

// game returns the game with this id, which may have no states.
func (c *catalog) game(id gameID) *game {
	for _, g := range c.byID[id.ID] {
		if g.Slot == id.Slot {
			return g
		}
	}
	g := &game{gameID: id}
	c.byID[id.ID] = append(c.byID[id.ID], g)
	return g
}

func (c *catalog) index(s *state) {
	g := c.game(s.game())
	g.insert(s)
	if !g.listed {
		g.listed, c.order, c.sorted = true, append(c.order, g), false
	}
	if s.kind == dealKeys {
		c.deals = append(c.deals, s.stateKey)
	}
	c.sorted = c.sorted && s.Stamp == g.lastPlayed && s.kind != resultKeys && g == c.order[len(c.order)-1]
}

func (c *catalog) unindex(s *state) {
	g := c.game(s.game())
	c.sorted = c.sorted && s.Stamp != g.lastPlayed
	g.drop(s.key)
}

// recent lists the games, least recently played first. The list is never changed afterwards.
func (c *catalog) recent() []*game {
	if !c.sorted {
		c.order, c.sorted = slices.Clone(c.order), true
		slices.SortFunc(c.order, func(a, b *game) int { return cmp.Compare(a.lastPlayed, b.lastPlayed) })
	}
	return c.order
}

// read reads a game's states, and sets aside those that it cannot.
func (c *catalog) read(g *game) *game {
	for _, s := range g.states {
		if s.entry != nil {
			continue
		}
		if _, err := s.decode(c.shelf.get(s.key)); err != nil {
			c.setAside(s, err)
		}
	}
	return g
}

func (c *catalog) setAside(s *state, err error) {
	c.shelf.setAside(s.key, err)
	c.unindex(s)
}

// replay loads a state's moves, or sets it aside.
func (c *catalog) replay(s *state) (*core.Game, error) {
	moves, err := s.replay(c.shelf.get(s.key))
	if err != nil {
		c.setAside(s, err)
	}
	return moves, err
}

// lines returns a game's rows of History, the longest first. Which states they
// hide depends only on the states that there are, not on how they came.
func (c *catalog) lines(g *game) []*line {
	if g.lines != nil {
		return g.lines
	}
	var heads, behind []*state
	for _, s := range c.read(g).states {
		if !g.spent(s) {
			heads = append(heads, s)
		} else if !s.resultOnly {
			behind = append(behind, s)
		}
	}
	slices.SortFunc(heads, func(a, b *state) int {
		return cmp.Or(cmp.Compare(b.entry.Logged, a.entry.Logged), cmp.Compare(b.Stamp, a.Stamp))
	})
	lines := []*line{}
	for _, s := range heads {
		if len(heads) > 1 && s.moves == nil {
			var err error
			s.moves, err = c.replay(s)
			if err != nil {
				return c.lines(g)
			}
		}
		at := slices.IndexFunc(lines, func(l *line) bool { return l.states[0].moves.Extends(s.moves) })
		if at < 0 {
			at, lines = len(lines), append(lines, &line{Entry: *s.entry})
		}
		lines[at].take(s)
	}
	for _, l := range lines {
		l.Facts, l.forked = l.Facts.join(g.facts()), len(lines) > 1
		for _, s := range behind {
			if l.leadsFrom(s.Stamp) {
				l.take(s)
			}
		}
	}
	g.lines = lines
	return lines
}

// line finds the row that a state has become, if any.
func (c *catalog) line(ref Ref) *line {
	var descendant *line
	for _, l := range c.lines(c.game(ref.game())) {
		if slices.ContainsFunc(l.states, func(s *state) bool { return s.Stamp == ref.Stamp }) {
			return l
		}
		if descendant == nil && l.leadsFrom(ref.Stamp) {
			descendant = l
		}
	}
	return descendant
}

// add stores a state that has been read, and removes what it makes needless.
func (c *catalog) add(s *state, value string) {
	c.bests.raise(s.Slot, s.entry.Own.Score) // first, so that a full storage is offered the state before it
	c.shelf.put(s.game().name(), s.key, value)
	c.adopt(s)
}

// adopt is add for a state that is on the shelf already.
func (c *catalog) adopt(s *state) {
	c.index(s)
	c.tidy(c.read(c.game(s.game())))
}

// tidy removes a game's spent states. One that knows a fact that no other does
// stays as a result: this is the only way in which a played state leaves storage.
func (c *catalog) tidy(g *game) {
	var known Facts
	var spent []*state
	for _, s := range g.states {
		if g.spent(s) {
			spent = append(spent, s)
		} else if !s.blank() {
			known = known.join(s.entry.Facts)
		}
	}
	for _, s := range spent {
		if !g.Ranked() || s.blank() || known.cover(s.entry.Facts) {
			c.remove(s)
			continue
		}
		known = known.join(s.entry.Facts)
		if !s.resultOnly {
			c.strip(s)
		}
	}
}

func (c *catalog) remove(s *state) {
	c.shelf.remove(s.game().name(), s.key)
	c.unindex(s)
}

// strip replaces a state by its result.
func (c *catalog) strip(s *state) {
	if !s.blank() {
		result, value := s.result()
		c.shelf.put(s.game().name(), result.key, value)
		c.index(result)
	}
	c.remove(s)
}

// erase takes the moves from a state and from all that it was played on from.
// The game's review goes with the last of its moves.
func (c *catalog) erase(last *state) {
	g := c.read(c.game(last.game()))
	for _, s := range g.states {
		if !s.resultOnly && last.leadsFrom(s.Stamp) {
			c.strip(s)
		}
	}
	c.tidy(g)
	if !g.hasMoves() {
		c.shelf.free(g.name())
		c.notes.drop(reviewTopic(g.gameID))
	}
}

// dropDeals removes the untouched deals from before a stamp.
func (c *catalog) dropDeals(before Stamp) {
	deals := c.deals
	c.deals = nil
	for _, key := range deals {
		deal := c.game(key.game()).find(key.key)
		if deal != nil && deal.Stamp < before {
			c.remove(deal)
		} else if deal != nil {
			c.deals = append(c.deals, key)
		}
	}
}
