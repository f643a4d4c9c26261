package review

import (
	"math"

	"game2048/core"
	"game2048/core/coach"
)

// A Grade is how good a move was.
type Grade uint8

// The grades, from best to worst. A Slip loses little chance, because best play
// would repair it, but it makes trouble for anyone else.
const (
	Best Grade = iota
	Good
	Slip
	Inaccuracy
	Mistake
	Blunder
)

// Amounts of loss. The last three are the least of their grades.
const (
	slightLoss     = 0.01
	inaccuracyLoss = 0.03
	mistakeLoss    = 0.1
	blunderLoss    = 0.2
)

// Amounts of harm.
const (
	liftHarm   = 0.005 // makes a slip of lifting a big tile
	slightHarm = 0.15
	slipHarm   = 0.33
)

// Judge grades a legal move. The advice must have a Target.
func Judge(advice coach.Advice, played core.Direction) Grade {
	switch lost := loss(advice, played); {
	case lost == 0 && harm(advice, played) == 0:
		return Best
	case lost >= blunderLoss:
		return Blunder
	case lost >= mistakeLoss:
		return Mistake
	case lost >= inaccuracyLoss:
		return Inaccuracy
	case harm(advice, played) >= slipHarm:
		return Slip
	}
	return Good
}

// Costly reports whether guided play should speak up about a legal move.
// It never does without chances.
func Costly(advice coach.Advice, played core.Direction) bool {
	return advice.Target != 0 && Judge(advice, played) >= Slip
}

// loss is the chance that a move gives away.
func loss(advice coach.Advice, played core.Direction) float64 {
	return float64(advice.Chances[advice.Best()] - advice.Chances[played])
}

// harm is how much a move raises the log-odds of trouble, by the engine's own
// values. It sees the damage on a board from which best play is still all but sure
// to win. A margin is added to both sides, so that a board that is safe or lost
// either way makes no move look bad.
func harm(advice coach.Advice, played core.Direction) float64 {
	const safeMargin, lostMargin = 0.007, 0.05
	odds := func(d core.Direction) float64 {
		risk := float64(advice.Values[d])
		return (risk + safeMargin) / (1 - risk + lostMargin)
	}
	return max(math.Log(odds(played)/odds(advice.Best())), 0)
}

// nearlyBest reports whether a move is too close to the best for the coach to hold it against a player.
func nearlyBest(advice coach.Advice, d core.Direction) bool {
	return loss(advice, d) < slightLoss && harm(advice, d) < slightHarm
}

// Answers is a set of directions.
type Answers uint8

const allAnswers = 0b1111

// Has reports whether d is in the set.
func (a Answers) Has(d core.Direction) bool { return a>>d&1 == 1 }

// RightAnswers is the best move, and any other that is nearly as good.
func RightAnswers(advice coach.Advice) (right Answers) {
	for _, d := range core.Directions {
		if advice.Legal(d) && nearlyBest(advice, d) {
			right |= 1 << d
		}
	}
	return right
}
