package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"path/filepath"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/coachtest"
	"game2048/core/coach/odds"
)

// legMoves is the most moves that a fit plays on for. From there the curve itself
// says how the game would end, which makes a long game cost no more than a short one.
const legMoves = 200

// A leg is a move, and what came of it.
type leg struct {
	move *odds.Evidence
	next *odds.Evidence // the best move at the end of the leg; nil if the outcome was sure by then
	made float64        // that outcome
}

// fit writes the curve for a size's weights.
func fit(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("fit", flag.ExitOnError)
	folder := flags.String("o", "core/coach/odds", "`folder` to write the curve to")
	s, err := parseStudy(flags, args, 6_000_001)
	if err != nil {
		return err
	}
	offered, games := s.playGames()
	trials := s.draw(offered)
	legs := make([]leg, len(trials))
	inParallel(len(trials), s.threads, s.weights, func(job int, ask asker) {
		legs[job] = s.leg(ask, trials[job], s.playOn(ask, trials[job], job, legMoves).Now().Board)
	})
	// The strong player's own games tell how hard each stage is.
	ask := asker(coachtest.WithWeights(s.weights))
	var scores sample
	for _, game := range games {
		scores = append(scores, float64(game.Now().Score))
		for n := 0; n < game.Len(); n += legMoves {
			for _, t := range s.offer(ask, 0, game.At(n).Board) {
				if t.move == game.Direction(n) {
					legs = append(legs, s.leg(ask, t, game.At(min(n+legMoves, game.Len())).Board))
				}
			}
		}
	}
	curve := fitCurve(*odds.Fitted(&s.frame), legs)
	fmt.Fprintf(out, "fitted to %d legs; the strong player scored %.0f ± %.0f\n", len(legs), scores.mean(), scores.standardError())
	return replaceFile(filepath.Join(*folder, s.frame.Size.String()+".txt"), []byte(curve.String()))
}

// leg describes a trial that went on to the board end.
func (s study) leg(ask asker, t trial, end core.Board) leg {
	l := leg{move: s.weigh(t), made: 1}
	if end.Top() < t.advice.Target {
		advice := ask.about(coach.Quick, s.rules, end)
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
	evidence := situation.Weigh(&prover, after, t.advice.Values[t.move])
	return &evidence
}

// fitCurve makes the legs' outcomes as likely as it can, by RMSProp. Legs
// say little of far stages, so the stage costs are held near those of the last
// curve; the other numbers are held loosely near plain values.
func fitCurve(last odds.Curve, legs []leg) odds.Curve {
	guess := odds.Curve{0: last[0], 1: last[1], 7: 1} // the share grows in step with the trouble
	hold := odds.Curve{120, 120, 3, 3, 3, 3, 3, 3, 3, 3}
	curve := guess
	const steps, firstStep, nudge, memory = 500, 0.06, 1e-5, 0.9
	var squares odds.Curve
	for step := range steps {
		var slopes odds.Curve
		for i := range slopes {
			slopes[i] = hold[i] * (curve[i] - guess[i])
		}
		for _, l := range legs {
			if l.next != nil {
				l.made = curve.Chance(l.next)
			}
			chance := curve.Chance(l.move)
			pull := (chance - l.made) / (chance*(1-chance) + 1e-4)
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
