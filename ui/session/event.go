package session

import "game2048/core"

// An Event is something that happened to the board, for others to show, say and sound.
type Event struct {
	Kind EventKind
	Step core.Step // of Moved, Placed and Undone; only its Direction for Blocked
	// Unattended marks a move of autoplay or of a running replay, and Hurried
	// one that comes too soon after the last for any motion.
	Unattended, Hurried bool
	Goal                bool // the move made the goal tile
}

// An EventKind is a kind of Event.
type EventKind uint8

// The kinds of event.
const (
	Moved   EventKind = iota
	Undone            // a move was taken back
	Blocked           // nothing can slide that way, or the game waits for a choice
	Placed            // a tile from the player's hand has completed a move
	Jumped            // the board changed without a move

	Dealt    // a new game is on the board
	Resumed  // a stored game is on the board
	Watching // a replay has opened
	Began    // an exercise has begun
	Returned // the replay or exercise has closed

	AutoplayStarted
	AutoplayStopped
	AutoplayPaused // for want of room
	ReplayEnded
	PlayingOn
	NothingToUndo
	NothingToRedo
	UndoBarred
	DailyFirst // a game was refused because it would give away a daily one
	TooLong
)

// Opens reports whether the event puts another game on the board.
func (k EventKind) Opens() bool { return k >= Dealt && k <= Returned }

func (s *Session) raise(kind EventKind) { s.events = append(s.events, Event{Kind: kind}) }

func (s *Session) raiseStep(kind EventKind, step core.Step) {
	event := Event{Kind: kind, Step: step, Unattended: s.mode.unattended()}
	if kind == Moved {
		goal := s.Shown().Rules.Goal
		event.Goal = step.Before.Top() < goal && step.After.Top() >= goal
		event.Hurried = event.Unattended && s.interval() < leastForMotion
	}
	s.events = append(s.events, event)
}

// Events returns what has happened since the last call.
func (s *Session) Events() []Event {
	events := s.events
	s.events = nil
	return events
}
