package review

import (
	"math"

	"game2048/core"
	"game2048/core/coach"
)

// A Grade is how good a move was.
type Grade uint8

// The grades, from best to worst. A Slip loses little chance, because best play
// would repair it, but it multiplies the risk.
const (
	Best Grade = iota
	Good
	Slip
	Inaccuracy
	Mistake
	Blunder
)

// The least loss of each grade, and the least harm of a slip.
const (
	inaccuracyLoss = 0.03
	mistakeLoss    = 0.1
	blunderLoss    = 0.2
	slipHarm       = 0.7
	costlyHarm     = 0.5
)

// Judge grades a legal move. The advice must have a Target.
func Judge(advice coach.Advice, played core.Direction) Grade {
	switch lost := loss(advice, played); {
	case advice.Chances[played] == advice.Chances[advice.Best()]:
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
	return advice.Target != 0 && (loss(advice, played) >= inaccuracyLoss || harm(advice, played) >= costlyHarm)
}

// loss is the chance that a move gives away.
func loss(advice coach.Advice, played core.Direction) float64 {
	return float64(advice.Chances[advice.Best()] - advice.Chances[played])
}

// harm is the log of how many times a move multiplies the risk of missing the
// target. Risks far below safeRisk are all alike.
func harm(advice coach.Advice, played core.Direction) float64 {
	const safeRisk = 0.001
	risk := func(d core.Direction) float64 { return 1 - float64(advice.Chances[d]) + safeRisk }
	return math.Log(risk(played) / risk(advice.Best()))
}

// Answers is a set of directions.
type Answers uint8

const allAnswers = 0b1111

// Has reports whether d is in the set.
func (a Answers) Has(d core.Direction) bool { return a>>d&1 == 1 }

// RightAnswers is the best move, and any other that is nearly as good.
func RightAnswers(advice coach.Advice) (right Answers) {
	for _, d := range core.Directions {
		if advice.Legal(d) && loss(advice, d) < inaccuracyLoss/3 && harm(advice, d) < slipHarm/3 {
			right |= 1 << d
		}
	}
	return right
}

// A tally adds up the chance that moves gave away.
type tally struct {
	moves int
	lost  float64
}

func (t *tally) add(advice coach.Advice, played core.Direction) {
	if advice.Target == 0 {
		return
	}
	t.moves++
	t.lost += loss(advice, played)
}

func (t tally) accuracy() int {
	const halfway, steepness = 0.002, 0.9
	mean := t.lost / float64(max(t.moves, 1))
	return int(math.Round(100 / (1 + math.Pow(mean/halfway, steepness))))
}
