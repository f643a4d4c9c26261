package scene

import (
	"time"

	"game2048/core"
)

// A MotionKind is what happened last.
type MotionKind uint8

// The kinds of motion.
const (
	Still  MotionKind = iota
	Slide             // Step was played
	Rewind            // Step was undone
	Nudge             // Step.Direction was blocked
	Deal              // a whole board appeared
)

// Motion is what moves on the screen. How it looks is a function of the time
// alone, so input never waits for it: the next motion simply replaces it.
type Motion struct {
	Kind  MotionKind
	Step  core.Step
	Start time.Time
	Pace  float64 // multiplies every duration; 0 turns motion off
}
