package ui

import (
	"game2048/core"
	"game2048/core/save"
	"game2048/ui/advisor"
	"game2048/ui/door"
	"game2048/ui/feel"
	"game2048/ui/screen"
	"game2048/ui/session"
	"game2048/ui/words"
)

// A narrator passes what happens on the board to those who show, say and judge it.
type narrator struct {
	env   door.Env
	feel  *feel.Feel
	guide *advisor.Guide
}

// catchUp tells all that has happened since it was last called.
func (n *narrator) catchUp() {
	play := n.env.Session
	for _, event := range play.Events() {
		n.feel.Take(&event, play.Shown().Position.Board)
		switch {
		case event.Kind.Opens():
			n.env.Close()
		case event.Kind == session.Moved && !event.Unattended:
			n.env.Complain("")
			n.guide.Watch(&event.Step)
		}
		if !event.Unattended {
			n.tell(&event)
		}
	}
}

// speak announces a text after whatever has happened before it.
func (n *narrator) speak(text string) {
	n.catchUp()
	n.env.Announce(text)
}

func (n *narrator) tell(event *session.Event) {
	w, shown, game := n.env.Form().Words, n.env.Session.Shown(), n.env.Session.Record()
	_, placing := n.env.Session.Hand()
	announce := func(sentences ...string) { n.env.Announce(words.Sentences(sentences...)) }
	switch event.Kind {
	case session.Moved, session.Placed:
		announce(w.Step(&event.Step), n.outcome(w))
	case session.Undone:
		announce(w.Say("Back to move {}.", shown.Moves))
	case session.Blocked:
		if _, slides := shown.Position.Board.Step(event.Step.Direction); (slides || placing) && n.outcome(w) != "" {
			announce(n.outcome(w)) // the game waits for something else
		} else {
			announce(w.Say("Cannot move {}.", w.Direction(event.Step.Direction)), n.outcome(w))
		}
	case session.Dealt:
		if game.Origin == save.Own {
			announce(w.Say("New game: {}.", w.Rules(game.Rules)), w.Tiles(shown.Position.Board))
		} else {
			announce(w.Game(game.Ref)+".", w.Tiles(shown.Position.Board))
		}
	case session.Resumed:
		announce(w.Say("Resumed: {}, score {}.", w.Game(game.Ref), shown.Position.Score))
	case session.Watching:
		announce(w.Say("Replay: {}, {} moves.", w.Game(game.Ref), game.Game.Len()))
	case session.Began:
		announce(n.outcome(w), w.Board(shown.Position.Board))
	case session.Returned:
		announce(w.Say("Back to your game."))
	case session.AutoplayStarted:
		announce(w.Say("Autoplay started. Any key or tap stops it."))
	case session.AutoplayStopped:
		announce(w.Say("Autoplay stopped."), n.outcome(w))
	case session.AutoplayPaused:
		n.env.Complain(w.Say("Autoplay has paused, so that this game does not outgrow the browser’s storage."))
	case session.ReplayEnded:
		announce(w.Say("End of the replay."), n.outcome(w))
	case session.PlayingOn:
		announce(w.Say("Playing on."))
	case session.NothingToUndo:
		announce(w.Say("Nothing to undo."))
	case session.NothingToRedo:
		announce(w.Say("Nothing to redo."))
	case session.UndoBarred:
		n.env.Inform(w.Say("This game is played without undo."))
	case session.DailyFirst:
		n.env.Complain(w.Explain(save.ErrSpoiler))
	case session.TooLong:
		n.env.Complain(w.Explain(core.ErrTooLong))
	}
}

// outcome says how the game on the board has ended, if it has, or what an exercise has to say.
func (n *narrator) outcome(w words.Words) string {
	play := n.env.Session
	if exercise, ok := play.Exercise().(door.Exercise); ok {
		return exercise.Speech(w)
	}
	tile, placing := play.Hand()
	switch shown := play.Shown(); {
	case placing:
		return w.Say("Choose a cell for the new {}", tile)
	case shown.State == session.Won:
		return w.Say("You win! Press Keep going to play on.")
	case shown.State == session.Over && play.MadeGoal():
		return w.Say("You win! The game is over, with a score of {}.", shown.Position.Score)
	case shown.State == session.Over:
		return w.Say("Game over. Score {}.", shown.Position.Score)
	}
	return ""
}

func (n *narrator) tellOpinion(opinion *advisor.Opinion) {
	w := n.env.Form().Words
	if n.env.Session.Mode() != session.ReplayRunning {
		n.env.Announce(words.Sentences(w.Say("Hint: move {}.", w.Direction(opinion.Best())), screen.Why(w, opinion), w.Chances(opinion.Advice)))
	}
}

func (n *narrator) tellWarning(warning *advisor.Warning) {
	w := n.env.Form().Words
	n.env.Announce(words.Sentences(screen.Warned(w, warning), w.Say("Undo takes it back.")))
}
