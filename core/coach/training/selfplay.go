package training

import (
	"math/rand/v2"

	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

const (
	// lambda is how far an error reaches back along the moves that led to it.
	lambda = 0.4

	// runLength is the most moves between two updates: few enough that their
	// weights are still in the processor's cache.
	runLength = 64

	// After a loss, play usually goes back a few runs and not to a new game, so
	// that more of the learning falls on the positions that lose games.
	retryPercent = 80
	mostRunsBack = 8

	// Some retries and new games begin with random moves, so that the network
	// also knows the boards of people who play badly.
	stumblePercent = 25
	mostStumbles   = 128
)

// A Player teaches a Learner by temporal differences, from games that it plays
// greedily against the classic spawns.
type Player struct {
	learner *Learner
	frame   *packed.Frame
	random  *rand.Rand
	starts  []packed.Board // the board before each run of this game, then the present one
	run     [runLength + 1]ntuple.Features
	options [4]ntuple.Features
}

// NewPlayer returns a player whose spawns follow from seed.
func NewPlayer(learner *Learner, seed uint64) *Player {
	return &Player{learner: learner, frame: &learner.layout.Frame, random: rand.New(rand.NewPCG(seed, 0))}
}

// Train plays at least the given number of moves, learning at rate, and returns
// how often it lost.
func (p *Player) Train(moves int, rate float32) (losses int) {
	for moves > 0 {
		if len(p.starts) == 0 {
			p.starts = append(p.starts, opening(p.frame, p.random))
			p.stumble()
		}
		end, played, risk := p.playRun(p.starts[len(p.starts)-1])
		p.learn(p.run[:played], risk, rate)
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
			return board, played, ntuple.Discount * ntuple.Logistic(int(sum))
		}
		board = p.frame.Spawn(slid, p.random.Uint64())
	}
}

// learn corrects the risks along a run of moves, from the last to the first,
// given the risk that followed them.
func (p *Player) learn(run []ntuple.Features, target, rate float32) {
	for move := len(run) - 1; move >= 0; move-- {
		risk := p.learner.correct(&run[move], target, rate)
		target = ntuple.Discount * (risk + lambda*(target-risk))
	}
}

// choose returns the slide with the least sum of weights and puts its features
// in chosen. With no legal move it returns board.
func (p *Player) choose(board packed.Board, chosen *ntuple.Features) (best packed.Board, least float32) {
	// Three loops, so that no branch on a weight keeps the cache misses from overlapping.
	var slides [4]packed.Board
	p.frame.Slides(board, &slides)
	for d, slid := range slides {
		if slid != board {
			p.learner.layout.Find(slid, &p.options[d])
		}
	}
	var sums [4]float32
	for d, slid := range slides {
		if slid != board {
			sums[d] = p.learner.sum(&p.options[d])
		}
	}
	pick := 0
	for d, slid := range slides {
		if slid != board && (slides[pick] == board || sums[d] < sums[pick]) {
			pick = d
		}
	}
	*chosen = p.options[pick]
	return slides[pick], sums[pick]
}

func (p *Player) goBack() {
	keep := 0
	if p.random.IntN(100) < retryPercent {
		keep = max(len(p.starts)-p.random.IntN(mostRunsBack), 0)
	}
	p.starts = p.starts[:keep]
	if keep > 0 {
		p.stumble()
	}
}

// stumble now and then plays on from the present board at random, short of losing.
func (p *Player) stumble() {
	if p.random.IntN(100) >= stumblePercent {
		return
	}
	board := p.starts[len(p.starts)-1]
	alive := board
	var slides [4]packed.Board
	for range 1 + p.random.IntN(mostStumbles>>p.random.IntN(6)) {
		p.frame.Slides(board, &slides)
		if slid := slides[p.random.IntN(4)]; slid != board && !slid.Full() {
			alive, board = board, p.frame.Spawn(slid, p.random.Uint64())
		}
	}
	p.starts = append(p.starts, alive)
}

func opening(frame *packed.Frame, random *rand.Rand) packed.Board {
	return frame.Spawn(frame.Spawn(0, random.Uint64()), random.Uint64())
}
