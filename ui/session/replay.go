package session

import (
	"time"

	"game2048/core"
	"game2048/core/save"
)

// A Replay is a copy of a game to look through. Nothing in it is stored.
type Replay struct {
	save.Record
	Marks []Mark
	timed bool
	line  *core.Game // the side line, from the position at the cursor
}

// A Mark is the move that made a new top tile.
type Mark struct {
	Move int
	Tile core.Tile
}

// Replay is the one that is open, or nil. Others only read it.
func (s *Session) Replay() *Replay { return s.replay }

// Watch opens a game in replay, at its last move.
func (s *Session) Watch(r *save.Record) {
	const firstMark = 5 // 32: smaller tiles come too close together
	game := r.Game.Played()
	elapsed, _ := game.Elapsed(game.Len())
	s.replay = &Replay{Record: save.Record{Entry: r.Entry, Game: game}, timed: elapsed > 0}
	for tile := max(firstMark, game.Start().Board.Top()+1); tile <= game.Now().Board.Top(); tile++ {
		s.replay.Marks = append(s.replay.Marks, Mark{game.Reached(tile), tile})
	}
	s.enter(ReplayPaused)
	s.raise(Watching)
}

// WatchFromStart opens a game in replay, before its first move.
func (s *Session) WatchFromStart(r *save.Record) {
	s.Watch(r)
	s.replay.Game.Seek(0)
}

// Seek shows the replay's position after so many moves, and leaves any side line.
func (s *Session) Seek(move int) {
	if s.replay != nil {
		s.replay.Game.Seek(move)
		s.enter(ReplayPaused)
		s.raise(Jumped)
	}
}

// branch plays the player's own move in a replay.
func (s *Session) branch(d core.Direction) {
	game := s.replay.Game
	if s.CanRedo() && game.Direction(game.Cursor()) == d {
		s.Redo()
		return
	}
	line, err := core.NewAt(game.Rules(), s.random(), game.Now())
	if err != nil || line.Move(d) != nil {
		s.block(d)
		return
	}
	s.replay.line = line
	s.enter(SideLine)
	s.raiseStep(Moved, line.Step(0))
}

// PlayOrPause starts or stops a replay. At its end it starts over.
func (s *Session) PlayOrPause() {
	if s.mode == ReplayRunning {
		s.enter(ReplayPaused)
		return
	}
	game := s.replay.Game
	if game.Cursor() == game.Len() {
		s.Seek(0)
	}
	s.enter(ReplayRunning)
	s.nextStep = s.nextStep.Add(s.interval())
}

// RunReplay shows the moves that have come due. Each is timed from when the
// last was due, so that a replay at real speed does not drift.
func (s *Session) RunReplay() {
	const frame, mostAtOnce = 16 * time.Millisecond, 8
	now := s.now()
	if s.mode != ReplayRunning || s.nextStep.After(now) {
		return
	}
	game := s.replay.Game
	for shown := 0; s.CanRedo() && !s.nextStep.After(now); shown++ {
		if shown == mostAtOnce {
			s.nextStep = now.Add(frame)
			break
		}
		step := game.Step(game.Cursor())
		game.Seek(game.Cursor() + 1)
		s.raiseStep(Moved, step)
		s.nextStep = s.nextStep.Add(s.interval())
	}
	if !s.CanRedo() {
		s.enter(ReplayPaused)
		s.raise(ReplayEnded)
	}
}
