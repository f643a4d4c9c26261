package main

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"game2048/core"
	"game2048/core/coach/packed"
	"game2048/core/reason"
)

// A player is a script that knows nothing of the coach. It looks some spawns
// ahead, values boards by its style, and now and then moves without looking.
type player struct {
	name     string
	style    func(packed.Board) float64
	depth    int
	careless float64 // the share of moves made at random
	loyal    bool    // even those keep the largest tile in a corner if they can
}

var random = player{"random", corner, 0, 1, false}

// ladders holds, for each style, players who typically end at 512, 1024, 2048 and 4096.
// The scale of accuracy was fitted on the corner style alone.
var ladders = map[string][]player{
	"corner": {{"512", corner, 1, 0.12, true}, {"1024", corner, 1, 0.035, true}, {"2048", corner, 1, 0.005, true}, {"4096", corner, 2, 0, true}},
	"smooth": {{"512", smooth, 1, 0.06, false}, {"1024", smooth, 1, 0.02, false}, {"2048", smooth, 1, 0.003, false}, {"4096", smooth, 2, 0.002, false}},
}

// corner rewards a chain that winds from the bottom left.
func corner(b packed.Board) (value float64) {
	places := [16]int{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12}
	for rank, cell := range places {
		if tile := b >> (4 * cell) & 15; tile != 0 {
			value += float64(uint64(1)<<tile) * windings[rank]
		}
	}
	return value
}

var windings = func() (weights [16]float64) {
	for rank := range weights {
		weights[rank] = math.Pow(1.6, float64(rank))
	}
	return weights
}()

// smooth has no fixed corner. It charges each row and column for its tiles and for going both up and down.
func smooth(b packed.Board) float64 {
	value := 1e7
	for _, lines := range [2]packed.Board{b, b.Transposed()} {
		for shift := 0; shift < 64; shift += 16 {
			value -= lineCosts[uint16(lines>>shift)]
		}
	}
	return value
}

var lineCosts = func() (costs [1 << 16]float64) {
	for line := range costs {
		var rises, falls, before, previous float64
		for i := range 4 {
			tile := float64(line >> (4 * i) & 15)
			height := tile * tile * tile * tile
			if i > 0 {
				rises, falls = rises+max(height-before, 0), falls+max(before-height, 0)
			}
			before = height
			if tile == 0 {
				continue
			}
			costs[line] += 300 + 30*tile*tile*tile
			if tile == previous {
				costs[line] -= 1200
			}
			previous = tile
		}
		costs[line] += 45 * min(rises, falls)
	}
	return costs
}()

// choose picks a legal move.
func (p player) choose(board core.Board, dice *rand.Rand) (best core.Direction) {
	b, _ := frame.Pack(board)
	careless := dice.Float64() < p.careless
	known := map[packed.Board]float64{}
	most := -1.0
	for d, after := range slides(b) {
		if after == b {
			continue
		}
		value := dice.Float64()
		if !careless {
			value = p.expect(after, p.depth, 1, known)
		} else if p.loyal && reason.Cornered(slid(board, core.Direction(d))) {
			value++
		}
		if value > most {
			best, most = core.Direction(d), value
		}
	}
	return best
}

var frame, _ = packed.FrameOf(core.Default().Size)

func slides(b packed.Board) (after [4]packed.Board) {
	frame.Slides(b, &after)
	return after
}

func slid(board core.Board, d core.Direction) core.Board {
	board.Slide(d)
	return board
}

// expect values a board that awaits a spawn and is reached with this chance. A lost game is worth 0.
func (p player) expect(b packed.Board, depth int, chance float64, known map[packed.Board]float64) (value float64) {
	if depth == 0 || chance < 0.001 {
		return p.style(b)
	}
	if value, found := known[b]; found {
		return value
	}
	empty := frame.Empty(b)
	cells := float64(bits.OnesCount64(uint64(empty)))
	for ; empty != 0; empty &= empty - 1 {
		for i, share := range [2]float64{0.9 / cells, 0.1 / cells} {
			spawned, most := b|(empty&-empty)<<i, 0.0
			for _, after := range slides(spawned) {
				if after != spawned {
					most = max(most, p.expect(after, depth-1, chance*share, known))
				}
			}
			value += share * most
		}
	}
	known[b] = value
	return value
}

// play plays a classic game to its end, or to the tile stop if that is not 0.
// Unless it is nil, overrule may replace each move.
func (p player) play(seed uint64, stop core.Tile, overrule func(*core.Game, core.Direction) core.Direction) *core.Game {
	game, dice := core.New(core.Default(), seed), rand.New(rand.NewPCG(seed, 0))
	for !game.Over() && (stop == 0 || game.Now().Board.Top() < stop) {
		move := p.choose(game.Now().Board, dice)
		if overrule != nil {
			move = overrule(game, move)
		}
		if err := game.Move(move); err != nil {
			panic(err)
		}
	}
	return game
}
