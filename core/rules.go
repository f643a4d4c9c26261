package core

import "slices"

// FourPercents lists the allowed chances that a new tile is a 4.
var FourPercents = []int{0, 10, 50, 90}

// MinGoal is the smallest goal: a tile that only a merge can make.
const MinGoal Tile = 3

// Rules are everything that a player chooses before a game.
type Rules struct {
	Size        Size
	FourPercent int
	Goal        Tile
	StopAtGoal  bool
	Tenfold     bool // points count ten times
	NoUndo      bool
}

// Classic returns the usual rules on a board of this size, with a goal that a
// good player can reach there.
func Classic(size Size) Rules {
	goal := Tile(11)
	if area := size.Area(); area < 12 {
		goal = Tile(min(area, area/2+4))
	}
	return Rules{Size: size, FourPercent: 10, Goal: goal}
}

// Default returns the classic rules on 4x4.
func Default() Rules { return Classic(Size{Rows: 4, Cols: 4}) }

// MaxGoal is the largest goal that these rules can reach. A board holds one
// tile for each doubling, starting from its largest spawn; and a game must have
// room in MaxMoves to add up to the goal from 2s alone.
func (r Rules) MaxGoal() Tile {
	const withinMaxMoves = 20
	goal := r.Size.Area()
	if r.FourPercent > 0 {
		goal++
	}
	return Tile(min(goal, withinMaxMoves))
}

// Valid reports whether a game can be played and won by these rules.
func (r Rules) Valid() bool {
	return r.Size.Valid() && slices.Contains(FourPercents, r.FourPercent) &&
		r.Goal >= MinGoal && r.Goal <= r.MaxGoal()
}

// Points turns the sum of merged values into score.
func (r Rules) Points(merged uint64) uint64 {
	if r.Tenfold {
		return merged * 10
	}
	return merged
}
