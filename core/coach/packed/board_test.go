package packed

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
)

var square, _ = FrameOf(core.Size{Rows: Side, Cols: Side})

func unpack(b Board) core.Board { return square.Unpack(b) }

// randomBoard has tiles below limit, with many empty cells and many equal neighbours.
func randomBoard(random *rand.Rand, size core.Size, limit int) core.Board {
	board := core.Board{Size: size}
	palette := []int{0, random.IntN(limit), random.IntN(limit), random.IntN(limit), random.IntN(limit)}
	for i := range board.Tiles() {
		board.Cells[i] = core.Tile(palette[random.IntN(len(palette))])
	}
	return board
}

func TestSlidesEqualTheRulesInEveryFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		board := randomBoard(random, core.Size{Rows: 2 + random.IntN(3), Cols: 2 + random.IntN(3)}, 12)
		frame, _ := FrameOf(board.Size)
		b, _ := frame.Pack(board)
		var slides [4]Board
		frame.Slides(b, &slides)
		for _, d := range core.Directions {
			slid := board
			slid.Slide(d)
			if want, _ := frame.Pack(slid); slides[frame.Direction(board.Size, d)] != want {
				t.Fatalf("%v %v %v does not give %v", board.Size, board, d, slid)
			}
		}
	}
}

func TestSymmetries(t *testing.T) {
	board := coretest.Board("0123456789abcdef")
	b := pack(board.Tiles())
	for want, got := range map[string]Board{
		"048c159d26ae37bf": b.Transposed(),
		"32107654ba98fedc": b.Mirrored(),
		"cdef89ab45670123": b.Flipped(),
	} {
		if unpack(got).String() != want {
			t.Errorf("got %v, want %s", unpack(got), want)
		}
	}
}

func TestSpawnsAreEvenAndOneInTenIsAFour(t *testing.T) {
	const draws = 60_000
	board := coretest.Board("0123456089abcde0")
	b, random, counts := pack(board.Tiles()), rand.New(rand.NewPCG(1, 2)), map[Board]float64{}
	for range draws {
		counts[square.Spawn(b, random.Uint64())^b]++
	}
	for _, cell := range []int{0, 7, 15} {
		for tile, want := range map[Board]float64{1: 0.9 / 3, 2: 0.1 / 3} {
			if got := counts[tile<<(4*cell)] / draws; math.Abs(got/want-1) > 0.08 {
				t.Errorf("tile %d on cell %d has a chance of %.3f, want %.3f", tile, cell, got, want)
			}
		}
	}
}

func TestDowngraded(t *testing.T) {
	for _, c := range []struct{ name, board, want string }{
		{"empty", "0000000000000000", "0000000000000000"},
		{"no gap", "9876234510000000", "9876234510000000"},
		{"one gap stays", "a987001500000000", "a987001500000000"},
		{"a wide gap shrinks", "fe21000000000000", "7621000000000000"},
		{"upper gaps close", "eca8005600010000", "ba98005600010000"},
		{"a pair fills its gap", "a877005600000000", "a877005600000000"},
		{"small tiles are left alone", "4100000000000000", "4100000000000000"},
	} {
		board := coretest.Board(c.board)
		if got := unpack(pack(board.Tiles()).Downgraded(5)); got.String() != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestPackMakesRoomForHugeTiles(t *testing.T) {
	for board, want := range map[string]string{
		"fe21000000000000": "fe21000000000000",
		"ff21000000000000": "ee21000000000000",
		"hgf5000100000000": "fed5000100000000",
		"hd95000100000000": "fd95000100000000",
	} {
		if got, ok := square.Pack(coretest.Board(board)); !ok || unpack(got).String() != want || got.Full() {
			t.Errorf("%s: got %v, %v; want %s", board, unpack(got), ok, want)
		}
	}
	if _, ok := square.Pack(coretest.Board("hgfeabcd98762345")); ok {
		t.Error("a chain with no gaps was packed")
	}
}

func TestPackKeepsWhatEveryMoveDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5_000 {
		board := randomBoard(random, square.Size, int(core.MaxStartTile))
		b, ok := square.Pack(board)
		if !ok {
			continue
		}
		var slides [4]Board
		square.Slides(b, &slides)
		for d, slid := range slides {
			want, got := board, unpack(slid)
			want.Slide(core.Direction(d))
			if !slices.EqualFunc(got.Tiles(), want.Tiles(), func(a, b core.Tile) bool { return (a == 0) == (b == 0) }) {
				t.Fatalf("%v %v gives %v, but packed %v", board, core.Direction(d), want, got)
			}
		}
	}
}
