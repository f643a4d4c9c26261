package training

import (
	"math"
	"slices"

	"game2048/core/coach/neural"
)

// A Rounder makes files of a neural network. It gives the bits to the weights
// that play depends on: those of the vectors that were corrected most, and of
// the columns that move the result most.
type Rounder struct {
	learner *Vectors
	columns [neural.Width]neural.Grain
}

// A gauge is a learner that learns nothing, and adds up the squares of each column's corrections.
type gauge struct {
	*Vectors
	columns [neural.Width]float64
}

func (g *gauge) correct(f *neural.Features, target, _ float32) (risk float32) {
	var active vector
	risk = logistic(g.forward(f, &active))
	for i, slope := range active {
		correction := float64(slope * (target - risk))
		g.columns[i] += correction * correction
	}
	return risk
}

// NewRounder plays some moves to see how much each column matters.
func NewRounder(learner *Vectors, moves int) *Rounder {
	g := &gauge{Vectors: learner}
	NewPlayer(g, 1).Train(moves, 0)
	var sizes [neural.Width]float64 // the squares of the weights in use
	for key, squares := range &learner.squares {
		for i, weight := range learner.weights.at(uint32(key)) {
			sizes[i] += float64(min(squares, 1) * weight * weight)
		}
	}
	r := &Rounder{learner: learner}
	var depths [neural.Width]float64
	for i := range r.columns {
		// A base-2 logarithm of squares counts half bits.
		const mostFiner = 12
		r.columns[i].Coarseness = toGrain(mostFiner + math.Log2(g.columns[i]/slices.Max(g.columns[:])))
		depths[i] = math.Log2(sizes[i]) + float64(r.columns[i].Coarseness)
	}
	for i, depth := range depths {
		r.columns[i].Depth = toGrain(slices.Max(depths[:]) - depth)
	}
	return r
}

func toGrain(halfBits float64) int { return int(math.Round(min(max(halfBits, 0), neural.MaxGrain))) }

// File rounds the weights and returns their file. The coarser, the smaller it is.
func (r *Rounder) File(coarseness int) []byte {
	var vectors [neural.Parts][neural.PartKeys]*neural.Rounded
	for key, squares := range &r.learner.squares {
		if squares > 0 {
			step := float64(coarseness) / math.Sqrt(float64(squares))
			vectors[key/neural.PartKeys][key%neural.PartKeys] = r.cheapest(r.learner.weights.at(uint32(key)), toGrain(2*math.Log2(step)))
		}
	}
	var biases [neural.Sums]int16
	for i, bias := range r.learner.biases {
		biases[i] = toInt16(float64(bias) * neural.Scale)
	}
	return neural.Encode(&r.columns, &vectors, &biases)
}

// cheapest rounds a vector at the depth that costs least, or returns nil if it is not worth its room.
func (r *Rounder) cheapest(exact *vector, coarseness int) (best *neural.Rounded) {
	const roomBits = 24 // what any vector is charged, for its grain and for memory
	_, least := r.round(exact, neural.Grain{Coarseness: coarseness, Depth: -1})
	least -= roomBits
	for depth := 0; depth <= neural.MaxGrain && least > 0; depth++ {
		if rounded, cost := r.round(exact, neural.Grain{Coarseness: coarseness, Depth: depth}); cost < least {
			best, least = new(rounded), cost
		} else if best != nil && depth > best.Depth+3 {
			break
		}
	}
	return best
}

// round also returns the cost: the bits that it takes, and those that its errors are worth.
func (r *Rounder) round(exact *vector, whole neural.Grain) (rounded neural.Rounded, cost float64) {
	const errorBits = 6 / math.Ln2 // of a whole step, squared, where a finer step would cost as much as it gains
	rounded.Grain = whole
	for i, weight := range exact {
		grain := whole.Less(r.columns[i])
		steps := float64(weight) * neural.Scale / float64(grain.Step())
		level, length := grain.Level(int(math.Round(steps)))
		miss := steps - float64(level)
		rounded.Levels[i], cost = int16(level), cost+float64(length)+errorBits*miss*miss
	}
	return rounded, cost
}
