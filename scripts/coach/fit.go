package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/odds"
)

// A leg is a move, and what came of it.
type leg struct {
	move *odds.Evidence
	next *odds.Evidence // the best move at the end of the leg; nil if the outcome was sure by then
	made float64        // that outcome
	luck float64
}

// shortLeg is how many moves a fit plays on for where games are long.
const shortLeg = 200

// legMoves is the most moves that a fit plays on for. From there the curve itself says
// how the game would end, so a long game costs no more than a short one. But the
// curve's errors then add up from leg to leg, so the short games of 3x4 are played out.
func (s study) legMoves() int {
	if s.frame.Area() <= 12 {
		return core.MaxMoves
	}
	return shortLeg
}

// fit writes the curve for a size's weights.
func fit(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("fit", flag.ExitOnError)
	folder := flags.String("o", "core/coach/odds", "`folder` to write the curve to")
	s, err := parseStudy(flags, args, 6_000_001, 30)
	if err != nil {
		return err
	}
	offered, games := s.playGames()
	trials := s.draw(offered)
	legs := make([][]leg, len(games)+len(trials))
	inParallel(len(legs), s.threads, s.weights, func(job int, ask asker) {
		if job < len(games) {
			legs[job] = s.legsOf(ask, games[job])
			return
		}
		t := trials[job-len(games)]
		legs[job] = []leg{s.leg(ask, t, s.playOn(ask, t, job, s.legMoves()), 0)}
	})
	all := slices.Concat(legs...)
	curve := fitCurve(all)
	fmt.Fprintf(out, "fitted to %d legs\n", len(all))
	return replaceFile(filepath.Join(*folder, s.frame.Size.String()+".txt"), []byte(curve.String()))
}

// legsOf begins a leg every shortLeg moves of a game of the strong player. Such legs
// tell how hard each step of the way is.
func (s study) legsOf(ask asker, game *core.Game) (legs []leg) {
	for n := 0; n < game.Len(); n += shortLeg {
		for _, t := range offer(ask, 0, game, n) {
			if t.move == game.Direction(n) {
				legs = append(legs, s.leg(ask, t, game, n))
			}
		}
	}
	return legs
}

// leg describes a trial that is move n of a game.
func (s study) leg(ask asker, t trial, game *core.Game, n int) leg {
	last := min(n+s.legMoves(), game.Len())
	l := leg{move: s.weigh(t), made: 1, luck: ask.luck(game, n, last, byChance(s.curve, t.advice.Target))}
	if end := game.At(last).Board; end.Top() < t.advice.Target {
		advice := ask.about(coach.Quick, game.Rules(), end)
		next := trial{board: end, move: advice.Best(), advice: advice}
		l.made = next.chance()
		if l.made > 0 && l.made < 1 {
			l.next = s.weigh(next)
		}
	}
	return l
}

func (s study) weigh(t trial) *odds.Evidence {
	b, _ := s.frame.Pack(t.board)
	slid := t.board
	slid.Slide(t.move)
	after, _ := s.frame.Pack(slid)
	situation := odds.Survey(t.board, t.advice.Target)
	prover := odds.Prover{Frame: &s.frame, Target: t.advice.Target - (t.board.Top() - b.Top())}
	evidence := situation.Weigh(prover.Peril(after), t.advice.Values[t.move])
	return &evidence
}

// fitCurve makes the legs' outcomes, less their luck, as likely as it can, by
// RMSProp. What they say little of stays near the plain curve.
func fitCurve(legs []leg) odds.Curve {
	curve := odds.Plain
	const steps, firstStep, nudge, memory, leastSpread = 500, 0.08, 1e-5, 0.9, 0.02
	var squares odds.Curve
	for step := range steps {
		var slopes odds.Curve
		for i := range slopes {
			slopes[i] = curve[i] - odds.Plain[i]
		}
		for _, l := range legs {
			if l.next != nil {
				l.made = curve.Chance(l.next)
			}
			chance := curve.Chance(l.move)
			pull := (chance - l.made + l.luck) / (chance*(1-chance) + leastSpread)
			for i := range curve {
				nudged := curve
				nudged[i] += nudge
				slopes[i] += pull * (nudged.Chance(l.move) - chance) / nudge
			}
		}
		for i, slope := range slopes {
			squares[i] = memory*squares[i] + (1-memory)*slope*slope
			curve[i] -= firstStep * float64(steps-step) / steps * slope / math.Sqrt(squares[i]+1e-9)
		}
	}
	return curve
}
