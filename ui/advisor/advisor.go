// Package advisor decides what to ask the coach about the board in play, and
// keeps its answers: a hint, live analysis, autoplay's moves and the guide's warnings.
package advisor

import (
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/reason"
	"game2048/core/save"
	"game2048/ui/coachlink"
	"game2048/ui/session"
	"game2048/ui/settings"
)

// An Opinion is the coach's view of one board.
type Opinion struct {
	coach.Advice
	Reason reason.Reason // for the best move
}

// A subject is a board of one game. An answer belongs to one, so a late answer is harmless.
type subject struct {
	game  *save.Record
	board core.Board
	rules core.Rules
}

func question(level coach.Level, rules core.Rules, boards ...core.Board) coach.Question {
	return coach.Question{Level: level, FourPercent: rules.FourPercent, Goal: rules.Goal, Boards: boards}
}

// An Advisor serves one session.
type Advisor struct {
	Guide
	session  *session.Session
	settings settings.Settings
	barred   func(core.Board) bool
	told     func(*Opinion)

	analysing bool
	hinting   bool
	about     subject
	opinion   *Opinion // of about; nil until the coach answers
}

// New returns an advisor that keeps the coach away from barred boards, and calls told when an opinion arrives.
func New(s *session.Session, choices settings.Settings, barred func(core.Board) bool, told func(*Opinion), warned func(*Warning)) *Advisor {
	return &Advisor{Guide: Guide{session: s, settings: choices, barred: barred, warned: warned}, session: s, settings: choices, barred: barred, told: told}
}

// follow drops what was known of another board.
func (a *Advisor) follow() {
	shown := a.session.Shown()
	if present := (subject{a.session.Record(), shown.Position.Board, shown.Rules}); present != a.about {
		a.about, a.opinion, a.hinting = present, nil, false
	}
	mode := a.session.Mode()
	a.hinting = a.hinting && mode == session.Manual
	a.analysing = a.analysing && a.CanAnalyse()
}

// CanAnalyse reports whether live chances may be turned on: in a replay, or in practice.
func (a *Advisor) CanAnalyse() bool {
	mode := a.session.Mode()
	return mode.InReplay() || mode.InGame() && a.session.Game().Origin == save.Practice
}

// Analysing reports whether live chances are on.
func (a *Advisor) Analysing() bool { return a.analysing && a.CanAnalyse() }

// Analyse turns live chances on or off.
func (a *Advisor) Analyse(on bool) { a.analysing = on }

// Hint asks about the board as it is now.
func (a *Advisor) Hint() {
	a.follow()
	a.hinting, a.opinion = true, nil
}

// Barred reports whether the coach may not look at the board.
func (a *Advisor) Barred() bool { return a.barred(a.session.Shown().Position.Board) }

// wanted reports whether an opinion of this board should show.
func (a *Advisor) wanted() bool {
	a.follow()
	if !a.hinting && !a.analysing {
		return false
	}
	_, placing := a.session.Hand()
	return !placing && a.session.Mode() != session.Autoplay && a.about.board.CanMove() && !a.Barred()
}

// Opinion is the one to show, or nil.
func (a *Advisor) Opinion() *Opinion {
	if !a.wanted() {
		return nil
	}
	return a.opinion
}

// Waiting reports whether the player is waiting for the coach.
func (a *Advisor) Waiting() bool {
	return a.session.Mode() == session.Autoplay || a.wanted() && a.opinion == nil
}

// Request is what to ask the coach now, if anything.
func (a *Advisor) Request(now time.Time) coachlink.Request {
	if request := a.Guide.request(); request.Answer != nil {
		return request
	}
	if !a.Waiting() || a.session.Mode() == session.Autoplay && a.session.NextStep().After(now) {
		return coachlink.Request{}
	}
	a.follow()
	about := a.about
	return coachlink.Request{Question: question(a.settings.Level(), about.rules, about.board), Answer: func(advice []coach.Advice) {
		switch wanted := a.wanted(); {
		case about != a.about: // too late
		case a.session.Mode() == session.Autoplay:
			a.session.Autoplay(advice[0].Play())
		case wanted:
			a.session.Help(save.Hint)
			a.opinion = &Opinion{advice[0], reason.Hint(about.board, about.rules.FourPercent, advice[0].Best())}
			a.told(a.opinion)
		}
	}}
}

// TakeBack returns to the board that the guide warned of, and shows its opinion there.
func (a *Advisor) TakeBack() {
	warning := a.Warning()
	if warning == nil {
		return
	}
	a.session.TakeBack(warning.Move)
	a.follow()
	a.hinting, a.opinion = true, &warning.Opinion
}

// Abandon stops waiting for a coach that is lost, and returns how to begin again.
func (a *Advisor) Abandon() (retry func()) {
	autoplaying, hinting, analysing, about := a.session.Mode() == session.Autoplay, a.hinting, a.analysing, a.about
	a.session.StopAutoplay()
	a.hinting, a.analysing, a.Guide.unjudged, a.Guide.resting = false, false, nil, true
	return func() {
		a.follow()
		a.hinting, a.analysing, a.Guide.resting = hinting && about == a.about, analysing, false
		if autoplaying && about == a.about {
			a.session.StartAutoplay()
		}
	}
}
