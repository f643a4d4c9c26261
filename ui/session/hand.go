package session

import (
	"game2048/core"
	"game2048/core/save"
)

// A hand places the new tiles of a practice game in luck's stead.
type hand struct {
	tile    core.Tile       // what it places; 0 leaves that to luck
	waiting *core.Direction // a slide that has no new tile yet
}

// Hand tells which tile is placed by hand, or 0, and whether a move waits for it.
func (s *Session) Hand() (tile core.Tile, waiting bool) { return s.hand.tile, s.hand.waiting != nil }

// NextHand goes round luck, placing 2s and placing 4s, in a practice game.
func (s *Session) NextHand() {
	if s.mode != Manual || s.game.Origin != save.Practice {
		return
	}
	s.hand.tile = (s.hand.tile + 1) % 3
	if d := s.hand.waiting; d != nil && s.hand.tile == 0 {
		s.hand.waiting = nil
		s.moveOwn(*d)
	}
}

func (s *Session) slideAndWait(d core.Direction) {
	step, moved := s.game.Game.Now().Board.Step(d)
	if !moved || s.game.Game.Over() {
		s.block(d)
		return
	}
	step.Points = s.game.Rules.Points(step.Points)
	s.hand.waiting = &d
	s.raiseStep(Moved, step)
}

// Place completes the waiting move with a new tile on an empty cell.
func (s *Session) Place(cell int) {
	if d := s.hand.waiting; d != nil && s.game.Game.MoveSpawning(*d, core.Spawn{Cell: uint8(cell), Tile: s.hand.tile}) == nil {
		s.hand.waiting = nil
		s.raiseStep(Placed, s.game.Game.Step(s.game.Game.Cursor()-1))
	}
}
