package core_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
)

// Every save and link replays its seed. If this fails, they all open as other games.
func TestFrozenGamesNeverChange(t *testing.T) {
	for code, want := range map[string]struct {
		board string
		score uint64
	}{
		"1BAQKCwAHVFQAUrZba593zZvlZsiUtbJV6mSHYdtC1VwrQA": {"3132124346311252", 600},
		"1AwUyCwKVmu86Ly8ACWpbaKKsnWByk3AszU4zaQ":         {"131513431312531", 3120},
		"1AgIKBAj___________8BEAMAAAEEBABGX22Efw":         {"1331", 28},
	} {
		g, err := core.ParseCode(code)
		if err != nil {
			t.Fatal(err)
		}
		if now := g.Now(); now.Board.String() != want.board || now.Score != want.score || g.Code() != code {
			t.Errorf("%s ends on %v with %d, want %v", code, now.Board, now.Score, want)
		}
	}
}

// Stored games hold these bits, so their meaning must not change either.
func TestAFrozenPackedGameNeverChanges(t *testing.T) {
	// From 2 2 / . . : left and a 4 on the second of three vacancies, in 50 ms.
	g, err := core.Decode([]byte{2, 2, 10, 4, 8 | 16, 7, 0, 1, 1, 0, 0, 1, 1, 1, 3, 1, 0b01_1, 0b000110_0_1})
	if err != nil {
		t.Fatal(err)
	}
	if took, known := g.Took(0); g.Now().Board.String() != "2020" || took != 50 || !known {
		t.Errorf("got %v in %d, %v", g.Now().Board, took, known)
	}
}

func TestCodeRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		start := core.Position{Board: randomBoard(random), Score: random.Uint64N(1000)}
		rules := core.Classic(start.Board.Size)
		rules.FourPercent, rules.Tenfold, rules.NoUndo = core.FourPercents[random.IntN(4)], random.IntN(2) == 0, random.IntN(2) == 0
		g := core.New(rules, random.Uint64())
		if own, err := core.NewAt(rules, random.Uint64(), start); err == nil && random.IntN(2) == 0 {
			g = own
		}
		coretest.Play(g, random.IntN(200)).Seek(random.IntN(200))
		got, err := core.ParseCode(g.Code())
		if err != nil || !got.Extends(g) || !g.Extends(got) || got.Now() != g.Now() {
			t.Fatalf("%s came back different: %v", g.Code(), err)
		}
		if parsed, err := core.ParseRules(rules.String()); parsed != rules {
			t.Fatalf("%v came back as %v: %v", rules, parsed, err)
		}
	}
}

func TestEveryCutOfACodeIsRefused(t *testing.T) {
	code := coretest.Play(core.New(coretest.Square(4), 1), 60).Code()
	for n := range len(code) {
		if _, err := core.ParseCode(code[:n]); !errors.Is(err, core.ErrCode) {
			t.Errorf("cut to %d: %v", n, err)
		}
	}
	if _, err := core.ParseCode("2" + code[1:]); !errors.Is(err, core.ErrNewer) {
		t.Errorf("a later version: %v", err)
	}
}

func TestParseBoard(t *testing.T) {
	for _, c := range []struct {
		text string
		size core.Size
		want string
		err  error
	}{
		{text: "10Bg", want: "2 . / 2048 65536"},
		{text: "123456", size: core.Size{Rows: 2, Cols: 3}, want: "2 4 8 / 16 32 64"},
		{text: "123456", err: core.ErrBoardLength},
		{text: "1-00", err: core.ErrBoardDigit},
		{err: core.ErrBoardLength},
	} {
		if got, err := core.ParseBoard(c.text, c.size); !errors.Is(err, c.err) || err == nil && got != coretest.Grid(c.want) {
			t.Errorf("%q: got %v, %v", c.text, got, err)
		}
	}
}

// The binary form is fuzzed, since a code's checksum would stop nearly every mutation.
func FuzzDecode(f *testing.F) {
	f.Add(coretest.Play(core.New(coretest.Square(3), 1), 40).Append(nil))
	timed := coretest.Timed(coretest.Play(core.New(coretest.Square(3), 1), 20), func(n int) core.Millis { return core.Millis(n*n*20 - 50) })
	timed.Seek(10)
	if err := timed.MoveRecorded(timed.Direction(10), core.Spawn{Cell: timed.Step(10).Spawn.Cell, Tile: 3 - timed.Step(10).Spawn.Tile}, 90); err != nil {
		f.Fatal(err)
	}
	f.Add(timed.Append(nil))
	f.Add([]byte{2, 2, 10, 4, 8, 7, 0, 0, 1, 0, 0, 1, 1, 1, 3, 2})
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := core.Decode(data)
		if err != nil {
			return
		}
		if again, err := core.ParseCode(g.Code()); err != nil || again.Now() != g.Now() || !again.Extends(g) {
			t.Fatalf("%x does not survive a round trip: %v", data, err)
		}
		stored := g.Append(nil)
		if again, err := core.Decode(stored); err != nil || !bytes.Equal(again.Append(nil), stored) {
			t.Fatalf("%x changes in storage: %v", data, err)
		}
	})
}

func BenchmarkDecode30000(b *testing.B) {
	data := coretest.Play(core.New(coretest.Square(8), 1), 30_000).Append(nil)
	for b.Loop() {
		if _, err := core.Decode(data); err != nil {
			b.Fatal(err)
		}
	}
}
