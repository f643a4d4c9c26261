package session

import (
	"time"

	"game2048/core"
	"game2048/core/save"
)

// Games chooses which game a session plays. The one before always stays stored.
type Games struct {
	session *Session
	library *save.Library
	stored  fingerprint // of the game, when the library last had it
	saveAt  time.Time   // the earliest that autoplay stores it again
}

// NewGames gives a session its first game: the one of this name if the tab had
// one, else the latest, else a classic deal.
func NewGames(s *Session, name string) *Games {
	g := &Games{session: s, library: s.library}
	var r *save.Record
	if name != "" {
		r = g.library.Latest(func(ref save.Ref) bool { return gameName(ref) == name })
	}
	if r == nil {
		r = g.library.Latest(save.All)
	}
	if r == nil {
		g.Deal(core.Default())
	} else {
		g.adopt(r, Resumed) // opening the page writes nothing
	}
	return g
}

func gameName(ref save.Ref) string { return ref.Slot.String() + "/" + ref.ID.String() }

// Name is what NewGames needs to reopen this tab's game, whatever other tabs
// have played since. It is empty while the tab has no stake in its game.
func (g *Games) Name() string {
	if game := g.session.game; !game.Untouched() {
		return gameName(game.Ref)
	}
	return ""
}

// playable leaves out other people's games, which are only watched.
func playable(r save.Ref) bool { return r.Origin != save.Received }

// adopt puts a game on the board as it is stored.
func (g *Games) adopt(r *save.Record, why EventKind) {
	s := g.session
	s.game, s.clock, s.hand, g.stored = r, clockOf(r), hand{}, fingerprintOf(r)
	if playable(r.Ref) {
		s.enter(Manual)
		s.raise(why)
	} else {
		s.Watch(r)
	}
}

// open also makes the game the latest.
func (g *Games) open(r *save.Record, why EventKind) {
	if g.session.game != nil {
		g.session.Rest()
		g.Store()
	}
	g.adopt(g.library.Follow(r), why)
	g.stored = fingerprint{}
}

// Begin opens a game that is not stored yet.
func (g *Games) Begin(game *core.Game, origin save.Origin) {
	g.open(save.NewRecord(game, origin, g.session.now()), Dealt)
}

// Import opens a game from a link or a file, as the copy already stored if there is one.
func (g *Games) Import(game *core.Game, origin save.Origin) {
	g.open(g.library.Import(game, origin), Dealt)
}

// Deal begins a game of the player's own.
func (g *Games) Deal(rules core.Rules) { g.Begin(core.New(rules, g.session.random()), save.Own) }

// LeadsBack reports whether DealAgain would return to a game of the player's
// own, and not deal. A daily game has no second deal, and from any other game
// a deal would set the player's own aside unseen.
func (g *Games) LeadsBack() bool {
	game := g.session.game
	return game.Origin == save.Daily || game.Origin != save.Own && g.InProgress(game.Rules) != nil
}

// DealAgain plays again by the same rules, unless it LeadsBack.
func (g *Games) DealAgain() {
	switch game := g.session.game; game.Origin {
	case save.Own:
		g.Deal(game.Rules)
	case save.Daily:
		g.resumeOwn()
	default:
		g.PlayBy(game.Rules)
	}
}

// Load reads a stored game. If it is damaged, the library has trouble to report and the result is nil.
func (g *Games) Load(ref save.Ref) *save.Record {
	if ref == g.session.game.Ref {
		return g.session.game
	}
	r, _ := g.library.Load(ref)
	return r
}

// Resume opens a stored game. Looking at a finished one does not make it the
// latest, which would hide the game in progress. Once a day's attempt has ended,
// another line of it goes on as practice.
func (g *Games) Resume(ref save.Ref) {
	r := g.Load(ref)
	switch {
	case r == nil:
	case r.Origin == save.Daily && r.Unaided.Ended && !r.Over:
		_ = g.Practise(r.Rules, r.Game.Now()) // a position of a daily game is always in range
	default:
		g.open(r, Resumed)
		if r.Over {
			g.stored = fingerprintOf(g.session.game)
		}
	}
}

// InProgress is the game that has been begun and not ended by these rules, or nil.
func (g *Games) InProgress(rules core.Rules) *save.Entry {
	if e := g.library.InProgress(save.Slot{Origin: save.Own, Rules: rules}); e != nil && !e.Untouched() {
		return e
	}
	return nil
}

