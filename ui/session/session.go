// Package session holds the game on the board and its mode, the clock, saving,
// and following other tabs. It alone changes them, and tells what happened as
// events. It knows no words and no markup.
package session

import (
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/settings"
)

// A Mode is who or what moves the tiles.
type Mode uint8

// The modes.
const (
	Manual Mode = iota
	Autoplay
	ReplayPaused
	ReplayRunning
	SideLine // the player's own moves, from a position of a replay
	Exercising
)

// InReplay reports whether a replay is open.
func (m Mode) InReplay() bool { return m == ReplayPaused || m == ReplayRunning || m == SideLine }

// InGame reports whether the player's game is on the board.
func (m Mode) InGame() bool { return m == Manual || m == Autoplay }

func (m Mode) unattended() bool { return m == Autoplay || m == ReplayRunning }

// A State is where the game on the board stands, as body[data-state] spells it.
type State string

// The states.
const (
	Playing State = "playing"
	Won     State = "won" // waiting for the choice to go on
	Over    State = "over"
)

// An Exhibit is what the board shows.
type Exhibit struct {
	Rules    core.Rules
	Position core.Position
	Moves    int
	State    State // empty means Playing
	Won      bool  // the goal tile was made

	// Only an exercise sets these.
	Hint   *core.Direction
	Marked uint64 // a bit for each cell to point out
	Puzzle string // the board's data-puzzle
}

// An Exercise is a lesson, a puzzle or a drill. It may change its board at any time.
type Exercise interface {
	Show() Exhibit
	// Move plays a direction, and reports false if no tile moved.
	Move(core.Direction) (core.Step, bool)
	// Undo takes back what it can, as a rule by starting the task again.
	Undo()
}

// A Session is one tab's play.
type Session struct {
	library  *save.Library
	settings settings.Settings
	now      func() time.Time
	random   func() uint64

	game  *save.Record // the player's, which waits behind a replay or an exercise
	clock clock
	hand  hand

	mode     Mode
	replay   *Replay   // in the replay modes
	exercise Exercise  // while Exercising
	nextStep time.Time // of autoplay or a running replay

	events []Event
}

// New returns a session without a game. Games.Start gives it one.
func New(library *save.Library, now func() time.Time, random func() uint64) *Session {
	return &Session{library: library, settings: settings.Settings{Library: library}, now: now, random: random}
}

// enter is the one place that changes the mode. It drops what the new mode has no use for.
func (s *Session) enter(mode Mode) {
	if mode != Manual {
		s.StopClock()
	}
	if !mode.InReplay() {
		s.replay = nil
	} else if mode != SideLine {
		s.replay.line = nil
	}
	if mode != Exercising {
		s.exercise = nil
	}
	s.mode, s.hand.waiting, s.nextStep = mode, nil, s.now()
}

// Mode is the present mode.
func (s *Session) Mode() Mode { return s.mode }

// Game is the player's game. Others only read it.
func (s *Session) Game() *save.Record { return s.game }

// Record is the game that is being replayed, or else the player's.
func (s *Session) Record() *save.Record {
	if s.replay != nil {
		return &s.replay.Record
	}
	return s.game
}

// OnBoard is the game that moves and undo apply to, outside an exercise. Others only read it.
func (s *Session) OnBoard() *core.Game {
	if s.mode == SideLine {
		return s.replay.line
	}
	return s.Record().Game
}

// Shown is what the board shows.
func (s *Session) Shown() Exhibit {
	if s.mode == Exercising {
		shown := s.exercise.Show()
		if shown.State == "" {
			shown.State = Playing
		}
		return shown
	}
	game := s.OnBoard()
	shown := Exhibit{Rules: game.Rules(), Position: game.Now(), Moves: game.Cursor(), State: Playing}
	shown.Won = game.Won() || s.mode.InGame() && s.game.OnceWon
	switch {
	case s.hand.waiting != nil:
		merged, _ := shown.Position.Board.Slide(*s.hand.waiting)
		shown.Position.Score += shown.Rules.Points(merged)
	case game.Over():
		shown.State = Over
	case s.mode.InGame() && game.Won() && !s.game.Continued:
		shown.State = Won
	}
	if s.mode == SideLine {
		shown.Moves += s.replay.Game.Cursor()
	}
	return shown
}

// MadeGoal reports whether the moves that lead to the board made the goal tile. A start that holds it is no win.
func (s *Session) MadeGoal() bool {
	game := s.OnBoard()
	return game.Won() && game.Start().Board.Top() < game.Rules().Goal
}

// Begin puts an exercise on the board.
func (s *Session) Begin(exercise Exercise) {
	s.exercise = exercise
	s.enter(Exercising)
	s.raise(Began)
}

// Exercise is the one on the board, or nil.
func (s *Session) Exercise() Exercise { return s.exercise }

// Rest stops the clock and whatever plays by itself, as when a panel opens.
func (s *Session) Rest() {
	s.StopClock()
	s.StopAutoplay()
	if s.mode == ReplayRunning {
		s.enter(ReplayPaused)
	}
}

// NextStep is when autoplay or a running replay moves next, or the zero time.
func (s *Session) NextStep() time.Time {
	if !s.mode.unattended() {
		return time.Time{}
	}
	return s.nextStep
}

// leastForMotion is the shortest time between moves in which a slide can be seen.
const leastForMotion = 100 * time.Millisecond

// Timed reports whether the moves to be replayed have times.
func (s *Session) Timed() bool { return s.replay != nil && s.replay.timed }

// interval is the time until the next unattended move.
func (s *Session) interval() time.Duration {
	pace := s.settings.Pace(s.Timed())
	if pace.Real && s.CanRedo() {
		if took, known := s.replay.Game.Took(s.replay.Game.Cursor()); known {
			return time.Duration(took) * time.Millisecond
		}
	}
	return pace.Interval
}
