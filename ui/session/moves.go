package session

import (
	"errors"

	"game2048/core"
	"game2048/core/save"
)

// Move is a swipe or an arrow. In a replay, one that leaves the game's own line opens a side line.
func (s *Session) Move(d core.Direction) {
	switch {
	case s.mode == Exercising:
		s.moveExercise(d)
	case s.Shown().State == Won || s.hand.waiting != nil:
		s.block(d)
	case s.mode == SideLine:
		s.play(d, core.Untimed)
	case s.mode.InReplay():
		s.branch(d)
	case s.hand.tile != 0:
		s.slideAndWait(d)
	default:
		s.moveOwn(d)
	}
}

func (s *Session) block(d core.Direction) { s.raiseStep(Blocked, core.Step{Direction: d}) }

func (s *Session) moveExercise(d core.Direction) {
	step, moved := s.exercise.Move(d)
	if moved {
		s.raiseStep(Moved, step)
	} else {
		s.block(d)
	}
}

func (s *Session) moveOwn(d core.Direction) {
	now := s.now()
	running := s.clock.running(now)
	if !s.play(d, core.Millis((s.clock.sinceMove + running).Milliseconds())) {
		return
	}
	s.game.Played += running
	s.clock = clock{}
	if s.Shown().State == Playing {
		s.clock.started = now
	}
}

// play makes a move in the game on the board, and reports whether it could.
func (s *Session) play(d core.Direction, took core.Millis) bool {
	game := s.OnBoard()
	err := game.MoveTimed(d, took)
	switch {
	case errors.Is(err, core.ErrTooLong):
		s.raise(TooLong)
	case err != nil:
		s.block(d)
	default:
		s.raiseStep(Moved, game.Step(game.Cursor()-1))
	}
	return err == nil
}

// CanUndo reports whether there is a move to take back, and the rules allow it.
func (s *Session) CanUndo() bool {
	return s.hand.waiting != nil || s.OnBoard().Cursor() > 0 && (s.mode.InReplay() || !s.game.Rules.NoUndo)
}

// CanRedo reports whether a move lies ahead of the cursor.
func (s *Session) CanRedo() bool { return s.OnBoard().Cursor() < s.OnBoard().Len() }

// Undo takes back a move, or steps back in a replay.
func (s *Session) Undo() {
	switch game := s.OnBoard(); {
	case s.mode == Exercising:
		s.exercise.Undo()
	case s.hand.waiting != nil:
		s.hand.waiting = nil
		s.raise(Jumped)
	case s.CanUndo():
		s.TakeBack(game.Cursor() - 1)
	case game.Cursor() > 0:
		s.raise(UndoBarred)
	default:
		s.raise(NothingToUndo)
	}
}

// TakeBack returns to the position before a move. CanUndo must hold.
func (s *Session) TakeBack(move int) {
	game := s.OnBoard()
	s.Help(save.Undo)
	s.moveCursor(move)
	s.raiseStep(Undone, game.Step(move))
	if s.mode == SideLine && move == 0 {
		s.enter(ReplayPaused)
	}
}

// Redo plays the next move of the log again.
func (s *Session) Redo() {
	game := s.OnBoard()
	if s.mode == Exercising || !s.CanRedo() {
		s.raise(NothingToRedo)
		return
	}
	step := game.Step(game.Cursor())
	s.moveCursor(game.Cursor() + 1)
	s.raiseStep(Moved, step)
}

func (s *Session) moveCursor(to int) {
	s.OnBoard().Seek(to)
	s.hand.waiting = nil
	if s.mode == ReplayRunning {
		s.enter(ReplayPaused)
	}
}

// Help notes help that is about to be given, if the player's game is on the board.
func (s *Session) Help(kind save.Help) {
	if s.mode.InGame() {
		s.game.Help(kind)
	}
}

// KeepGoing plays on past the goal.
func (s *Session) KeepGoing() {
	if s.mode.InGame() && s.Shown().State == Won {
		s.game.Continued = true
		s.raise(PlayingOn)
	}
}