// PlayBy resumes the game of a rule set, or deals one.
func (g *Games) PlayBy(rules core.Rules) {
	if e := g.InProgress(rules); e != nil {
		g.Resume(e.Ref)
	} else {
		g.Deal(rules)
	}
}

// resumeOwn goes on with the rules of the player's own latest game, and sets nothing aside.
func (g *Games) resumeOwn() {
	rules := core.Default()
	for e := range g.library.Entries(func(r save.Ref) bool { return r.Origin == save.Own }) {
		rules = e.Rules
		break
	}
	g.PlayBy(rules)
}

// Leave closes a replay or an exercise or, with neither open, goes back to the player's own game.
func (g *Games) Leave() {
	switch s := g.session; {
	case s.mode.InGame():
		g.resumeOwn()
	case playable(s.game.Ref):
		s.enter(Manual)
		s.raise(Returned)
	default:
		g.openLatest(playable, Returned)
	}
}

func (g *Games) openLatest(match func(save.Ref) bool, why EventKind) {
	if r := g.library.Latest(match); r != nil {
		g.open(r, why)
	} else {
		g.Deal(core.Default())
	}
}

// Previous is the game that the player had before this one, or nil.
func (g *Games) Previous() *save.Entry {
	present := g.session.game.Ref
	return g.library.LastPlayed(func(r save.Ref) bool { return r != present && playable(r) })
}

// CanGoBack reports whether Undo would take back the start of this game.
func (g *Games) CanGoBack() bool {
	s := g.session
	return s.mode == Manual && s.game.Game.Len() == 0 && s.hand.waiting == nil && g.Previous() != nil
}

// GoBack resumes the previous game.
func (g *Games) GoBack() {
	if e := g.Previous(); e != nil {
		g.Resume(e.Ref)
	}
}

// PlayToday goes on with today's daily game, or begins it.
func (g *Games) PlayToday() {
	r := g.library.Today()
	if r.Untouched() {
		g.open(r, Dealt)
	} else {
		g.open(r, Resumed)
	}
}

// PractiseDay plays a day's seed outside the records.
func (g *Games) PractiseDay(day save.Day) {
	g.Begin(core.New(core.Default(), save.NewDaily(day, g.session.now()).Game.Seed()), save.Practice)
}

// Practise begins a game from a position, with new luck.
func (g *Games) Practise(rules core.Rules, start core.Position) error {
	rules.NoUndo = false
	game, err := core.NewAt(rules, g.session.random(), start)
	if err == nil {
		g.Begin(game, save.Practice)
	}
	return err
}

// PlayOn forks a practice game from the board.
func (g *Games) PlayOn() {
	shown := g.session.Shown()
	if g.Practise(shown.Rules, shown.Position) != nil { // its tiles have outgrown any start
		g.session.raise(TooLong)
	}
}

// PlaySameSeed begins the replayed game again, with the same luck.
func (g *Games) PlaySameSeed() {
	game := g.session.Record().Game
	if g.library.SpoilsDaily(game) {
		g.session.raise(DailyFirst)
		return
	}
	again, _ := core.NewAt(game.Rules(), game.Seed(), game.Start()) // this start has begun a game before
	g.Begin(again, save.Practice)
}

// Delete takes a game out of the library. If it is the player's, another comes on the board first.
func (g *Games) Delete(ref save.Ref) save.Deletion {
	if ref == g.session.game.Ref {
		another := func(other save.Ref) bool { return gameName(other) != gameName(ref) && playable(other) }
		g.quietly(func() { g.openLatest(another, Resumed) })
		if next := g.session.game; next.Stamp != 0 { // it keeps its place, so that undoing the deletion restores the order
			g.stored = fingerprintOf(next)
		}
	}
	return g.library.Delete(ref)
}

// CoachBarred reports whether the coach must keep away from a board, because it
// is a position of a daily game that can still be played on, or follows from one.
func (g *Games) CoachBarred(board core.Board) bool {
	r := g.session.Record()
	switch start := r.Game.Start(); {
	case r.Origin == save.Daily:
		return !r.Over
	case start == core.New(r.Rules, r.Game.Seed()).Start(): // a deal of its own is like the daily's only by chance
		return false
	case r.Origin == save.Practice && g.library.InOpenDaily(start.Board):
		return true
	}
	return g.library.InOpenDaily(board)
}
