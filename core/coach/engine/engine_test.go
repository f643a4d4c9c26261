package engine

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/exact"
	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
	"game2048/core/coretest"
)

func newEngine() *Engine {
	return New(func(name string) ([]byte, error) { return os.ReadFile("../../../wasm/worker/weights/" + name + ".bin") })
}

// ask advises on a board with its size's usual goal.
func (e *Engine) ask(t *testing.T, level coach.Level, fourPercent int, board core.Board) coach.Advice {
	t.Helper()
	answer, err := e.Answer(coach.Question{Level: level, FourPercent: fourPercent, Goal: core.Classic(board.Size).Goal, Boards: []core.Board{board}})
	if err != nil {
		t.Fatal(err)
	}
	return answer[0]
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
		for game.Move(e.ask(t, coach.Quick, 10, game.Now().Board).Play()) == nil {
			if game.Len() == moves {
				return true
			}
		}
	}
	return false
}

func TestAdviceIsSoundOnEverySize(t *testing.T) {
	e, random := newEngine(), rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"2x2", "3x2", "2x4", "4x2", "3x3", "3x4", "4x3", "4x4", "2x5", "5x5", "8x8"} {
		size, _ := core.ParseSize(name)
		for i := range 60 {
			board, limit := core.Board{Size: size}, []int{size.Area()/2 + 3, 16, int(core.MaxStartTile)}[i%3]
			for cell := range board.Tiles() {
				board.Cells[cell] = core.Tile(random.IntN(min(limit, int(core.MaxStartTile))))
			}
			rules := core.Classic(size)
			rules.FourPercent = []int{10, 10, 0, 90}[i%4]
			advice := e.ask(t, coach.Quick, rules.FourPercent, board)
			if graded := coach.Graded(rules); advice.Target != 0 && !graded || advice.Target == 0 && graded && i%3 == 0 {
				t.Fatalf("%v %v has target %v", rules, board, advice.Target)
			}
			if _, err := coach.DecodeAdvice(coach.EncodeAdvice([]coach.Advice{advice})); err != nil {
				t.Fatalf("%v %v: %v is out of range", rules, board, advice)
			}
			for _, d := range core.Directions {
				slid := board
				if _, moved := slid.Slide(d); advice.Legal(d) != moved {
					t.Fatalf("%v %v: %v has value %v", rules, board, d, advice.Values[d])
				}
			}
		}
	}
}

func TestChancesAreZeroOrOneOnlyWhenSure(t *testing.T) {
	const between = 0.5
	e := newEngine()
	for _, c := range []struct {
		grid string
		move core.Direction
		want float32
	}{
		{"8 16 32 . / 128 256 512 64 / 16 32 64 32 / 128 256 512 1024", core.Right, 0},
		{"8 16 . / 64 128 32 / 16 256 128", core.Right, 0},
		{"1024 1024 . . / . . . . / . . . . / . . . 2", core.Left, 1},
		{"1024 512 256 256 / . . . . / . . . . / . . . .", core.Left, 1},
		{"256 64 / 16 64 / 4 2 / . .", core.Up, between},
		{"1024 4 . / . . . / . . .", core.Down, 0},
		{"2 . . . / . . . . / . . . . / . . . 2", core.Left, between},
		{"65536 32768 . . / . . . . / . . . . / . . . 2", core.Left, between},
		{"8 8 / 2 .", core.Left, 1},
	} {
		got := e.ask(t, coach.Quick, 10, coretest.Grid(c.grid)).Chances[c.move]
		if got > 0 && got < 1 {
			got = between
		}
		if got != c.want {
			t.Errorf("%s, %v: got %v, want %v", c.grid, c.move, got, c.want)
		}
	}
}

func TestASureLossThatTheNetworkOverratesReadsZero(t *testing.T) {
	board := coretest.Board("211570156")
	frame, _ := packed.FrameOf(board.Size)
	slid := board
	slid.Slide(core.Down)
	b, _ := frame.Pack(slid)
	answer, err := newEngine().Answer(coach.Question{FourPercent: 10, Goal: 8, Boards: []core.Board{board}})
	if truth := exact.New(frame, 10, exact.Tile(8)).Value(b); err != nil || truth != 0 || answer[0].Chances[core.Down] != 0 {
		t.Errorf("%v and error %v, where the true chance is %v", answer, err, truth)
	}
}

func TestSmallBoardsAreNearExact(t *testing.T) {
	e, rules := newEngine(), core.Classic(core.Size{Rows: 2, Cols: 4})
	rules.Goal, rules.StopAtGoal = 7, true
	frame, _ := packed.FrameOf(rules.Size)
	truth := exact.New(frame, 10, exact.Tile(rules.Goal))
	random, moves, far := rand.New(rand.NewPCG(1, 2)), 0, 0
	for seed := range uint64(20) {
		for game := core.New(rules, seed); !game.Over(); game.Move(core.Direction(random.IntN(4))) {
			board := game.Now().Board
			answer, _ := e.Answer(coach.Question{FourPercent: 10, Goal: rules.Goal, Boards: []core.Board{board}})
			for d, chance := range answer[0].Chances {
				slid := board
				if _, moved := slid.Slide(core.Direction(d)); moved {
					b, _ := frame.Pack(slid)
					moves++
					if math.Abs(float64(chance-truth.Value(b))) > 0.03 {
						far++
					}
				}
			}
		}
	}
	if far*20 > moves {
		t.Errorf("%d of %d chances are over 3 points off", far, moves)
	}
}

