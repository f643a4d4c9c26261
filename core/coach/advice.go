// Package coach is what the page and the engine say to each other, and the
// review of a game made from those answers. It is linked into the page, so it
// holds no tables and does not import the engine.
package coach

import "game2048/core"

// A Level is how much the engine searches.
type Level uint8

// The levels.
const (
	Quick Level = iota
	Strong
)

// A Question asks for one Advice for each board. It holds nothing about the spawns to come.
type Question struct {
	Level       Level
	FourPercent int
	Boards      []core.Board
}

// Illegal is the value of a move that changes nothing. It is worse than any risk.
const Illegal = 2

// Advice is the engine's view of one board.
type Advice struct {
	// Values holds, by core.Direction, the risk of each move from 0 to 1, or
	// Illegal. Lower is better and 1 is a sure loss; below that, a risk is for
	// comparing positions, and is not a literal chance.
	Values [4]float32
}

// Legal reports whether d changes the board.
func (a Advice) Legal(d core.Direction) bool { return a.Values[d] != Illegal }

// Best is the move with the least risk. It is Legal unless the game is over.
func (a Advice) Best() (best core.Direction) {
	for _, d := range core.Directions {
		if a.Values[d] < a.Values[best] {
			best = d
		}
	}
	return best
}

// negligible is added to chances before they are compared, so that a game that
// is safe either way, or lost either way, makes no move look bad.
const negligible = 0.05

// Standing compares d with the best move: 1 if it is as good, falling toward 0
// as it is worse, and 0 if it is not legal. It is the ratio of the two moves'
// odds of going on, squared to spread the usual differences over the scale.
func (a Advice) Standing(d core.Direction) float32 {
	if !a.Legal(d) {
		return 0
	}
	odds := func(risk float32) float32 { return (1 - risk + negligible) / (risk + negligible) }
	ratio := odds(a.Values[d]) / odds(a.Values[a.Best()])
	return ratio * ratio
}
