package engine

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/ntuple"
	"game2048/core/coretest"
)

var shipped = sync.OnceValues(func() (*ntuple.Network, error) {
	file, err := os.ReadFile("../../../wasm/worker/weights/4x4.bin")
	if err != nil {
		return nil, err
	}
	return ntuple.Decode(file)
})

func newEngine(t *testing.T) *Engine {
	t.Helper()
	network, err := shipped()
	if err != nil {
		t.Fatal(err)
	}
	return New(network)
}

func (e *Engine) advise(level coach.Level, fourPercent int, board core.Board) coach.Advice {
	return e.Answer(coach.Question{Level: level, FourPercent: fourPercent, Boards: []core.Board{board}})[0]
}

// lasts reports whether the quick level plays this many moves from a board.
// Even the best play can be unlucky, so it has two tries.
func (e *Engine) lasts(t *testing.T, board core.Board, moves int) bool {
	t.Helper()
	for seed := range uint64(2) {
		game, err := core.NewAt(core.Classic(board.Size), seed, core.Position{Board: board})
		if err != nil {
			t.Fatal(err)
		}
		for game.Move(e.advise(coach.Quick, 10, game.Now().Board).Best()) == nil {
			if game.Len() == moves {
				return true
			}
		}
	}
	return false
}

func TestAdviceKnowsTheLegalMovesOnEverySize(t *testing.T) {
	e, random := newEngine(t), rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		board := core.Board{Size: core.Size{Rows: 4, Cols: 4}}
		if i%2 == 0 {
			board.Size = core.Size{Rows: 2 + random.IntN(7), Cols: 2 + random.IntN(7)}
		}
		limit := 1 + random.IntN(int(core.MaxStartTile))
		for cell := range board.Tiles() {
			board.Cells[cell] = core.Tile(random.IntN(limit))
		}
		advice := e.advise(coach.Quick, core.FourPercents[random.IntN(4)], board)
		for _, d := range core.Directions {
			slid := board
			_, moved := slid.Slide(d)
			if risk := advice.Values[d]; advice.Legal(d) != moved || moved && !(risk >= 0 && risk <= 1) {
				t.Fatalf("%v %v: %v has value %v", board.Size, board, d, risk)
			}
		}
	}
}

func TestRiskFollowsTheSpawnChance(t *testing.T) {
	// After a move right, a 4 in the freed corner ends the game and a 2 does not.
	e := newEngine(t)
	for _, text := range []string{"340" + "123" + "456", "3450" + "1289" + "6543" + "789a"} {
		board := coretest.Board(text)
		last := float32(0)
		for _, percent := range core.FourPercents {
			risk := e.advise(coach.Strong, percent, board).Values[core.Right]
			if risk < float32(percent)/100 || risk < last {
				t.Errorf("%s with %d%% fours: risk %v after %v", text, percent, risk, last)
			}
			last = risk
		}
	}
}

func TestAvoidsCertainLoss(t *testing.T) {
	// Right fills the board whatever spawns; up lines up the two 64s.
	e := newEngine(t)
	for _, text := range []string{"340" + "675" + "897", "3450" + "7896" + "4565" + "789a"} {
		for _, level := range []coach.Level{coach.Quick, coach.Strong} {
			if a := e.advise(level, 10, coretest.Board(text)); a.Values[core.Right] < 0.999 || a.Best() != core.Up {
				t.Errorf("%s at level %d: %v", text, level, a)
			}
		}
	}
}

func TestAnswersDoNotDependOnEarlierQuestions(t *testing.T) {
	e := newEngine(t)
	boards := []core.Board{coretest.Board("edcb789a65210010"), coretest.Board("edcb789a65211010"), coretest.Board("876345210"), coretest.Board("876345211")}
	want := e.Answer(coach.Question{Level: coach.Strong, FourPercent: 10, Boards: boards})
	e.Answer(coach.Question{Level: coach.Strong, FourPercent: 90, Boards: boards})
	e.byNetwork.known.epoch = 1 << 31 // about to start over
	for i, board := range slices.Backward(boards) {
		if got := e.advise(coach.Strong, 10, board); got != want[i] {
			t.Errorf("%v: %v, then %v", board, want[i], got)
		}
	}
}

// plain is expectimax with no table and no pruning, for even chances of a 2 and a 4.
func plain(slid core.Board, depth int) float64 {
	if depth == 0 {
		return float64(heuristicModel{}.risk(slid))
	}
	var sum, spawns float64
	for cell, held := range slid.Tiles() {
		for tile := core.Tile(1); tile <= 2 && held == 0; tile++ {
			least := 1.0
			for _, d := range core.Directions {
				next := slid
				next.Cells[cell] = tile
				if _, moved := next.Slide(d); moved {
					least = min(least, plain(next, depth-1))
				}
			}
			sum, spawns = sum+least, spawns+1
		}
	}
	return sum / spawns
}

func TestSearchAgreesWithPlainExpectimax(t *testing.T) {
	s := &search[core.Board]{model: heuristicModel{}, chances: [3]float32{1: 0.5, 2: 0.5}}
	for _, text := range []string{"876345210", "765123000", "110200300"} {
		s.known.forget()
		board := coretest.Board(text)
		if got, want := float64(s.afterSlide(board, 1)), plain(board, 1); math.Abs(got/want-1) > 1e-5 {
			t.Errorf("%s one spawn ahead: %v, want %v", text, got, want)
		}
		// Deeper, pruning can only miss a better move.
		if got, want := float64(s.afterSlide(board, 3)), plain(board, 3); got < want*(1-1e-5) || got > want*1.2 {
			t.Errorf("%s three spawns ahead: %v, want %v or a little more", text, got, want)
		}
	}
}

func TestPlaysWellOnEverySize(t *testing.T) {
	e := newEngine(t)
	for size, tile := range map[core.Size]core.Tile{{Rows: 3, Cols: 3}: 8, {Rows: 3, Cols: 4}: 10, {Rows: 4, Cols: 4}: 13, {Rows: 5, Cols: 5}: 12, {Rows: 8, Cols: 8}: 11} {
		// A move adds 2.2 to the board on average, so this many overshoot the tile.
		if !e.lasts(t, core.Board{Size: size, Cells: [core.MaxCells]core.Tile{1}}, int(tile.Value()/2)) {
			t.Errorf("%v did not get past %v", size, tile)
		}
	}
}

func TestStaysSoundWithHugeTiles(t *testing.T) {
	const moves = 1100 // enough to build a 2048 beside them
	e := newEngine(t)
	for _, text := range []string{"fe00000000000001", "gfe0000000000001", "hgf0000000000001", "ff00000000000001"} {
		if !e.lasts(t, coretest.Board(text), moves) {
			t.Errorf("%s did not last %d moves", text, moves)
		}
	}
}