func TestWeightsAreLoadedOnlyWhenNeeded(t *testing.T) {
	var asked []string
	e := New(func(name string) ([]byte, error) {
		asked = append(asked, name)
		return []byte("junk"), nil
	})
	e.ask(t, coach.Quick, 10, coretest.Board("1100"))
	e.ask(t, coach.Quick, 10, core.Board{Size: core.Size{Rows: 5, Cols: 5}})
	_, err := e.Answer(coach.Question{Boards: []core.Board{{Size: core.Size{Rows: 4, Cols: 3}}}})
	if !errors.Is(err, weights.ErrDamaged) || !slices.Equal(asked, []string{"3x4"}) {
		t.Errorf("loaded %v, with error %v", asked, err)
	}
}

func TestRiskFollowsTheSpawnChance(t *testing.T) {
	// After a move right, a 4 in the freed corner ends the game and a 2 does not.
	e := newEngine()
	for _, text := range []string{"340" + "123" + "456", "3450" + "1289" + "6543" + "789a"} {
		board := coretest.Board(text)
		last := float32(0)
		for _, percent := range core.FourPercents {
			risk := e.ask(t, coach.Strong, percent, board).Values[core.Right]
			if risk < float32(percent)/100 || risk < last {
				t.Errorf("%s with %d%% fours: risk %v after %v", text, percent, risk, last)
			}
			last = risk
		}
	}
}

func TestAvoidsCertainLoss(t *testing.T) {
	// Right fills the board whatever spawns; up lines up the two 64s.
	e := newEngine()
	for _, text := range []string{"340" + "675" + "897", "3450" + "7896" + "4565" + "789a"} {
		for _, level := range []coach.Level{coach.Quick, coach.Strong} {
			if a := e.ask(t, level, 10, coretest.Board(text)); a.Values[core.Right] < 0.999 || a.Best() != core.Up {
				t.Errorf("%s at level %d: %v", text, level, a)
			}
		}
	}
}

func TestAnswersDoNotDependOnEarlierQuestions(t *testing.T) {
	e := newEngine()
	boards := []core.Board{coretest.Board("edcb789a65210010"), coretest.Board("edcb789a65211010"), coretest.Board("876345210"), coretest.Board("876345211")}
	var want []coach.Advice
	for _, board := range boards {
		want = append(want, e.ask(t, coach.Strong, 10, board))
	}
	e.Answer(coach.Question{Level: coach.Strong, FourPercent: 90, Boards: boards})
	for i, board := range slices.Backward(boards) {
		if got := e.ask(t, coach.Strong, 10, board); got != want[i] {
			t.Errorf("%v: %v, then %v", board, want[i], got)
		}
	}
}

func TestPlaysWellOnEverySize(t *testing.T) {
	e := newEngine()
	for size, tile := range map[core.Size]core.Tile{{Rows: 3, Cols: 3}: 8, {Rows: 3, Cols: 4}: 10, {Rows: 4, Cols: 4}: 13, {Rows: 5, Cols: 5}: 12, {Rows: 8, Cols: 8}: 11} {
		// A move adds 2.2 to the board on average, so this many overshoot the tile.
		if !e.lasts(t, core.Board{Size: size, Cells: [core.MaxCells]core.Tile{1}}, int(tile.Value()/2)) {
			t.Errorf("%v did not get past %v", size, tile)
		}
	}
}

func TestStaysSoundWithHugeTiles(t *testing.T) {
	const moves = 1100 // enough to build a 2048 beside them
	e := newEngine()
	for _, text := range []string{"fe00000000000001", "gfe0000000000001", "hgf0000000000001", "ff00000000000001"} {
		if !e.lasts(t, coretest.Board(text), moves) {
			t.Errorf("%s did not last %d moves", text, moves)
		}
	}
}

// BenchmarkSearch is the hot path. Run it with GOOS=js GOARCH=wasm too.
func BenchmarkSearch(b *testing.B) {
	e := newEngine()
	q := coach.Question{Level: coach.Strong, FourPercent: 10, Goal: 11}
	for _, text := range []string{"edc1ba9176420013", "edc4ba9365322100", "edc5b97411230002"} {
		q.Boards = append(q.Boards, coretest.Board(text))
	}
	e.Answer(q)
	for b.Loop() {
		e.Answer(q)
	}
}

func TestAChainThatIsReadyToMergeReadsNearlySure(t *testing.T) {
	// On 3x4 the game after each of these targets is hard, which is no danger to the target.
	for _, grid := range []string{"1024 256 . 2 / 512 64 16 . / 128 32 16 4", "4 256 512 1024 / 2 16 128 2048 / 8 8 32 64"} {
		if advice := newEngine().ask(t, coach.Quick, 10, coretest.Grid(grid)); advice.Chances[advice.Best()] < 0.95 {
			t.Errorf("%s has chances of %v", grid, advice.Chances)
		}
	}
}
