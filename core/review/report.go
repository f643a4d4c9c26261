package review

import (
	"math"
	"slices"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/reason"
)

// Limits that keep a report small, however long its game.
const (
	maxFaults   = 100
	graphPoints = 200
	maxKeyMoves = 6
)

// episode is the number of moves on either side of a singled-out move that count as the same trouble.
const episode = 30

// NoChance marks the points of a graph where the coach gave none.
const NoChance = 101

// A Report is a finished review. Its chances are whole percents, from coach.Percent.
type Report struct {
	Summary
	Moves  int // in the game
	Story  Story
	Stages []Stage
	Faults []Fault // slips and worse that the strong level upheld, in the order of the game

	// Graph cuts the game into equal runs of moves, and holds the lowest chance
	// of the stage's target that a move of each run left, or NoChance.
	Graph []uint8
}

// A Fault is a move that was a slip or worse.
type Fault struct {
	Move           int // played from the position after this many moves: players count it as Move+1
	Played, Better core.Direction
	Right          Answers
	Grade          Grade
	Kind           reason.Kind
	Target         core.Tile
	Chance         int  // of Target after Played
	BetterChance   int  // and after Better
	Key            bool // it is singled out, and stands for its episode
}

// Reason explains the fault, given the game that was reviewed.
func (f Fault) Reason(game *core.Game) reason.Reason {
	return reason.Explain(game.At(f.Move).Board, game.Rules().FourPercent, f.Better, f.Played)
}

// Judged reports whether the coach gave chances for any move. If not, the report says nothing.
func (r *Report) Judged() bool {
	return len(r.Stages) > 1 || len(r.Stages) == 1 && r.Stages[0].Target != 0
}

// KeyMoves lists the faults that are singled out, in the order of the game.
func (r *Report) KeyMoves() (key []Fault) {
	for _, f := range r.Faults {
		if f.Key {
			key = append(key, f)
		}
	}
	return key
}

// FaultAt finds the fault played from the position after this many moves.
func (r *Report) FaultAt(move int) (Fault, bool) {
	for _, f := range r.Faults {
		if f.Move == move {
			return f, true
		}
	}
	return Fault{}, false
}

// Report sums up the review. It is nil until the review is complete.
func (r *Review) Report() *Report {
	if r.Progress() < 1 {
		return nil
	}
	report := &Report{Moves: r.game.Len(), Graph: r.graph()}
	report.Stages, report.Accuracy = r.stages()
	for _, move := range r.doubts {
		if r.grade(move) >= Slip {
			fault := r.fault(move)
			report.Faults = append(report.Faults, fault)
			report.Habits[HabitOf(fault.Kind)].add(r.weight(move))
		}
	}
	report.Story = r.story(report.Faults)
	r.singleOut(report)
	return report
}

func (r *Review) fault(move int) Fault {
	advice, played := r.advice[move], r.game.Direction(move)
	f := Fault{
		Move: move, Played: played, Better: advice.Best(), Right: RightAnswers(advice) &^ (1 << played), Grade: r.grade(move),
		Target: advice.Target, Chance: coach.Percent(advice.Chances[played]), BetterChance: coach.Percent(advice.Chances[advice.Best()]),
	}
	f.Kind = f.Reason(r.game).Kind
	return f
}

func (r *Review) graph() []uint8 {
	graph := make([]uint8, min(graphPoints, len(r.advice)))
	for i := range graph {
		graph[i] = NoChance
	}
	for move, advice := range r.advice {
		i := int(int64(move) * int64(len(graph)) / int64(len(r.advice)))
		if advice.Target != 0 {
			graph[i] = min(graph[i], uint8(coach.Percent(advice.Chances[r.game.Direction(move)])))
		}
	}
	return graph
}

// singleOut marks the story's turn, and then the most telling fault of one episode after another.
func (r *Review) singleOut(report *Report) {
	telling := make([]float64, len(report.Faults))
	for i, f := range report.Faults {
		telling[i] = r.weight(f.Move)
		if f.Kind == reason.Subtle {
			telling[i] /= 2 // it has less to teach
		}
		if f.Move == report.Story.Turn {
			telling[i] = math.Inf(1)
		}
	}
	for range maxKeyMoves {
		if len(telling) == 0 || slices.Max(telling) == 0 {
			return
		}
		key := &report.Faults[slices.Index(telling, slices.Max(telling))]
		key.Key = true
		for i, f := range report.Faults {
			if max(f.Move-key.Move, key.Move-f.Move) <= episode {
				telling[i] = 0
			}
		}
	}
}
