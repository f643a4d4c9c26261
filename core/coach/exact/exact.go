// Package exact solves small boards outright.
//
// Every spawn adds 2 or 4 to the sum of the tiles and no slide changes it, so the
// boards fall into layers of equal sum, each of which depends on the next two
// alone. A table finds the layers from first to last and values them from last
// to first. It keeps boards just after a slide, and one for all symmetries.
package exact

import (
	"math/bits"

	"game2048/core"
	"game2048/core/coach/packed"
)

// An Aim is what perfect play gets the most of. A lost game is worth 0.
type Aim struct {
	// Target, unless 0, is a tile that is worth 1 and ends the game.
	Target core.Tile
	// Reward is what a move earns, given the boards before and after its slide.
	// It may be nil.
	Reward func(before, after packed.Board) float32
	// Discount multiplies all that follows a spawn.
	Discount float64
}

// Tile aims at the chance of making a tile.
func Tile(target core.Tile) Aim { return Aim{Target: target, Discount: 1} }

// Score aims at the mean of the points still to come.
func Score() Aim {
	return Aim{Discount: 1, Reward: func(before, after packed.Board) float32 { return worth(after) - worth(before) }}
}

// Life aims at lasting: 1 stands for ever, and an end counts for less by a
// factor of discount for each move that it is away.
func Life(discount float64) Aim {
	return Aim{Discount: discount, Reward: func(_, _ packed.Board) float32 { return float32(1/discount - 1) }}
}

// worth is the points for merging a board's tiles from 2s.
func worth(b packed.Board) (points float32) {
	for ; b != 0; b >>= 4 {
		tile := core.Tile(b & packed.MaxTile)
		points += float32(float32(tile.Value()) * (float32(tile) - 1))
	}
	return points
}

// A Table holds the values of perfect play. It grows as it is asked.
type Table struct {
	frame   packed.Frame
	aim     Aim
	chances [3]float64                 // of a spawn, by its tile
	layers  []map[packed.Board]float32 // by half the sum
}

// New returns a table with nothing solved yet.
func New(frame packed.Frame, fourPercent int, aim Aim) *Table {
	return &Table{frame: frame, aim: aim, chances: [3]float64{1: float64(100-fourPercent) / 100, 2: float64(fourPercent) / 100}}
}

// Len is the number of boards solved.
func (t *Table) Len() (boards int) {
	for _, layer := range t.layers {
		boards += len(layer)
	}
	return boards
}

// Value is the worth of a board just after a slide. The first call may solve
// the whole game: at once up to 2x3, in seconds on 2x4, in a minute on 3x3.
func (t *Table) Value(slid packed.Board) float32 {
	if t.won(slid) {
		return 1
	}
	slid, layer := t.frame.Canonical(slid), slid.Sum()/2
	if t.add(slid, layer) {
		t.solve(slid, layer)
	}
	return t.layers[layer][slid]
}

// Most is the highest value among the solved boards with this sum, or 1 if there are none.
func (t *Table) Most(sum int) (most float32) {
	if sum/2 >= len(t.layers) || len(t.layers[sum/2]) == 0 {
		return 1
	}
	for _, value := range t.layers[sum/2] {
		most = max(most, value)
	}
	return most
}

// Opening is the worth of a new game.
func (t *Table) Opening() (value float64) {
	t.eachSpawn(0, func(first packed.Board, _ int, chance float64) {
		t.eachSpawn(first, func(start packed.Board, _ int, also float64) {
			value += chance * also * t.best(start, t.Value)
		})
	})
	return value
}

func (t *Table) won(b packed.Board) bool { return t.aim.Target != 0 && b.Reaches(t.aim.Target) }

// add makes a place for a canonical board, and reports whether it is new.
func (t *Table) add(b packed.Board, layer int) bool {
	for len(t.layers) <= layer {
		t.layers = append(t.layers, map[packed.Board]float32{})
	}
	_, known := t.layers[layer][b]
	if !known {
		t.layers[layer][b] = 0
	}
	return !known
}

// solve values a new board and all the new boards that can follow it.
func (t *Table) solve(root packed.Board, first int) {
	found := [][]packed.Board{{root}} // by layer, from the first
	for i := 0; i < len(found); i++ {
		for _, b := range found[i] {
			t.eachSpawn(b, func(spawned packed.Board, tile int, _ float64) {
				for slid := range t.frame.Moves(spawned) {
					next := t.frame.Canonical(slid)
					if !t.won(next) && t.add(next, first+i+tile) {
						for len(found) <= i+tile {
							found = append(found, nil)
						}
						found[i+tile] = append(found[i+tile], next)
					}
				}
			})
		}
	}
	for i := len(found) - 1; i >= 0; i-- {
		for _, b := range found[i] {
			t.layers[first+i][b] = t.expect(b, first+i)
		}
	}
}

const belowOne = 1 - 1.0/(1<<24)

// expect works out the value of b from the two layers after its own.
func (t *Table) expect(b packed.Board, layer int) float32 {
	sum, sure := 0.0, true
	t.eachSpawn(b, func(spawned packed.Board, tile int, chance float64) {
		value := t.best(spawned, func(slid packed.Board) float32 {
			if t.won(slid) {
				return 1
			}
			return t.layers[layer+tile][t.frame.Canonical(slid)]
		})
		sum, sure = sum+float64(chance*value), sure && value == 1
	})
	if t.aim.Target != 0 && !sure {
		sum = min(sum, belowOne) // rounding must not make a chance certain
	}
	return float32(sum * t.aim.Discount)
}

// best is the worth of the best move from b, or 0 if there is none.
func (t *Table) best(b packed.Board, valueOf func(slid packed.Board) float32) float64 {
	var best float32
	for slid := range t.frame.Moves(b) {
		value := valueOf(slid)
		if t.aim.Reward != nil {
			value += t.aim.Reward(b, slid)
		}
		best = max(best, value)
	}
	return float64(best)
}

// eachSpawn visits every spawn that can happen. Its tile, 1 or 2, is also how many layers it moves on.
func (t *Table) eachSpawn(b packed.Board, visit func(spawned packed.Board, tile int, chance float64)) {
	cells := float64(bits.OnesCount64(uint64(t.frame.Empty(b))))
	for spawned, tile := range t.frame.Spawns(b) {
		if t.chances[tile] > 0 {
			visit(spawned, int(tile), t.chances[tile]/cells)
		}
	}
}
