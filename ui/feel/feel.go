// Package feel turns what happens on the board into motion, celebration, sound and vibration.
package feel

import (
	"math"
	"time"

	"game2048/core"
	"game2048/ui/host"
	"game2048/ui/scene"
	"game2048/ui/session"
	"game2048/ui/settings"
)

// A Feel remembers what is moving on the screen.
type Feel struct {
	host     host.Host
	settings settings.Settings

	board       core.Board // that the motion ends on
	motion      scene.Motion
	celebration scene.Celebration
	points      Points
}

// Points are those of the last move that scored. Count tells one such move from the next.
type Points struct {
	Value uint64
	Count int
}

// New returns a Feel in which nothing moves.
func New(h host.Host, s settings.Settings) *Feel { return &Feel{host: h, settings: s} }

// Points returns what floats beside the score.
func (f *Feel) Points() Points { return f.points }

// Animate fills in a picture's motion. A board that no event led to, as when an exercise changes it, is dealt.
func (f *Feel) Animate(picture *scene.Picture, pace float64) {
	if picture.Board != f.board {
		f.restart(scene.Deal, core.Step{})
		f.board = picture.Board
	}
	picture.Motion, picture.Celebration = f.motion, f.celebration
	picture.Motion.Pace = pace
}

// Take reacts to an event. board is what shows after it.
func (f *Feel) Take(event *session.Event, board core.Board) {
	switch {
	case event.Kind == session.Moved:
		f.moved(event)
		board = event.Step.After
	case event.Kind == session.Blocked:
		f.move(scene.Nudge, event.Step)
	case event.Kind == session.Undone && event.Step.Before == board:
		f.restart(scene.Rewind, event.Step)
	case event.Kind == session.Jumped, event.Kind == session.Placed:
		f.restart(scene.Still, core.Step{})
	case event.Kind.Opens():
		f.restart(scene.Deal, core.Step{})
	default:
		return
	}
	f.board = board
}

func (f *Feel) move(kind scene.MotionKind, step core.Step) {
	f.motion = scene.Motion{Kind: kind, Step: step, Start: f.host.Now()}
}

// restart also drops what is left of the moves before.
func (f *Feel) restart(kind scene.MotionKind, step core.Step) {
	f.move(kind, step)
	f.celebration, f.points.Value = scene.Celebration{}, 0
}

func (f *Feel) moved(event *session.Event) {
	if event.Hurried {
		f.restart(scene.Still, core.Step{})
		return
	}
	step := &event.Step
	f.move(scene.Slide, *step)
	if step.Points > 0 {
		f.points = Points{step.Points, f.points.Count + 1}
	}
	tile, cell := largestMerge(step)
	newTop := tile > step.Before.Top()
	if newTop {
		f.celebration = scene.Celebration{Tile: tile, Cell: cell, Goal: event.Goal, Start: f.motion.Start}
	}
	if f.settings.On(settings.Sound) {
		f.host.Sound(tune(tile, newTop, event.Goal))
	}
	if tile != 0 && !event.Unattended && f.settings.On(settings.Vibrate) {
		f.host.Vibrate(time.Duration(4+int(tile)*int(tile)/2) * time.Millisecond)
	}
}

// largestMerge returns 0 if nothing merged.
func largestMerge(step *core.Step) (largest core.Tile, at int) {
	for cell, tile := range step.After.Tiles() {
		if tile > largest && step.Merged(cell) {
			largest, at = tile, cell
		}
	}
	return largest, at
}

// Sample is what the sound switch plays when it is turned on.
func Sample() []host.Tone { return tune(5, true, false) }

// tune is a soft knock for a slide, a note that rises with the merged tile, a
// second one for a new top tile, and a run of them for the goal.
func tune(tile core.Tile, newTop, goal bool) []host.Tone {
	const beat = 85 * time.Millisecond
	if tile == 0 {
		return []host.Tone{{Hertz: 165, Length: 50 * time.Millisecond, Volume: 0.06}}
	}
	notes := 1
	if goal {
		notes = 6
	} else if newTop {
		notes = 2
	}
	tones := make([]host.Tone, notes)
	for i := range tones {
		tones[i] = host.Tone{Hertz: pentatonic(min(int(tile), 17) - 2 + i), Delay: time.Duration(i) * beat, Length: 2 * beat, Volume: 0.16}
	}
	tones[notes-1].Length += time.Duration(notes-1) * beat
	return tones
}

// pentatonic climbs from middle C on a scale in which any notes go together.
func pentatonic(degree int) float64 {
	semitones := degree/5*12 + [5]int{0, 2, 4, 7, 9}[degree%5]
	return 261.63 * math.Exp2(float64(semitones)/12)
}
