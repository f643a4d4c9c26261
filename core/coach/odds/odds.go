// Package odds turns what the search finds into the chance of making a target.
//
// On 3x4 and 4x4 the network's risk is of losing soon, for a player that does not
// search. A curve, fitted to games that the coach played on, turns that into the
// chance. It adds up three costs, each the negative logarithm of a chance:
//
//   - of the next few spawns, worked out exactly;
//   - of the way to the target, from a board in good order;
//   - of the trouble that the network sees before the target and beyond the usual, of which only a share is real.
package odds

import (
	"embed"
	"math"
	"strconv"
	"strings"

	"game2048/core/coach/packed"
)

// Evidence is all that a curve knows of a move.
type Evidence struct {
	*Situation
	peril, trouble float64 // costs
}

// Weigh gathers the evidence on a move, from its Peril and its searched risk.
func (s *Situation) Weigh(peril float64, risk float32) Evidence {
	const tiny = 1e-5
	cost := func(risk float64) float64 { return -math.Log(max(1-risk, tiny)) }
	return Evidence{s, cost(peril), max(cost(float64(risk))-cost(peril), tiny)}
}

// A Curve is the fitted numbers.
type Curve [powers + clues]float64

// The places in a Curve. Levels and slopes are those of steps.cost.
const (
	wayLevel = iota
	waySlope
	nearLevel // added to wayLevel
	usualLevel
	usualSlope
	afterwards // the trouble of the game that follows the target, which is no danger to it
	mostShare  // its logarithm; over 1, as the risk discounts a loss that is some way off
	shares     // the weight of each clue to the log-odds of the share of trouble that is real

	powers = shares + clues // and to how fast that share grows with the trouble
)

// Plain is the curve that a fit starts from.
var Plain = Curve{wayLevel: -5, waySlope: 1.5, usualLevel: -4, usualSlope: 1, powers: 0.5}

// Chance is the estimate for a move. More risk never raises it.
func (c *Curve) Chance(e *Evidence) float64 {
	way := e.far.cost(c[wayLevel], c[waySlope]) + e.near.cost(c[wayLevel]+c[nearLevel], c[waySlope])
	usual := e.seen.cost(c[usualLevel], c[usualSlope])
	trouble := max(e.trouble-e.past*c[afterwards], 0)
	beyond := trouble + usual*math.Expm1(-trouble/usual) + 1e-9 // trouble less the usual, bent to stay above 0
	var logOdds, power float64
	for i, clue := range e.clues {
		logOdds += clue * c[shares+i]
		power += clue * c[powers+i]
	}
	const leastPower = -0.5
	logOdds += math.Log(beyond) * max(power, leastPower)
	return math.Exp(-e.peril - way - beyond*math.Exp(c[mostShare])/(1+math.Exp(-logOdds)))
}

//go:embed *.txt
var fitted embed.FS

// Fitted returns the curve for a frame, or nil if it has none.
func Fitted(frame *packed.Frame) *Curve {
	text, err := fitted.ReadFile(frame.Size.String() + ".txt")
	if err != nil {
		return nil
	}
	c := new(Curve)
	for i, field := range strings.Fields(string(text)) {
		c[i], _ = strconv.ParseFloat(field, 64) // String wrote it
	}
	return c
}

// String is the text of the curve's file.
func (c *Curve) String() (text string) {
	for _, number := range c {
		text += strconv.FormatFloat(number, 'f', 3, 64) + "\n"
	}
	return text
}
