package save

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A Restore merges a backup into the library, losing nothing of either. Run
// Check, which changes nothing and fails on a bad file; show Plan if it is not
// Complete; then run Store, and show Stored.
type Restore struct {
	Check, Store Job
	Plan, Stored Tally

	library *Library
	archive *archive
	parts   []*part // in the order of their claim to room
	checked bool
}

// A Tally tells what becomes of a backup. What is stored already counts as fitting.
type Tally struct {
	Games        int // in the backup with their moves: the sum of the next three
	Whole        int
	ResultOnly   int // these count in the records, but their moves do not fit
	LeftOut      int
	OtherLeftOut int // results of deleted games, reviews, and topics such as the settings
}

// Complete reports whether everything fits.
func (t Tally) Complete() bool { return t.Whole == t.Games && t.OtherLeftOut == 0 }

// An extent is how much of a part is stored.
type extent int

const (
	nothing extent = iota
	resultOnly
	whole
)

// A part is a game, a topic or a single key of a backup.
type part struct {
	isGame  bool // with moves
	ranked  bool // it has a result that can stand alone
	cost    [whole + 1]int
	planned extent
	store   func(extent) bool
}

func (t *Tally) count(p *part, e extent) {
	switch {
	case !p.isGame && e != whole:
		t.OtherLeftOut++
	case !p.isGame:
	case e == whole:
		t.Whole++
	case e == resultOnly:
		t.ResultOnly++
	default:
		t.LeftOut++
	}
	t.Games = t.Whole + t.ResultOnly + t.LeftOut
}

// Restore begins to restore a backup file, which must not change meanwhile.
func (l *Library) Restore(file []byte) *Restore {
	a := newArchive(file)
	r := &Restore{library: l, archive: a}
	r.Check.then(0.1, a.unwrap)
	r.Check.then(1, a.parse)
	r.Check.once(r.listEssentials)
	r.Check.each(0.5, func() int { return len(a.games) }, r.listGame)
	r.Check.once(r.listExtras)
	r.Check.once(r.plan)
	r.Store.then(0.01, r.ready)
	r.Store.each(1, func() int { return len(r.parts) }, r.storePart)
	r.Store.once(r.finish)
	return r
}

func (r *Restore) listEssentials() {
	l, a := r.library, r.archive
	l.Refresh()
	for _, best := range a.bests {
		p := &part{store: func(extent) bool { return l.bests.restore(best) }}
		if best.score > l.Best(best.Slot) {
			p.cost[whole] = size(best.key(), present)
		}
		r.parts = append(r.parts, p)
	}
	r.listTopics(false)
	slices.SortFunc(a.games, func(a, b *archivedGame) int { return cmp.Compare(b.lastPlayed, a.lastPlayed) })
}

func (r *Restore) listTopics(reviews bool) {
	book := r.library.notes
	for _, topic := range slices.Sorted(maps.Keys(r.archive.topics)) {
		if strings.HasPrefix(topic, reviewTopics) != reviews || topic == deletedLabelsTopic {
			continue
		}
		theirs := r.archive.topics[topic]
		p := &part{store: func(extent) bool { return r.storeTopic(topic, theirs) }}
		if union, grew := book.read(topic).join(theirs); grew {
			key := noteKey(topic, maxStamp)
			p.cost[whole] = size(key, union.encode(key))
		}
		r.parts = append(r.parts, p)
	}
}

func (r *Restore) listGame(i int) (work int) {
	theirs := r.archive.games[i]
	ours := r.library.games.read(r.library.games.game(theirs.gameID))
	p := &part{isGame: theirs.hasMoves(), ranked: theirs.Ranked()}
	p.store = func(e extent) bool { return r.storeGame(theirs, e) }
	for e := resultOnly; e <= whole; e++ {
		for _, s := range theirs.states {
			if lacking, _ := theirs.lacking(ours, s, e); lacking != nil {
				p.cost[e] += lacking.size
			}
		}
	}
	r.parts = append(r.parts, p)
	return itemWork
}

// lacking returns the form of one of g's states that ours needs to that extent, if any.
func (g *archivedGame) lacking(ours *game, s *state, e extent) (*state, string) {
	switch moves, facts := ours.lacks(s); {
	case moves && e == whole, facts && s.resultOnly:
		return s, g.values[s]
	case facts:
		return s.result()
	}
	return nil, ""
}

