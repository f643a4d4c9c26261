package advisor

import (
	"strconv"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/reason"
	"game2048/core/review"
	"game2048/core/save"
	"game2048/ui/coachlink"
	"game2048/ui/session"
	"game2048/ui/settings"
)

// A Guide judges the player's moves after they are made, so it delays none, and
// speaks only of a costly one. It is turned on for one game, so that it never
// costs another its record.
type Guide struct {
	session  *session.Session
	settings settings.Settings
	barred   func(core.Board) bool
	warned   func(*Warning)

	unjudged []played
	warning  *Warning
	resting  bool // the coach is lost
}

// A played move is known by all that it takes to find it again in the game.
type played struct {
	Move      int // made from the position after this many moves
	Board     core.Board
	Direction core.Direction
}

// A Warning is a costly move, and the coach's opinion of the board that it was made on.
type Warning struct {
	played
	Opinion
}

// warningMoves is how many more moves a warning stays for: a quick player has made some before reading it.
const warningMoves = 4

func gameName(r *save.Record) string { return strconv.FormatInt(r.Started.UnixMilli(), 36) }

// CanGuide reports whether the game's rules allow taking back, and have true chances.
func (g *Guide) CanGuide() bool {
	game := g.session.Game()
	return !game.Rules.NoUndo && game.Origin != save.Received && coach.Graded(game.Rules)
}

// Guided reports whether the player's game is played with the guide.
func (g *Guide) Guided() bool {
	return g.settings.Chosen(settings.Guided) == gameName(g.session.Game()) && g.CanGuide()
}

// SetGuided turns the guide on for the player's game, which counts as help, or off.
func (g *Guide) SetGuided(on bool) {
	name := ""
	if on {
		name = gameName(g.session.Game())
		g.session.Help(save.Hint)
	}
	g.settings.Choose(settings.Guided, name)
	g.unjudged, g.warning, g.resting = nil, nil, false
}

func (g *Guide) active() bool { return g.session.Mode() == session.Manual && !g.resting && g.Guided() }

// Watch notes a move that the player has just made.
func (g *Guide) Watch(step *core.Step) {
	if g.active() && !g.barred(step.Before) {
		g.unjudged = append(g.unjudged, played{g.session.Shown().Moves - 1, step.Before, step.Direction})
		g.unjudged = g.unjudged[max(len(g.unjudged)-warningMoves, 0):]
	}
}

// recent reports whether a move is one of the last few that led to the board.
func (g *Guide) recent(p played) bool {
	game := g.session.Game().Game
	since := game.Cursor() - p.Move
	return g.active() && p.Move >= 0 && since > 0 && since <= warningMoves && game.Direction(p.Move) == p.Direction && game.At(p.Move).Board == p.Board
}

// Warning is the one to show, or nil.
func (g *Guide) Warning() *Warning {
	if g.warning != nil && !g.recent(g.warning.played) {
		g.warning = nil
	}
	return g.warning
}

// Dismiss lets the costly move stand.
func (g *Guide) Dismiss() { g.warning = nil }

func (g *Guide) request() coachlink.Request {
	if len(g.unjudged) == 0 {
		return coachlink.Request{}
	}
	move, rules := g.unjudged[0], g.session.Game().Rules
	return coachlink.Request{Question: question(coach.Quick, rules, move.Board), Answer: func(answer []coach.Advice) {
		if len(g.unjudged) > 0 && g.unjudged[0] == move {
			g.unjudged = g.unjudged[1:]
		}
		advice := answer[0]
		if g.Warning() == nil && g.recent(move) && review.Costly(advice, move.Direction) {
			g.warning = &Warning{move, Opinion{advice, reason.Explain(move.Board, rules.FourPercent, advice.Best(), move.Direction)}}
			g.warned(g.warning)
		}
	}}
}
