package exchange

import (
	"errors"
	"testing"

	"game2048/core"
)

func TestParseLink(t *testing.T) {
	dealt := func(rules core.Rules, fours int, seed uint64) string {
		rules.FourPercent = fours
		return describe(Import{Game: core.New(rules, seed), Kind: Seeded})
	}
	for link, want := range map[string]string{
		"#seed=7":                          dealt(classic(4, 4), 10, 7),
		"seed=18446744073709551615":        dealt(classic(4, 4), 10, 1<<64-1),
		"#size=3x4&seed=0&utm=x":           dealt(classic(3, 4), 10, 0),
		"#size=2X2&fours=0":                dealt(classic(2, 2), 0, fallbackSeed),
		"#board=1100000000000000&seed=7":   "position 4x4 1100000000000000 score=0 move=0 seed=7 fours=10",
		"#board=B00000001":                 "position 3x3 b00000001 score=0 move=0 seed=99 fours=10",
		"#board=0x1100":                    "position 2x2 1100 score=0 move=0 seed=99 fours=10",
		"#board=0x11":                      "position 2x2 0x11 score=0 move=0 seed=99 fours=10",
		"#board=1100000000000000&size=2x8": "position 2x8 1100000000000000 score=0 move=0 seed=99 fours=10",
		"#board=1100&fours=90":             "position 2x2 1100 score=0 move=0 seed=99 fours=90",
		"#labels=abc":                      "labels abc",
	} {
		if got, err := ParseLink(link, fallbackSeed); err != nil || describe(got) != want {
			t.Errorf("%s = %s, %v; want %s", link, describe(got), err, want)
		}
	}
}

func TestABadLinkNamesItsParameter(t *testing.T) {
	whole := GameLink(play(core.New(classic(4, 4), 1), 50))
	for link, want := range map[string]LinkError{
		"#seed=":                     {"seed", ErrSeed},
		"#seed=-1":                   {"seed", ErrSeed},
		"#seed=18446744073709551616": {"seed", ErrSeed},
		"#seed=1&seed=2":             {"seed", ErrRepeated},
		"#seed=1&size=9x4":           {"size", core.ErrSize},
		"#seed=1&fours=25":           {"fours", ErrFours},
		"#seed=1&fours=":             {"fours", ErrFours},
		"#board=110":                 {"board", core.ErrBoardLength},
		"#board=1100&size=2x3":       {"board", core.ErrBoardLength},
		"#board=11-0":                {"board", core.ErrBoardDigit},
		"#board=0000":                {"board", core.ErrStart},
		"#game=2AAAA":                {"game", core.ErrNewer},
		whole[:len(whole)-3]:         {"game", core.ErrCode},
	} {
		_, err := ParseLink(link, fallbackSeed)
		if got, ok := errors.AsType[*LinkError](err); !ok || *got != want {
			t.Errorf("%s: %v, want %v", link, err, &want)
		}
	}
	for _, fragment := range []string{"", "#", "#top", "#a=1&a=2"} {
		if _, err := ParseLink(fragment, fallbackSeed); err != ErrNoLink {
			t.Errorf("%q: %v, want ErrNoLink", fragment, err)
		}
	}
}

func TestGameLinkIsShortAndOpensAtTheLastMove(t *testing.T) {
	game := play(core.New(classic(6, 6), 1<<64-1), 1000)
	end := game.Now()
	game.Seek(10)
	link := GameLink(game)
	got, err := ParseLink(link, fallbackSeed)
	if err != nil || got.Kind != Recording || got.Game.Cursor() != 1000 || got.Game.Now() != end {
		t.Errorf("got %s, %v", describe(got), err)
	}
	if len(link) > 400 { // leaves 100 of 500 characters for the site's address
		t.Errorf("1,000 moves take %d characters", len(link))
	}
}

func TestPositionLink(t *testing.T) {
	square := core.Board{Size: core.Size{Rows: 2, Cols: 2}, Cells: [core.MaxCells]core.Tile{1, 35}}
	if link, err := PositionLink(square, 10); link != "#board=1z00" {
		t.Errorf("got %s, %v", link, err)
	}
	wide := square
	wide.Cols = 3
	if link, err := PositionLink(wide, 0); link != "#board=1z0000&size=2x3&fours=0" {
		t.Errorf("got %s, %v", link, err)
	}
	square.Cells[1]++
	if _, err := PositionLink(square, 10); err != ErrTileTooLarge {
		t.Errorf("a tile past z: %v", err)
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("#board=0x110000&size=2x3&fours=50&seed=7")
	f.Add(GameLink(play(core.New(classic(3, 3), 1), 20)))
	f.Fuzz(func(t *testing.T, link string) {
		got, err := ParseLink(link, fallbackSeed)
		checkWhole(t, got, err)
		if _, named := err.(*LinkError); err != nil && err != ErrNoLink && !named {
			t.Fatalf("%v names no parameter", err)
		}
	})
}
