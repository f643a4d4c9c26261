package training

import (
	"math/rand/v2"

	"game2048/core/coach/packed"
)

const (
	// lambda is how far an error reaches back along the moves that led to it.
	lambda = 0.5

	// runLength is the most moves between two updates: few enough that their
	// weights are still in the processor's cache.
	runLength = 64

	// Some attempts begin from boards that the network would not have made, so
	// that it knows those of people too.
	earlyPercent   = 15 // at an early stage, after random moves
	stumblePercent = 8  // at a hard stage, after random moves
	snakePercent   = 7  // at a hard stage, laid out as a snake
	mostStumbles   = 128
)

// A Player teaches a Learner by temporal differences, from stages that it plays
// greedily against the classic spawns.
type Player[F any] struct {
	// KeepsCorner makes it prefer to have the top tile in a corner. A network that
	// begins without this may settle on a worse place, and never learn better.
	KeepsCorner bool

	learner  Learner[F]
	frame    *packed.Frame
	discount float32
	random   *rand.Rand
	stages   stages
	run      [runLength + 1]F
	options  [4]F
}

// NewPlayer returns a player whose spawns follow from seed.
func NewPlayer[F any](learner Learner[F], seed uint64) *Player[F] {
	p := &Player[F]{learner: learner, random: rand.New(rand.NewPCG(seed, 0)), stages: stages{{losses: 0.5}}}
	p.frame, p.discount = learner.game()
	return p
}

// Train plays at least the given number of moves, learning at rate.
func (p *Player[F]) Train(moves int, rate float32) {
	for moves > 0 {
		n, board, natural := p.begin()
		lost := false
		for !lost && stageOf(board) <= n && !board.Full() {
			end, played, risk := p.playRun(board)
			p.learn(p.run[:played], risk, rate)
			board, lost, moves = end, played < runLength, moves-played
		}
		if natural {
			p.stages.record(n, board, lost)
		}
	}
}

// Reach is the mean sum of tiles that a whole game would get to, by the stages' recent losses.
func (p *Player[F]) Reach() (sum int) {
	alive := 1.0
	for _, s := range p.stages {
		alive *= 1 - s.losses
		sum += int(alive * (1 << stageBits))
	}
	return sum
}

// begin returns a stage to attempt and a board for it, and whether the player's own moves led there.
func (p *Player[F]) begin() (n int, board packed.Board, natural bool) {
	p.stages[0].start = deal(p.frame, 0, p.random)
	n = p.stages.pick(p.random)
	switch kind := p.random.IntN(100); {
	case kind < earlyPercent:
		n = p.random.IntN(len(p.stages)) >> p.random.IntN(7)
		return n, p.stumble(p.stages[n].start), false
	case kind < earlyPercent+stumblePercent:
		return n, p.stumble(p.stages[n].start), false
	case kind < earlyPercent+stumblePercent+snakePercent:
		return n, deal(p.frame, snake(n, p.random.IntN(3) > 0), p.random), false
	}
	return n, p.stages[n].start, true
}

// playRun plays up to runLength moves, fewer only if it loses, and returns the
// risk that follows them.
func (p *Player[F]) playRun(board packed.Board) (end packed.Board, played int, risk float32) {
	for ; ; played++ {
		slid, logOdds := p.choose(board, &p.run[played])
		if slid == board {
			return board, played, 1
		}
		if played == runLength {
			return board, played, p.discount * logistic(logOdds)
		}
		board = p.frame.Spawn(slid, p.random.Uint64())
	}
}

// learn corrects the risks along a run of moves, from the last to the first,
// given the risk that followed them.
func (p *Player[F]) learn(run []F, target, rate float32) {
	for move := len(run) - 1; move >= 0; move-- {
		risk := p.learner.correct(&run[move], target, rate)
		target = p.discount * (risk + lambda*(target-risk))
	}
}

// choose returns the slide with the least risk, and its log-odds, and puts its
// features in chosen. With no legal move it returns board.
func (p *Player[F]) choose(board packed.Board, chosen *F) (packed.Board, float32) {
	// Three loops, so that no branch on a weight keeps the cache misses from overlapping.
	var slides [4]packed.Board
	p.frame.Slides(board, &slides)
	for d, slid := range slides {
		if slid != board {
			p.learner.find(slid, &p.options[d])
		}
	}
	var logOdds [4]float32
	for d, slid := range slides {
		if slid != board {
			logOdds[d] = p.learner.logOdds(&p.options[d])
		}
	}
	pick, costs := 0, logOdds
	for d, slid := range slides {
		if p.KeepsCorner && !p.cornered(slid) {
			costs[d]++
		}
		if slid != board && (slides[pick] == board || costs[d] < costs[pick]) {
			pick = d
		}
	}
	*chosen = p.options[pick]
	return slides[pick], logOdds[pick]
}

func (p *Player[F]) cornered(b packed.Board) bool {
	const small = 5 // tiles up to 32 may lie anywhere
	w, x, y, z := p.frame.Reflections(b)
	top := packed.Board(b.Top())
	return top <= small || top == max(w&packed.MaxTile, x&packed.MaxTile, y&packed.MaxTile, z&packed.MaxTile)
}

// stumble plays on from a board at random, short of losing.
func (p *Player[F]) stumble(board packed.Board) (alive packed.Board) {
	alive = board
	var slides [4]packed.Board
	for range 1 + p.random.IntN(mostStumbles>>p.random.IntN(6)) {
		p.frame.Slides(board, &slides)
		if slid := slides[p.random.IntN(4)]; slid != board && !slid.Full() {
			alive, board = board, p.frame.Spawn(slid, p.random.Uint64())
		}
	}
	return alive
}

// deal adds the two tiles that a game begins with.
func deal(frame *packed.Frame, b packed.Board, random *rand.Rand) packed.Board {
	return frame.Spawn(frame.Spawn(b, random.Uint64()), random.Uint64())
}
