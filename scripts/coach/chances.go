package main

import (
	"flag"
	"fmt"
	"io"

	"game2048/core"
)

// chances prints, for each tenth of the scale, the chance shown and how often playing on made the target.
func chances(args []string, out io.Writer) error {
	s, err := parseStudy(flag.NewFlagSet("chances", flag.ExitOnError), args, 7_000_001)
	if err != nil {
		return err
	}
	offered, _ := s.playGames()
	trials := s.draw(offered)
	made := make([]float64, len(trials))
	inParallel(len(trials), s.threads, s.weights, func(job int, ask asker) {
		if s.playOn(ask, trials[job], job, core.MaxMoves).Won() {
			made[job] = 1
		}
	})

	row := func(name string, belongs func(trial) bool) {
		var shown, achieved sample
		for i, t := range trials {
			if belongs(t) {
				shown, achieved = append(shown, 100*t.chance()), append(achieved, 100*made[i])
			}
		}
		fmt.Fprintf(out, "%-9s %5d moves: shown %4.1f, achieved %4.1f ± %.1f\n", name, len(shown), shown.mean(), achieved.mean(), achieved.standardError())
	}
	for tenth := range 10 {
		row(fmt.Sprintf("%d to %d", 10*tenth, 10*tenth+10), func(t trial) bool { return t.tenth() == tenth })
	}
	for kind, name := range kinds {
		row(name, func(t trial) bool { return t.kind == kind })
	}
	return nil
}
