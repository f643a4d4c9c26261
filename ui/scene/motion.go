package scene

import (
	"math"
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

// Durations at a Pace of 1, in milliseconds. Frames are most of what a move costs.
const (
	slideTime  = 80
	popTime    = 72 // of a merged tile, after the slide
	spawnDelay = 36
	spawnTime  = 84
	nudgeTime  = 120
	dealTime   = 300
	lossTime   = 450 // after the slide
	// headStart makes even a frame drawn at once differ from the one before.
	headStart = 10
)

// since is the time from start to now, in milliseconds at a Pace of 1. Without
// motion everything is long past.
func (m *Motion) since(start, now time.Time) float64 {
	if m.Pace == 0 {
		return math.Inf(1)
	}
	return (now.Sub(start).Seconds()*1000 + headStart) / m.Pace
}

func (m *Motion) length() float64 {
	if m.Kind == Slide && m.Step.Points > 0 {
		return slideTime + popTime
	}
	return [...]float64{Slide: spawnDelay + spawnTime, Rewind: slideTime, Nudge: nudgeTime, Deal: dealTime}[m.Kind]
}

// progress is the share of a duration that has passed, from 0 to 1.
func progress(elapsed, duration float64) float64 { return min(max(elapsed/duration, 0), 1) }

// The curves take a progress.

func easeOut(t float64) float64 { return 1 - (1-t)*(1-t) }

func easeInOut(t float64) float64 { return t * t * (3 - 2*t) }

// overshoot rises past 1 and settles on it.
func overshoot(t float64) float64 {
	rest := 1 - t
	return 1 - rest*rest*(2.4*rest-1.4)
}

// bump rises from 0 to 1 and falls back.
func bump(t float64) float64 { return 4 * t * (1 - t) }
