package ntuple

import "game2048/core/coach/packed"

// Unit is the weight that multiplies the odds by e.
const Unit = 256

// A Network is a layout and its weights.
type Network struct {
	*Layout
	Weights []int16
}

// Risk values a board just after a slide, using f as room to work in.
func (n *Network) Risk(b packed.Board, f *Features) float32 {
	n.Find(b, f)
	sum, weights, groups := 0, n.Weights, f.Groups()
	for i := range groups {
		g := &groups[i]
		sum += int(weights[g[0]]) + int(weights[g[1]]) + int(weights[g[2]]) + int(weights[g[3]])
	}
	return Logistic(sum)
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
