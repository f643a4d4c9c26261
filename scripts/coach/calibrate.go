package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/engine"
)

// calibrate reviews games of known quality, to show what the grades are worth.
func calibrate(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("calibrate", flag.ExitOnError)
	games := flags.Int("games", 5, "games of each built-in player")
	plants := flags.Int("plants", 100, "games with a planted throw")
	seed := flags.Uint64("seed", 1, seedUsage)
	recorded := flags.String("recorded", "", "`file` of game codes to review as well, as record prints them")
	weights := flags.String("weights", shippedWeights, weightsUsage)
	flags.Parse(args)
	if *games < 1 || *plants < 1 {
		return errors.New("-games and -plants must be at least 1")
	}
	network, err := readNetwork(*weights)
	if err != nil {
		return err
	}
	others, err := readGames(*recorded)
	if err != nil {
		return err
	}

	ask := asker(engine.New(network).Answer).remembering()
	play := func(choose player) (played []*core.Game) {
		for i := range *games {
			played = append(played, playOut(core.New(classic, *seed+uint64(i)), choose))
		}
		return played
	}
	reportGrades("random", play(randomPlayer(*seed)), ask, out)
	reportGrades("corner", play(cornerPlayer), ask, out)
	wellPlayed := play(ask.player(coach.Quick))
	reportGrades("coach", wellPlayed, ask, out)
	if len(others) > 0 {
		// Another program's games are the harder test: a throw must stand out from real mistakes.
		wellPlayed = others
		reportGrades("recorded", others, ask, out)
	}
	found, err := plantsFound(ask, wellPlayed, *plants, *seed)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "planted throws among the top three:", share(found, *plants))
	return nil
}

// readGames reads a file of game codes. An empty path holds no games.
func readGames(path string) (games []*core.Game, err error) {
	if path == "" {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for code := range strings.FieldsSeq(string(text)) {
		game, err := core.ParseCode(code)
		if err != nil {
			return nil, fmt.Errorf("%s, game %d: %w", path, len(games)+1, err)
		}
		if game.Rules() != classic || game.Len() == 0 {
			return nil, fmt.Errorf("%s, game %d: not a played game of the classic rules", path, len(games)+1)
		}
		games = append(games, game)
	}
	return games, nil
}

func reportGrades(name string, games []*core.Game, ask asker, out io.Writer) {
	var scores, accuracies sample
	var moves, mistakes int
	for _, game := range games {
		review := ask.review(game)
		scores, accuracies = append(scores, float64(game.Now().Score)), append(accuracies, 100*review.Accuracy())
		moves += game.Len()
		mistakes += len(slices.DeleteFunc(review.KeyMoves(game.Len()), func(v coach.Verdict) bool { return v.Grade < coach.Mistake }))
	}
	fmt.Fprintf(out, "%-8s %d games, mean score %.0f, accuracy %.1f%% ± %.1f, mistakes or worse %s\n",
		name, len(games), scores.mean(), accuracies.mean(), accuracies.standardError(), share(mistakes, moves))
}
