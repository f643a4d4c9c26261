package training

import (
	"math"
	"math/rand/v2"

	"game2048/core/coach/exact"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

// A Teacher shows a learner the exact risks of the boards that players meet. It
// plays the learner's choice, which finds the boards that it overrates, but for
// random moves: few in some games and all in others.
type Teacher struct {
	learner *Tuples
	table   *exact.Table
	random  *rand.Rand
	path    []packed.Board
	slips   float64 // the share of random moves in this game
}

// NewTeacher solves the learner's game, with the classic spawns.
func NewTeacher(learner *Tuples) *Teacher {
	aim := exact.Life(ntuple.Discount)
	if learner.layout.Target != 0 {
		aim = exact.Tile(learner.layout.Target)
	}
	table := exact.New(learner.layout.Frame, 10, aim)
	table.Opening()
	for half := range learner.floors {
		learner.floors[half] = int16((1 - table.Most(2*half)) * (ntuple.FloorUnit - 1))
	}
	return &Teacher{learner: learner, table: table, random: rand.New(rand.NewPCG(1, 0))}
}

// Boards is the number of boards that there are to learn.
func (t *Teacher) Boards() int { return t.table.Len() }

// Train plays some moves, teaching at rate.
func (t *Teacher) Train(moves int, rate float32) {
	const leastSlips, newGamePercent, mostMovesBack = 0.03, 15, 60
	layout := t.learner.layout
	for range moves {
		if len(t.path) == 0 {
			t.path = append(t.path, deal(&layout.Frame, 0, t.random))
			t.slips = math.Pow(leastSlips, t.random.Float64())
		}
		slid, legal := t.teach(t.path[len(t.path)-1], rate)
		switch {
		case legal && (layout.Target == 0 || !slid.Reaches(layout.Target)):
			t.path = append(t.path, layout.Spawn(slid, t.random.Uint64()))
		case t.random.IntN(100) < newGamePercent:
			t.path = t.path[:0]
		default: // a retry, so that careless games too get far
			t.path = t.path[:max(len(t.path)-1-t.random.IntN(mostMovesBack), 0)]
		}
	}
}

// teach corrects the risk of every move from a board, and picks one if it can.
func (t *Teacher) teach(board packed.Board, rate float32) (chosen packed.Board, legal bool) {
	layout := t.learner.layout
	slips, best := t.random.Float64() < t.slips, float32(-1)
	var features ntuple.Features
	for slid := range layout.Moves(board) {
		value := float32(1)
		if layout.Target == 0 || !slid.Reaches(layout.Target) {
			layout.Find(slid, &features)
			most := 1 - ntuple.Floor(t.learner.floors, slid)
			value = most * (1 - t.learner.correct(&features, 1-t.table.Value(slid)/most, rate))
		}
		if slips {
			value = t.random.Float32()
		}
		if value > best {
			chosen, best = slid, value
		}
	}
	return chosen, best >= 0
}
