package ntuple

import (
	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
)

// FineBits is how many bits finer than a weights.Unit the weights of a network without
// floors are. Its moves differ by very little beside the risk that they all share.
const FineBits = 3

// A Network is a layout and its weights.
type Network struct {
	*Layout
	Weights []int16

	// Floors holds, by half the sum of the tiles, the least risk of any such
	// board, in FloorUnits. The weights then judge only how far a board falls
	// short of the best, which they do finely, and no search can find one overrated past it.
	Floors []int16
}

// FloorUnit stands for a risk of 1.
const FloorUnit = 1<<15 - 1

// NewNetwork returns a network of zeros.
func NewNetwork(layout *Layout) *Network {
	return &Network{layout, make([]int16, layout.Size), make([]int16, layout.Sums)}
}

// Risk values a board just after a slide, using f as room to work in.
func (n *Network) Risk(b packed.Board, f *Features) float32 {
	n.Find(b, f)
	sum, w, groups := 0, n.Weights, f.Groups()
	for i := range groups {
		g := &groups[i]
		sum += int(w[g[0]]) + int(w[g[1]]) + int(w[g[2]]) + int(w[g[3]])
	}
	if len(n.Floors) == 0 {
		return weights.FineLogistic(sum, FineBits)
	}
	least := Floor(n.Floors, b)
	return least + float32((1-least)*weights.Logistic(sum))
}

// Floor is the least risk that floors allow for a board.
func Floor(floors []int16, b packed.Board) float32 {
	return float32(floors[min(b.Sum()/2, len(floors)-1)]) / FloorUnit
}
