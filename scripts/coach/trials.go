package main

import (
	"errors"
	"flag"
	"math/rand/v2"
	"runtime"
	"slices"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/odds"
	"game2048/core/coach/packed"
)

// A study draws moves from the games of each kind of player, evenly over the
// scale of chances, and plays on from them.
type study struct {
	rules   core.Rules
	frame   packed.Frame
	curve   *odds.Curve // as shipped
	seed    uint64
	games   int // of the strong player; the others play more, as theirs are short
	trials  int // for each tenth of the scale and each of the weak and middling players
	strong  int // the same for the strong player, whose trials are long
	easy    int // percent of the games whose goal is below the usual one
	threads int
	weights string
}

// A trial is a move, and what the quick level said of its board.
type trial struct {
	kind   int
	board  core.Board
	move   core.Direction
	advice coach.Advice
}

func (t trial) chance() float64 { return float64(t.advice.Chances[t.move]) }
func (t trial) tenth() int      { return min(int(t.chance()*10), 9) }

// parseStudy adds a study's flags to a command's own, and reads them all.
func parseStudy(flags *flag.FlagSet, args []string, seed uint64, easy int) (s study, err error) {
	size := flags.String("size", "4x4", "3x4 or 4x4")
	flags.Uint64Var(&s.seed, "seed", seed, seedUsage)
	flags.IntVar(&s.games, "games", 10, "games of the strong player to draw moves from")
	flags.IntVar(&s.trials, "trials", 100, "moves to play on from, for each tenth of the scale and each weaker player")
	flags.IntVar(&s.strong, "strong", 100, "the same for the strong player")
	flags.IntVar(&s.easy, "easy", easy, "`percent` of the games that have a goal from 64 to 1024")
	flags.IntVar(&s.threads, "threads", runtime.NumCPU(), threadsUsage)
	flags.StringVar(&s.weights, "weights", shippedWeights, weightsUsage)
	flags.Parse(args)
	s.rules, err = rulesFor(*size, 10, 0)
	s.frame, _ = packed.FrameOf(s.rules.Size)
	s.curve = odds.Fitted(&s.frame)
	if err != nil || s.frame.Size != s.rules.Size || s.curve == nil || min(s.games, s.trials, s.strong, s.threads) < 1 {
		return s, errors.New("-size must be 3x4 or 4x4, and the counts at least 1")
	}
	return s, checkWeights(s.weights, s.rules.Size)
}

// playGames returns the moves that were on offer in the games of each kind of
// player, and the games of the strong one.
func (s study) playGames() (offered []trial, strong []*core.Game) {
	var kindOf []int
	for kind, games := range [len(kinds)]int{3 * s.trials, s.trials, s.games} {
		kindOf = append(kindOf, slices.Repeat([]int{kind}, games)...)
	}
	games, trials := make([]*core.Game, len(kindOf)), make([][]trial, len(kindOf))
	inParallel(len(kindOf), s.threads, s.weights, func(job int, ask asker) {
		seed, kind := s.seed+uint64(job), kindOf[job]
		game := playOut(core.New(s.rulesOf(seed), seed), ask.playerOfKind(kind, seed))
		// A game's last moves hold most of the low chances, so all of those are looked at.
		const every, lastMoves = 16, 40
		for n := range game.Len() {
			if n%every == 0 || n >= game.Len()-lastMoves {
				trials[job] = append(trials[job], offer(ask, kind, game, n)...)
			}
		}
		games[job] = game
	})
	return slices.Concat(trials...), games[len(games)-s.games:]
}

// rulesOf returns the rules of the study's game with this seed.
func (s study) rulesOf(seed uint64) core.Rules {
	rules, random := s.rules, rand.New(rand.NewPCG(seed, 2))
	if random.IntN(100) < s.easy {
		rules.Goal -= 1 + core.Tile(random.IntN(5))
	}
	return rules
}

// offer lists the moves from position n of a game whose outcome is not already proved.
func offer(ask asker, kind int, game *core.Game, n int) (trials []trial) {
	board := game.At(n).Board
	advice := ask.about(coach.Quick, game.Rules(), board)
	for _, d := range core.Directions {
		if chance := advice.Chances[d]; chance > 0 && chance < 1 {
			trials = append(trials, trial{kind, board, d, advice})
		}
	}
	return trials
}

// draw picks the study's trials at random from those on offer.
func (s study) draw(offered []trial) (drawn []trial) {
	var counts [len(kinds)][10]int
	for _, i := range rand.New(rand.NewPCG(s.seed, 0)).Perm(len(offered)) {
		t := offered[i]
		if count := &counts[t.kind][t.tenth()]; *count < [len(kinds)]int{s.trials, s.trials, s.strong}[t.kind] {
			*count++
			drawn = append(drawn, t)
		}
	}
	return drawn
}

// playOn plays a trial's move with fresh spawns, then follows the quick level's
// hints until the target is made, the game is lost or it has run for some moves.
func (s study) playOn(ask asker, t trial, job, moves int) *core.Game {
	rules := s.rules
	rules.Goal, rules.StopAtGoal = t.advice.Target, true
	game, hint := gameAt(rules, ^(s.seed+uint64(job)), t.board), ask.player(coach.Quick)
	for d := t.move; game.Move(d) == nil && !game.Over() && game.Len() < moves; {
		d = hint(game)
	}
	return game
}
