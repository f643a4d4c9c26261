package review

import (
	"math"

	"game2048/core/reason"
)

// A Habit is a family of reasons that one piece of advice would cure. Habits are stored, so new ones go at the end.
type Habit uint8

// The habits.
const (
	NoHabit  Habit = iota // the reason is subtle
	Corner                // letting the largest tile out of its corner
	HomeRow               // leaving the home row loose
	Order                 // putting small tiles among big ones
	Merging               // missing merges and chains
	Crowding              // running out of room

	Habits = iota // the number of habits
)

// String is the habit's stable name.
func (h Habit) String() string {
	return [Habits]string{"none", "corner", "home-row", "order", "merging", "crowding"}[h]
}

// HabitOf is the habit behind a kind of reason.
func HabitOf(kind reason.Kind) Habit {
	switch kind {
	case reason.OpensCorner, reason.RegainsCorner, reason.LeavesOnly, reason.LeavesEdge:
		return Corner
	case reason.UnlocksRow, reason.LocksRow:
		return HomeRow
	case reason.Buries, reason.Traps, reason.Wedges, reason.Separates:
		return Order
	case reason.StartsChain, reason.Pairs, reason.Merges, reason.KeepsMerges:
		return Merging
	case reason.LosesAtOnce, reason.LosesSoon, reason.Crowds:
		return Crowding
	}
	return NoHabit
}

// A Toll is what a habit has cost.
type Toll struct {
	Faults int
	Weight int // for comparing habits, not for showing
}

func (t *Toll) add(weight float64) {
	t.Faults++
	t.Weight += int(math.Ceil(4 * weight))
}

// A Summary is the little of a report that records need from every game.
type Summary struct {
	Accuracy int // from 0 to 100
	Habits   [Habits]Toll
}

// Costliest is the habit that weighs most in these games, or NoHabit, and the number of its faults.
func Costliest(games []Summary) (worst Habit, faults int) {
	var most Toll
	for habit := NoHabit + 1; habit < Habits; habit++ {
		var sum Toll
		for _, game := range games {
			sum.Faults += game.Habits[habit].Faults
			sum.Weight += game.Habits[habit].Weight
		}
		if sum.Weight > most.Weight {
			worst, most = habit, sum
		}
	}
	return worst, most.Faults
}
