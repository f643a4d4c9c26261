// Package odds turns what the search finds into the chance of making a target.
//
// On 3x4 and 4x4 the network's risk is of losing soon, for a player that does not
// search. A curve, fitted to games that the coach played on, turns that into the
// chance. It adds up three costs, each the negative logarithm of a chance:
//
//   - of the next few spawns, worked out exactly;
//   - of the trouble that the network sees beyond them, of which only a share is real;
//   - of the stages on the way to the target that lie past the network's sight.
package odds

import (
	"embed"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

const (
	perilDepth = 5

	// A stage is as hard as the number of big tiles that stand through it.
	hardnesses = 9

	clues, powerClues = 5, 3
)

// StageSum is what a stage adds to the sum of the tiles: 512 on 4x4. Tiles of
// this value and more are the big ones.
func StageSum(size core.Size) uint64 { return 1 << (size.Area() - 7) }

// A Situation is what the moves from one board have in common.
type Situation struct {
	far      [hardnesses]float64 // the stages to come, each counted by how little of it the network sees
	load     float64             // how hard the stages within its sight are
	hardness float64
	distance float64 // to the target, as far as the network sees
	room     float64
}

// Survey describes a board whose target is not Hopeless.
func Survey(board core.Board, target core.Tile) (s Situation) {
	const meanSpawn, sight = 2.2, 4096
	var sum uint64
	for _, tile := range board.Tiles() {
		sum += tile.Value()
		if tile == 0 {
			s.room++
		}
	}
	// The merges that end a stage come a little after its sum is reached.
	step := StageSum(board.Size)
	sum -= min(sum, step/16)
	hardness := func(stage uint64) int { return min(bits.OnesCount64(stage), hardnesses-1) }
	seen := math.Pow(ntuple.Discount, float64(step-sum%step)/meanSpawn)
	fade := math.Pow(ntuple.Discount, float64(step)/meanSpawn)
	last := min(target.Value(), sum+1<<17)
	for stage := sum / step; stage*step < max(last, sum+sight); stage++ {
		if stage*step < last {
			s.far[hardness(stage)] += 1 - seen
		}
		s.load += seen * float64(int(1)<<(2*hardness(stage)))
		seen *= fade
	}
	s.load = math.Log(s.load / 100)
	s.hardness = float64(hardness(sum / step))
	s.distance = math.Log(float64(min(last-min(last, sum), sight)+16) / sight)
	return s
}

// Evidence is all that a curve knows of a move.
type Evidence struct {
	far            [hardnesses]float64
	peril, trouble float64 // costs
	scale          float64 // the logarithm of trouble
	clues          [clues]float64
}

// Weigh gathers the evidence on a move, from the board after its slide and its searched risk.
func (s *Situation) Weigh(p *Prover, slid packed.Board, risk float32) Evidence {
	const tiny = 1e-5
	peril := -math.Log(max(1-p.peril(slid, perilDepth), tiny))
	trouble := max(-math.Log(max(1-float64(risk), tiny))-peril, tiny)
	return Evidence{s.far, peril, trouble, math.Log(trouble), [clues]float64{1, s.hardness - 3, s.distance, s.load, min(s.room, 4) - 2}}
}

// A Curve is the fitted numbers: two for a line that gives the logarithm of a
// stage's cost by its hardness; the weight of each clue to the share of
// trouble that is real; and that of the first clues to how fast the share grows with the trouble.
type Curve [2 + clues + powerClues]float64

// Chance is the estimate for a move.
func (c *Curve) Chance(e *Evidence) float64 {
	cost, logOdds := e.peril, 0.0
	stageCost, growth := math.Exp(c[0]-5*c[1]), math.Exp(c[1]) // c[0] is for five big tiles, where games turn
	for _, stages := range e.far {
		cost += stages * stageCost
		stageCost *= growth
	}
	for i, clue := range e.clues {
		logOdds += clue * c[2+i]
	}
	power := 0.0
	for i, clue := range e.clues[:powerClues] {
		power += clue * c[2+clues+i]
	}
	const leastPower = -0.5 // so that more trouble never costs less
	logOdds += e.scale * max(power, leastPower)
	const most = 1.5 // a loss that is some way off counts for less than a whole one in the risk
	return math.Exp(-cost - e.trouble*most/(1+math.Exp(-logOdds)))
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
