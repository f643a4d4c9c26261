package main

import (
	"fmt"
	"math"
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

// share writes count out of total as a percentage with its standard error.
func share(count, total int) string {
	p := float64(count) / float64(total)
	return fmt.Sprintf("%.1f%% ± %.1f (%d of %d)", 100*p, 100*math.Sqrt(p*(1-p)/float64(total)), count, total)
}
