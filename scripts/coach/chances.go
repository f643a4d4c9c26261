package main

import (
	"flag"
	"fmt"
	"io"

	"game2048/core"
)

// chances prints, for each tenth of the scale, the chance shown and how often
// playing on made the target, as it fell out and less its luck.
func chances(args []string, out io.Writer) error {
	s, err := parseStudy(flag.NewFlagSet("chances", flag.ExitOnError), args, 7_000_001, 0)
	if err != nil {
		return err
	}
	offered, _ := s.playGames()
	trials := s.draw(offered)
	made, luck := make([]float64, len(trials)), make([]float64, len(trials))
	inParallel(len(trials), s.threads, s.weights, func(job int, ask asker) {
		game := s.playOn(ask, trials[job], job, core.MaxMoves)
		made[job], luck[job] = float64(count(game.Won())), ask.luck(game, 0, game.Len(), byChance(s.curve, game.Rules().Goal))
	})

	row := func(name string, belongs func(trial) bool) {
		var shown, achieved, earned sample
		for i, t := range trials {
			if belongs(t) {
				shown, achieved, earned = append(shown, 100*t.chance()), append(achieved, 100*made[i]), append(earned, 100*(made[i]-luck[i]))
			}
		}
		fmt.Fprintf(out, "%-9s %5d moves: shown %4.1f, achieved %4.1f ± %.1f, less luck %4.1f ± %.1f\n",
			name, len(shown), shown.mean(), achieved.mean(), achieved.standardError(), earned.mean(), earned.standardError())
	}
	for tenth := range 10 {
		row(fmt.Sprintf("%d to %d", 10*tenth, 10*tenth+10), func(t trial) bool { return t.tenth() == tenth })
	}
	for kind, name := range kinds {
		row(name, func(t trial) bool { return t.kind == kind })
	}
	return nil
}
