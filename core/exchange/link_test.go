package exchange

import (
	"errors"
	"testing"
	"time"

	"game2048/core"
)

func TestParseLink(t *testing.T) {
	dealt := func(rules core.Rules, fours int, seed uint64) string {
		rules.FourPercent = fours
		return describe(Import{Game: core.New(rules, seed), Kind: Seeded})
	}
	for link, want := range map[string]string{
		"#seed=7":                                              dealt(classic(4, 4), 10, 7),
		"seed=18446744073709551615":                            dealt(classic(4, 4), 10, 1<<64-1),
		"#size=3x4&seed=0&utm=x":                               dealt(classic(3, 4), 10, 0),
		"#size=2X2&fours=0":                                    dealt(classic(2, 2), 0, fallbackSeed),
		"#board=1100000000000000&seed=7":                       "position 4x4 1100000000000000 score=0 move=0 seed=7 fours=10",
		"#board=B00000001":                                     "position 3x3 b00000001 score=0 move=0 seed=99 fours=10",
		"#board=0x1200":                                        "position 4x4 0000000000001200 score=0 move=0 seed=99 fours=10",
		"#board=0x1200&size=2x2":                               "position 2x2 1200 score=0 move=0 seed=99 fours=10",
		"#BOARD=1z00&amp;Seed=7":                               "position 2x2 1z00 score=0 move=0 seed=7 fours=10",
		"#board%3d1100%26amp;amp;seed%3D7.":                    "position 2x2 1100 score=0 move=0 seed=7 fours=10",
		"#board=18ff%2007ff%2015ff%201334&seed=7":              "position 4x4 18ff07ff15ff1334 score=0 move=0 seed=7 fours=10",
		"#board=[2,4,0,16]":                                    "position 2x2 1204 score=0 move=0 seed=99 fours=10",
		"#board=[1024,512,256,128,64,32,16,8,4,2,0,0,0,0,0,0]": "position 4x4 a987654321000000 score=0 move=0 seed=99 fours=10",
		"#board=[[2,4],[0,16]]":                                "position 2x2 1204 score=0 move=0 seed=99 fours=10",
		"#board=[2, 4, 0, 16]":                                 "position 2x2 1204 score=0 move=0 seed=99 fours=10",
		"#board=1100 nice":                                     "position 2x2 1100 score=0 move=0 seed=99 fours=10",
		"#board=110000000 2048 is fun":                         "position 3x3 110000000 score=0 move=0 seed=99 fours=10",
		"#seed=0&size=3×4":                                     dealt(classic(3, 4), 10, 0),
		"#seed=0&size=3%C3%974":                                dealt(classic(3, 4), 10, 0),
		"#puzzle=2027-01-02":                                   "puzzle 20820",
		"#daily=1970-01-01.":                                   "daily 0",
		"#daily=2028-02-29&open=daily":                         "daily+daily 21243",
		"#open=Review":                                         "open+review ",
		"#board=1100000000000000&size=2x8":                     "position 2x8 1100000000000000 score=0 move=0 seed=99 fours=10",
		"#board=1100&fours=90":                                 "position 2x2 1100 score=0 move=0 seed=99 fours=90",
		"#labels=abc":                                          "labels abc",
	} {
		if got, err := ParseLink(link, fallbackSeed); err != nil || describe(got) != want {
			t.Errorf("%s = %s, %v; want %s", link, describe(got), err, want)
		}
	}
}

func TestABadLinkNamesItsParameter(t *testing.T) {
	whole := GameLink(play(core.New(classic(4, 4), 1), 50))
	for link, want := range map[string]LinkError{
		"#seed=":                     {"seed", ErrValue},
		"#seed=7.5":                  {"seed", ErrValue},
		"#seed=1,000":                {"seed", ErrValue},
		"#puzzle=2027-02-29":         {"puzzle", ErrValue},
		"#puzzle=1969-12-31":         {"puzzle", ErrValue},
		"#puzzle=20270102":           {"puzzle", ErrValue},
		"#daily=12027-01-02":         {"daily", ErrValue},
		"#daily=":                    {"daily", ErrValue},
		"#open=sesame":               {"open", ErrValue},
		"#board=110000000000":        {"board", ErrShape},
		"#board=1100 0000 0000 000":  {"board", core.ErrBoardLength},
		"#seed=-1":                   {"seed", ErrValue},
		"#seed=18446744073709551616": {"seed", ErrValue},
		"#seed=1&seed=2":             {"seed", ErrRepeated},
		"#seed=1&size=9x4":           {"size", core.ErrSize},
		"#seed=1&fours=25":           {"fours", ErrValue},
		"#seed=1&fours=":             {"fours", ErrValue},
		"#board=110":                 {"board", core.ErrBoardLength},
		"#board=1100&size=2x3":       {"board", core.ErrBoardLength},
		"#board=11!0":                {"board", core.ErrBoardDigit},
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

func TestALinkOpensWhateverFollowsIt(t *testing.T) {
	const game = "game=1BAQKCwAHYmIAm8fmsR2bx-axeWwem8fmsXlsHpuxeWweCwNf2wc"
	if got, err := ParseLink(game, 0); err != nil || got.Game.Now().Score != 952 || got.Game.Len() != 98 {
		t.Fatalf("got %s, %v", describe(got), err)
	}
	for _, link := range []string{game, "seed=7", "board=1100000000000000", "board=110000&size=2x3", "puzzle=2027-01-02", "open=learn", "labels=a-_"} {
		want, _ := ParseLink(link, 0)
		for _, tail := range []string{".", ")", ").", "。", "%E3%80%82", "看", " wow", "%20wow", ", 2 more", "?utm_source=x&seed=1", "&utm=x", "!", "\">", "\nBye", "]", "**"} {
			opened, err := ParseLink("#"+link+tail, 0)
			pasted, pasteErr := Read([]byte("See https://a.example/#"+link+tail), 0)
			if err != nil || pasteErr != nil || describe(opened) != describe(want) || describe(pasted) != describe(want) {
				t.Errorf("%s%s: %s, %v; pasted: %s, %v", link, tail, describe(opened), err, describe(pasted), pasteErr)
			}
		}
	}
}

func TestDayLinksRoundTrip(t *testing.T) {
	for day := 0; day < 50_000; day += 17 {
		date := time.Unix(int64(day)*secondsPerDay, 0).UTC().Format(time.DateOnly)
		got, err := ParseLink(PuzzleLink(day), 0)
		if err != nil || got.Kind != Puzzle || got.Day != day || DailyLink(day) != "#daily="+date {
			t.Fatalf("%s: %s, %v", date, describe(got), err)
		}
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
	if _, err := PositionLink(core.Board{Size: square.Size}, 10); err != core.ErrStart {
		t.Errorf("an empty board: %v", err)
	}
	square.Cells[1]++
	if _, err := PositionLink(square, 10); err != ErrTileTooLarge {
		t.Errorf("a tile past z: %v", err)
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("#board=0x110000&size=2x3&fours=50&seed=7")
	f.Add("#puzzle%3D2027-01-02&amp;open=learn).")
	f.Add(GameLink(play(core.New(classic(3, 3), 1), 20)))
	f.Fuzz(func(t *testing.T, link string) {
		got, err := ParseLink(link, fallbackSeed)
		checkWhole(t, got, err)
		if IsLink(link) == (err == ErrNoLink) {
			t.Fatalf("IsLink disagrees with %v", err)
		}
		if _, named := err.(*LinkError); err != nil && err != ErrNoLink && !named {
			t.Fatalf("%v names no parameter", err)
		}
	})
}
