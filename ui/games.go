package ui

import (
	"game2048/core"
	"game2048/core/save"
	"game2048/ui/scene"
)

var classic = core.Default()

// playable leaves out other people's games, which are only watched.
func playable(r save.Ref) bool { return r.Origin != save.Received }

// adopt puts a game on the screen.
func (a *App) adopt(r *save.Record) {
	a.game, a.changed, a.clock = r, false, clock{}
	a.mode, a.replay, a.hint, a.storage.tipUntil = manual, nil, nil, 0
	a.animate(scene.Deal, core.Step{})
	if !playable(r.Ref) {
		a.watch(r)
	}
}

// open makes a game the one in play. The one before it stays stored, unless
// nobody has played it and this one takes its place.
func (a *App) open(r *save.Record) {
	if old := a.game; old != nil && old.Untouched() && old.Slot == r.Slot && old.Ref != r.Ref {
		a.library.Delete(old)
	}
	a.adopt(r)
	a.changed, a.panels = true, nil
	a.dropComplaint()
}

// begin opens a game that is not stored yet.
func (a *App) begin(game *core.Game, origin save.Origin) {
	a.open(save.NewRecord(game, origin, a.host.Now()))
}

func (a *App) deal(rules core.Rules) { a.beginOwn(core.New(rules, a.host.Random())) }

func (a *App) beginOwn(game *core.Game) {
	a.begin(game, save.Own)
	a.announce(a.say("New game: %s.", a.rulesName(game.Rules())) + " " + a.describeTiles())
}

// newGame plays again by the same rules. A daily game has no second deal, so it
// leads back to the player's own.
func (a *App) newGame() {
	switch own := a.waitingGame(); {
	case a.game.Origin != save.Daily:
		a.deal(a.game.Rules)
	case own != nil:
		a.resume(own.Ref)
	default:
		a.deal(classic)
	}
}

// waitingGame is the unfinished game that the player left for a daily or practice one.
func (a *App) waitingGame() *save.Entry {
	if a.game.Origin == save.Own {
		return nil
	}
	if e := a.first(func(r save.Ref) bool { return r.Origin == save.Own }); e != nil && !e.Over && !e.Untouched() {
		return e
	}
	return nil
}

// resumeOrDeal shows the latest game that matches, or else a classic one.
func (a *App) resumeOrDeal(match func(save.Ref) bool) {
	if r := a.library.Latest(match); r == nil {
		a.begin(core.New(classic, a.host.Random()), save.Own)
	} else if a.game == nil {
		a.adopt(r) // opening the page writes nothing
	} else {
		a.open(r)
	}
	a.storage.scanAt = a.host.Now().Add(scanDelay)
}

// resume opens a stored game.
func (a *App) resume(ref save.Ref) {
	a.load(ref, func(r *save.Record) {
		a.open(r)
		a.announce(a.say("Resumed: %s, score %d.", a.gameName(r.Ref), r.Score))
	})
}

// load reads a stored game for use, behind a progress bar if it is long enough
// to hold the page. If the game is damaged, the player is told and use is not called.
func (a *App) load(ref save.Ref, use func(*save.Record)) {
	const long = 20_000 // moves
	e := a.entry(ref)
	a.laterIf(e != nil && e.Logged > long && ref != a.game.Ref, "Opening…", func() {
		if ref == a.game.Ref {
			use(a.game)
		} else if r, err := a.library.Load(ref); err == nil {
			use(r)
		}
	})
}

// first is the most recently played game that matches and still has its moves.
func (a *App) first(match func(save.Ref) bool) *save.Entry {
	for e := range a.library.Entries(match) {
		if !e.Deleted {
			return e
		}
	}
	return nil
}

func (a *App) entry(ref save.Ref) *save.Entry {
	return a.first(func(r save.Ref) bool { return r == ref })
}

// inProgress is the unfinished game of a rule set, if it has one.
func (a *App) inProgress(rules core.Rules) *save.Entry {
	e := a.first(func(r save.Ref) bool { return r.Slot == save.Slot{Origin: save.Own, Rules: rules} })
	if e == nil || e.Over {
		return nil
	}
	return e
}

// playBy resumes the game of a rule set, or deals one.
func (a *App) playBy(rules core.Rules) {
	if e := a.inProgress(rules); e != nil {
		a.resume(e.Ref)
		return
	}
	a.deal(rules)
}

// previous is the game that the player had before this one.
func (a *App) previous() *save.Entry {
	for e := range a.library.Entries(func(r save.Ref) bool { return r != a.game.Ref && playable(r) }) {
		if !e.Deleted && !e.Untouched() {
			return e
		}
	}
	return nil
}

func (a *App) goBack() {
	if e := a.previous(); e != nil {
		a.resume(e.Ref)
	}
}

// practise begins a game from a position, with new luck.
func (a *App) practise(rules core.Rules, start core.Position) {
	rules.NoUndo = false
	game, err := core.NewAt(rules, a.host.Random(), start)
	if err != nil {
		a.complain(a.explain(err))
		return
	}
	a.beginPractice(game)
}

func (a *App) beginPractice(game *core.Game) {
	a.begin(game, save.Practice)
	a.inform("Practice game: it sets no records.")
}
