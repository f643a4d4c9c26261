package session

import (
	"game2048/core"
	"game2048/core/save"
)

// maxAutoplay is the move at which autoplay pauses. An 8x8 game would otherwise
// go on for years, and outgrow the storage.
const maxAutoplay = 250_000

// StartAutoplay hands the player's game to the coach.
func (s *Session) StartAutoplay() {
	if s.mode == Manual && s.Shown().State != Over {
		s.KeepGoing()
		s.enter(Autoplay)
		s.raise(AutoplayStarted)
	}
}

// StopAutoplay hands it back.
func (s *Session) StopAutoplay() { s.endAutoplay(AutoplayStopped) }

func (s *Session) endAutoplay(why EventKind) {
	if s.mode == Autoplay {
		s.enter(Manual)
		s.raise(why)
	}
}

// Autoplay makes the coach's move.
func (s *Session) Autoplay(d core.Direction) {
	if s.game.Game.Cursor() >= maxAutoplay {
		s.endAutoplay(AutoplayPaused)
		return
	}
	s.Help(save.Autoplay)
	moved := s.play(d, core.Untimed)
	s.game.Continued = s.game.Continued || s.game.Game.Won()
	s.nextStep = s.now().Add(s.interval())
	if !moved || s.game.Game.Over() {
		s.StopAutoplay()
	}
}
