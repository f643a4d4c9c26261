package main

import (
	"fmt"
	"math"
	"slices"
)

// A sample is independent measurements of one quantity.
type sample []float64

func (s sample) mean() (mean float64) {
	for _, x := range s {
		mean += x
	}
	return mean / float64(len(s))
}

// standardError is that of the mean, or 0 for a single measurement.
func (s sample) standardError() float64 {
	mean, squares := s.mean(), 0.0
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	return math.Sqrt(squares / float64(max(len(s)-1, 1)*len(s)))
}

// less takes out of each measurement what a least-squares line puts down to its
// luck. As luck has a true mean of 0, the result estimates the same mean, more closely.
func (s sample) less(luck sample) sample {
	var products, squares float64
	mean, meanLuck := s.mean(), luck.mean()
	for i, x := range luck {
		products += (x - meanLuck) * (s[i] - mean)
		squares += (x - meanLuck) * (x - meanLuck)
	}
	rest := slices.Clone(s)
	for i, x := range luck {
		rest[i] -= x * products / max(squares, math.SmallestNonzeroFloat64)
	}
	return rest
}

// share writes count out of total as a percentage with its standard error.
func share(count, total int) string {
	p := float64(count) / float64(total)
	return fmt.Sprintf("%.1f%% ± %.1f (%d of %d)", 100*p, 100*math.Sqrt(p*(1-p)/float64(total)), count, total)
}
