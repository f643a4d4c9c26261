// Package coach is what the page and the engine say to each other. It is linked
// into the page, so it holds no tables and does not import the engine.
package coach

import "game2048/core"

// A Level is how much the engine searches.
type Level uint8

// The levels.
const (
	Quick Level = iota
	Strong
	Glance // for measurements: next to no search, and no chances
)

// A Question asks for one Advice for each board. It holds nothing about the spawns to come.
type Question struct {
	Level       Level
	FourPercent int
	Goal        core.Tile // of the game's rules
	Boards      []core.Board
}

// Target is the tile to play for: the goal or, once that is made, twice the top tile.
func Target(board core.Board, goal core.Tile) core.Tile { return max(goal, board.Top()+1) }

// MostCellsSolved is the area of the largest board that is solved on the device, whatever spawns.
const MostCellsSolved = 6

// Graded reports whether advice for games by these rules comes with chances. The
// sizes up to 4x4 that are not solved have them for the classic spawns alone.
func Graded(rules core.Rules) bool {
	return rules.Size.Area() <= MostCellsSolved || max(rules.Size.Rows, rules.Size.Cols) <= 4 && rules.FourPercent == 10
}

// Illegal is the value of a move that changes nothing. It is worse than any other.
const Illegal = 2

// Advice is the engine's view of one board. Its arrays go by core.Direction.
type Advice struct {
	// Target is the tile that Chances are for, or 0 if there are none to show.
	Target core.Tile

	// Chances holds the chance of making Target with best play after each move.
	// It is 0 only for a move that cannot make it, and 1 only for one that must.
	Chances [4]float32

	// Values ranks the moves for the whole game, past Target too: from 0 to 1,
	// where lower is better, or Illegal. They are not chances, and never shown.
	Values [4]float32
}

// Legal reports whether d changes the board.
func (a Advice) Legal(d core.Direction) bool { return a.Values[d] != Illegal }

// Play is the move for the highest final score. It is Legal unless the game is over.
func (a Advice) Play() (best core.Direction) {
	for _, d := range core.Directions {
		if a.Values[d] < a.Values[best] {
			best = d
		}
	}
	return best
}

// Best is the hint: the move with the highest chance, and among equals the one
// with the best value. It is Legal unless the game is over.
func (a Advice) Best() core.Direction {
	best := a.Play()
	for _, d := range core.Directions {
		if a.Chances[d] > a.Chances[best] || a.Chances[d] == a.Chances[best] && a.Values[d] < a.Values[best] {
			best = d
		}
	}
	return best
}

// AboutEqual reports whether there is a choice of moves and it hardly matters:
// each keeps 99% of the best one's chance.
func (a Advice) AboutEqual() bool {
	least, moves := 0.99*a.Chances[a.Best()], 0
	for _, d := range core.Directions {
		if a.Legal(d) {
			if a.Chances[d] < least {
				return false
			}
			moves++
		}
	}
	return a.Target != 0 && moves > 1
}

// Percent rounds a chance for showing. Only 0 reads 0, and only 1 reads 100.
func Percent(chance float32) int {
	if chance == 0 || chance == 1 {
		return int(chance) * 100
	}
	return min(max(int(chance*100+0.5), 1), 99)
}