func (r *Restore) listExtras() {
	r.listTopics(true)
	shelf := r.library.shelf
	for _, key := range slices.Sorted(maps.Keys(r.archive.unreadable)) {
		if local(key) || shelf.has(key) {
			continue
		}
		value := r.archive.unreadable[key]
		p := &part{store: func(extent) bool { return shelf.has(key) || shelf.write(key, value) }}
		p.cost[whole] = size(key, value)
		r.parts = append(r.parts, p)
	}
}

// plan shares out the room. First the game in play keeps enough to grow. Then
// come the settings and progress, the backup's latest game, all results, and
// the moves of the other games from the most recently played back.
func (r *Restore) plan() {
	const growth = 1 << 16 // characters: a timed game of 30,000 moves, before and after a move
	l, needed := r.library, 0
	for _, p := range r.parts {
		needed += p.cost[whole]
	}
	_ = l.Flush() // what waits has first claim; if it does not fit, no room will be found
	room := 0
	if needed > 0 {
		reserve := l.games.roomInPlay()
		room = max(l.shelf.room(needed+reserve+2*growth)-reserve, 0)
		room -= min(growth, room/2)
	}
	grant := func(p *part, e extent) {
		if extra := p.cost[e] - p.cost[p.planned]; e > p.planned && extra <= room {
			room, p.planned = room-extra, e
		}
	}
	for _, p := range r.parts {
		grant(p, whole)
		if p.isGame {
			break
		}
	}
	for _, p := range r.parts {
		if p.ranked {
			grant(p, resultOnly)
		}
	}
	for _, p := range r.parts {
		grant(p, whole)
		r.Plan.count(p, p.planned)
	}
	r.checked = true
}

// roomInPlay is what one more save of the latest game takes, and all that waits to be stored.
func (c *catalog) roomInPlay() (room int) {
	for key, value := range c.shelf.waiting {
		room += size(key, value)
	}
	if games := c.recent(); len(games) > 0 {
		for _, s := range c.read(games[len(games)-1]).states {
			room += s.size
		}
	}
	return room
}

// ready is a stage that keeps Store from running on a file that Check has not passed.
func (r *Restore) ready() (float64, error) {
	if !r.checked {
		return 1, cmp.Or(r.Check.err, ErrDamaged)
	}
	return 1, nil
}

func (r *Restore) storePart(i int) (work int) {
	p := r.parts[i]
	e := p.planned
	if e == whole && !p.store(whole) {
		e = resultOnly
	}
	if e == resultOnly && (!p.ranked || !p.store(resultOnly)) {
		e = nothing
	}
	r.Stored.count(p, e)
	_ = r.library.shelf.flush() // frees what the part replaced; the caller's next Flush reports a failure
	return 2*itemWork + p.cost[e]
}

func (r *Restore) storeGame(theirs *archivedGame, e extent) bool {
	l := r.library
	ours := l.games.read(l.games.game(theirs.gameID))
	for _, archived := range theirs.states {
		s, value := theirs.lacking(ours, archived, e)
		if s == nil {
			continue
		}
		if !l.shelf.write(s.key, value) {
			return false
		}
		l.clock.see(s.Stamp)
		l.bests.raise(s.Slot, s.entry.Own.Score)
		l.games.adopt(s)
		l.journal.copyState(s, value, restored)
	}
	return true
}

func (r *Restore) storeTopic(topic string, theirs notes) bool {
	l := r.library
	if name, isReview := strings.CutPrefix(topic, reviewTopics); isReview {
		slot, id, _ := r.archive.slots.cut(name)
		if !l.games.read(l.games.game(gameID{slot, id})).hasMoves() {
			return false
		}
	}
	if union, grew := l.notes.read(topic).join(theirs); grew {
		key := noteKey(topic, l.clock.next())
		value := union.encode(key)
		if !l.shelf.write(key, value) {
			return false
		}
		l.notes.adopt(topic, union, key, value)
	}
	if topic == labelsTopic {
		for name := range theirs {
			l.notes.undeleteLabelSet(name)
		}
	}
	return true
}

// finish lists the values that came as unreadable, since this version may read them.
func (r *Restore) finish() {
	if len(r.archive.unreadable) > 0 {
		r.library.Refresh()
	}
	_ = r.library.Flush()
}
