package ui

import (
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/ui/phrase"
)

// A coachLink is the App's side of the worker. One question is out at a time;
// whatever is wanted when its answer comes is asked next.
type coachLink struct {
	phase    coachPhase
	loaded   float64
	answer   func([]coach.Advice) // takes the answer to the question that is out
	asked    int                  // boards in that question
	deadline time.Time            // when silence means that the worker is dead
}

type coachPhase uint8

const (
	coachAbsent coachPhase = iota
	coachLoading
	coachReady
)

func (c *coachLink) free() bool { return c.phase == coachReady && c.answer == nil }

// Why the coach can be lost.
const (
	coachUnreachable phrase.Phrase = "The coach could not be downloaded. It needs a connection once, and then works offline. If you are online, reload the page."
	coachDamaged     phrase.Phrase = "The coach’s data arrived damaged. Your game is not affected."
	coachDied        phrase.Phrase = "The coach stopped working. Your game is not affected."
)

// awaitCoach gives the worker a while to say something. A download in a tunnel
// neither fails nor ends.
func (a *App) awaitCoach() {
	const patience = 20 * time.Second
	a.coach.deadline = a.host.Now().Add(patience)
}

func (a *App) giveUpOnCoach() {
	switch {
	case a.host.Now().Sub(a.coach.deadline) > time.Second: // the page was asleep, and so was the worker
		a.awaitCoach()
	case a.coach.phase == coachLoading:
		a.loseCoach(coachUnreachable)
	default:
		a.loseCoach(coachDied)
	}
}

// CoachLoading reports how much of the worker's download has arrived.
func (a *App) CoachLoading(share float64) {
	if a.coach.phase != coachLoading {
		return
	}
	if a.awaitCoach(); percent(share) != percent(a.coach.loaded) {
		a.react(func() { a.coach.loaded = share })
	}
}

// CoachReported takes a word from the worker: "ready", "unreachable", "damaged" or "failed".
func (a *App) CoachReported(word string) {
	a.react(func() {
		switch {
		case a.coach.phase == coachAbsent:
		case word == "ready":
			a.coach.phase, a.coach.deadline = coachReady, time.Time{}
		case word == "unreachable":
			a.loseCoach(coachUnreachable)
		case word == "damaged":
			a.loseCoach(coachDamaged)
		default:
			a.loseCoach(coachDied)
		}
	})
}

// CoachAnswered takes the worker's answer.
func (a *App) CoachAnswered(data []byte) {
	a.react(func() {
		a.followOtherTabs()
		advice, err := coach.DecodeAdvice(data)
		if answer := a.coach.answer; answer != nil && err == nil && len(advice) == a.coach.asked {
			a.coach.answer, a.coach.deadline = nil, time.Time{}
			answer(advice)
		} else if answer != nil {
			a.loseCoach(coachDied)
		}
	})
}

// loseCoach stops whatever was waiting for the coach, and offers to begin it again.
func (a *App) loseCoach(why phrase.Phrase) {
	retry := func() {}
	switch {
	case a.mode == autoplaying:
		a.mode, retry = manual, a.startAutoplay
	case a.replay != nil && a.replay.reviewing:
		a.replay.reviewing, retry = false, a.startReview
	case a.hint != nil && a.hint.advice == nil:
		a.hint, retry = nil, a.askHint
	}
	a.coach = coachLink{}
	a.complain(a.say(why))
	a.notice.remedy = a.button("coach-retry", "Try again", func() {
		a.notice = nil
		retry()
	})
}

// consultCoach asks what the App wants to know now, starting the worker on first use.
func (a *App) consultCoach() {
	if a.hint != nil && (a.mode != manual || a.hint.board != a.game.Game.Now().Board) {
		a.hint = nil
	}
	if a.coach.phase != coachAbsent && !a.coach.free() {
		return
	}
	question, answer := a.nextQuestion()
	switch {
	case answer == nil:
	case a.coach.phase == coachAbsent:
		a.coach.phase = coachLoading
		a.awaitCoach()
		a.host.StartCoach()
	default:
		a.coach.answer, a.coach.asked = answer, len(question.Boards)
		a.awaitCoach()
		a.host.AskCoach(question.Encode())
	}
}

// nextQuestion returns a nil answer if there is nothing to ask.
func (a *App) nextQuestion() (coach.Question, func([]coach.Advice)) {
	if r := a.replay; r != nil && r.reviewing {
		if question, more := r.review.Next(); more {
			return question, r.review.Record
		}
		r.reviewing = false
		a.inform("Review finished. Accuracy %s.", percent(r.review.Accuracy()))
	}
	autoplayDue := a.mode == autoplaying && !a.nextStep.After(a.host.Now())
	if !autoplayDue && (a.hint == nil || a.hint.advice != nil) {
		return coach.Question{}, nil
	}
	board, level := a.game.Game.Now().Board, coach.Strong
	if a.library.Setting(levelSetting) == "quick" {
		level = coach.Quick
	}
	fours := a.game.Rules.FourPercent
	return coach.Question{Level: level, FourPercent: fours, Boards: []core.Board{board}}, func(advice []coach.Advice) {
		switch {
		case board != a.game.Game.Now().Board || fours != a.game.Rules.FourPercent: // too late
		case a.mode == autoplaying:
			a.autoplay(advice[0].Best())
		case a.hint != nil:
			a.showHint(advice[0])
		}
	}
}
