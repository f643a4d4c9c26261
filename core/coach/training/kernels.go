package training

import "game2048/core/coach/neural"

// These two loops are nearly all the work of training a neural network. Where
// the processor has vector instructions, activate and nudge use those instead.

// plainActivate adds up the vectors of some keys, and keeps the positive results
// in active, negated in its second half. It returns the squares of the first half less those of the second.
func plainActivate(table *vectorTable, keys *[neural.Parts]uint32, active *vector) (energy float32) {
	*active = vector{}
	for _, key := range keys {
		addScaled(active, table.at(key), 1)
	}
	for i, sum := range active {
		sum = max(sum, 0)
		active[i] = sum
		if i >= neural.Width/2 {
			active[i] = -sum
		}
		energy += sum * active[i]
	}
	return energy
}

// plainNudge adds a multiple of direction to the vector of each key.
func plainNudge(table *vectorTable, keys *[neural.Parts]uint32, direction *vector, steps *[neural.Parts]float32) {
	for part, key := range keys {
		addScaled(table.at(key), direction, steps[part])
	}
}

func addScaled(to, v *vector, factor float32) {
	for i, x := range v {
		to[i] += factor * x
	}
}
