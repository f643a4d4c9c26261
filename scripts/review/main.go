// Command review measures the review, its reasons and guided play on scripted
// players, with the coach that the site ships. docs/review.md holds its figures.
//
//	go run ./scripts/review [flags] accuracy   reviews the games of each player of a style
//	go run ./scripts/review [flags] slips      plants a slip in each game, and looks for it in the review
//	go run ./scripts/review [flags] guided     plays with and without the coach's interruptions
//	go run ./scripts/review FILE...            reviews saved games
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/coachtest"
	"game2048/core/review"
)

// A trial is a run of games by the players of one style.
type trial struct {
	ask     func(coach.Question) []coach.Advice
	players []player
	seeds   []uint64
}

func main() {
	log.SetFlags(0)
	style := flag.String("style", "smooth", "the players' style: corner or smooth")
	games := flag.Int("games", 20, "the number of games for each player")
	seed := flag.Uint64("seed", 1000001, "the first game's seed")
	flag.Parse()
	if ladders[*style] == nil || *games < 1 || flag.NArg() == 0 {
		fmt.Fprintln(os.Stderr, "usage: review [flags] accuracy | slips | guided | FILE...")
		flag.PrintDefaults()
		os.Exit(2)
	}
	t := trial{ask: coachtest.Shipped(), players: ladders[*style]}
	for i := range *games {
		t.seeds = append(t.seeds, *seed+uint64(i))
	}
	for _, name := range flag.Args() {
		switch name {
		case "accuracy":
			t.accuracy()
		case "slips":
			t.slips()
		case "guided":
			t.guided()
		default:
			t.file(name)
		}
	}
}

// review runs a whole review, as the page does.
func (t trial) review(game *core.Game) *review.Report {
	r := review.NewReview(game)
	if r == nil {
		log.Fatal("this game has no moves, or rules that get no grades")
	}
	for q, more := r.Next(); more; q, more = r.Next() {
		r.Record(t.ask(q))
	}
	return r.Report()
}

// advise asks the quick coach about the game's board.
func (t trial) advise(game *core.Game) coach.Advice {
	rules := game.Rules()
	return t.ask(coach.Question{FourPercent: rules.FourPercent, Goal: rules.Goal, Boards: []core.Board{game.Now().Board}})[0]
}

// spread writes a mean and its standard error.
func spread(values []float64) string {
	var sum, squares float64
	for _, v := range values {
		sum, squares = sum+v, squares+v*v
	}
	n := float64(len(values))
	return fmt.Sprintf("%.1f ± %.1f", sum/n, math.Sqrt(max(squares-sum*sum/n, 0)/max(n-1, 1)/n))
}

func share(part, whole int) string {
	return fmt.Sprintf("%.1f%% of %d", 100*float64(part)/float64(max(whole, 1)), whole)
}
