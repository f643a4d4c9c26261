package ntuple

import "game2048/core/coach/packed"

const (
	// Unit is the weight that multiplies the odds by e.
	Unit = 256

	// Fineness is how many times finer than that the weights of a network without
	// floors are. Its moves differ by very little beside the risk that they all share.
	Fineness = 8
)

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
	sum, weights, groups := 0, n.Weights, f.Groups()
	for i := range groups {
		g := &groups[i]
		sum += int(weights[g[0]]) + int(weights[g[1]]) + int(weights[g[2]]) + int(weights[g[3]])
	}
	if len(n.Floors) == 0 {
		whole, parts := sum&^(Fineness-1)/Fineness, sum&(Fineness-1)
		below := Logistic(whole)
		return below + float32((Logistic(whole+1)-below)*(float32(parts)/Fineness))
	}
	least := Floor(n.Floors, b)
	return least + float32((1-least)*Logistic(sum))
}

// Floor is the least risk that floors allow for a board.
func Floor(floors []int16, b packed.Board) float32 {
	return float32(floors[min(b.Sum()/2, len(floors)-1)]) / FloorUnit
}

// reach bounds the log-odds that Logistic tells apart.
const reach = 12 * Unit

// Logistic turns a sum of weights into a chance.
func Logistic(sum int) float32 { return logistic[reach+min(max(sum, -reach), reach)] }

// logistic is built without math.Exp, whose last bits differ between machines.
var logistic = func() (table [2*reach + 1]float32) {
	const x = 1.0 / Unit
	const step = 1 + x + x*x/2 + x*x*x/6 // e^x
	odds := 1.0
	for i := range reach + 1 {
		table[reach+i], table[reach-i] = float32(odds/(1+odds)), float32(1/(1+odds))
		odds = float64(odds * step)
	}
	return table
}()
