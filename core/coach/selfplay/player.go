package selfplay

import (
	"math/rand/v2"

	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

const (
	// runLength is the most moves between two updates: few enough that their
	// weights are still in the processor's cache.
	runLength = 64

	// After a loss, play usually goes back a few runs and not to a new game, so
	// that most of the learning falls on the positions that lose games.
	retryPercent = 80
	mostRunsBack = 8
)

// A Player plays games and teaches a Learner from them. Several may share one
// Learner without locks: an update lost now and then is only a little more noise.
type Player struct {
	learner *Learner
	random  *rand.Rand
	starts  []packed.Board // the board before each run of this game, then the present one
	run     [runLength + 1]ntuple.Features
	options [4]ntuple.Features
}

// NewPlayer returns a player whose spawns follow from seed.
func NewPlayer(learner *Learner, seed uint64) *Player {
	return &Player{learner: learner, random: rand.New(rand.NewPCG(seed, 0))}
}

// Train plays at least the given number of moves, learning at rate, and returns
// how often it lost.
func (p *Player) Train(moves int, rate float32) (losses int) {
	for moves > 0 {
		if len(p.starts) == 0 {
			p.starts = append(p.starts, p.spawn(p.spawn(0)))
		}
		end, played, risk := p.playRun(p.starts[len(p.starts)-1])
		p.learner.learn(p.run[:played], risk, rate)
		moves -= played
		switch {
		case played < runLength:
			losses++
			p.goBack()
		case end.Full():
			p.starts = p.starts[:0]
		default:
			p.starts = append(p.starts, end)
		}
	}
	return losses
}

// playRun plays up to runLength moves, fewer only if it loses, and returns the
// risk that follows them.
func (p *Player) playRun(board packed.Board) (end packed.Board, played int, risk float32) {
	for ; ; played++ {
		slid, sum := p.choose(board, &p.run[played])
		if slid == board {
			return board, played, 1
		}
		if played == runLength {
			return board, played, discount * ntuple.Logistic(int(sum))
		}
		board = p.spawn(slid)
	}
}

// choose returns the slide with the least sum of weights and puts its features
// in chosen. With no legal move it returns board.
func (p *Player) choose(board packed.Board, chosen *ntuple.Features) (best packed.Board, least float32) {
	// Three loops, so that no branch on a weight keeps the cache misses from overlapping.
	slides := board.Slides()
	for d, slid := range slides {
		if slid != board {
			p.options[d].Set(slid)
		}
	}
	var sums [4]float32
	for d, slid := range slides {
		if slid != board {
			sums[d] = p.learner.sum(&p.options[d])
		}
	}
	best = board
	for d, slid := range slides {
		if slid != board && (best == board || sums[d] < least) {
			best, least, *chosen = slid, sums[d], p.options[d]
		}
	}
	return best, least
}

func (p *Player) goBack() {
	keep := 0
	if p.random.IntN(100) < retryPercent {
		keep = max(len(p.starts)-p.random.IntN(mostRunsBack), 0)
	}
	p.starts = p.starts[:keep]
}

func (p *Player) spawn(b packed.Board) packed.Board { return b.Spawn(p.random.Uint64()) }
