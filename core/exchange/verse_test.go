package exchange

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"game2048/core"
)

// A replay worked out from the format, with unknown and known times.
const (
	replayStart = "2x3-1_¾û0¾ûg" // 2s at row 1, columns 0 and 1
	shortReplay = replayStart +
		"¾úC" + // left, then a 4 at row 0, column 2
		"0ú1" + // down, then a 2 at row 0, column 0
		"01n" //   right, then a 4 at row 1, column 1
)

func TestReplayInOtherSpellings(t *testing.T) {
	latin1 := strings.NewReplacer("¾", "\xbe", "û", "\xfb", "ú", "\xfa").Replace(shortReplay)
	for _, text := range []string{
		latin1,
		latin1 + "\r\n",
		strings.Replace(shortReplay, "-1_", "-any #thing-_", 1),
		strings.Replace(shortReplay, "úC", "ú\r\nC", 1),
	} {
		if got, err := Read([]byte(text), fallbackSeed); err != nil || describe(got) != readable[shortReplay] {
			t.Errorf("Read(%q) = %s, %v", text, describe(got), err)
		}
	}
}

func TestABadReplayNamesTheMoveAndTheCause(t *testing.T) {
	for _, test := range []struct {
		name, text string
		move       int
		cause      error
	}{
		{"blocked move", replayStart + "001", 1, core.ErrBlocked},
		{"spawn on a tile", replayStart + "012", 1, core.ErrSpawn},
		{"spawn right of the board", replayStart + "00O", 1, core.ErrSpawn},
		{"spawn below the board", replayStart + "022", 1, core.ErrSpawn},
		{"spawn of an 8", replayStart + "00a", 1, core.ErrSpawn},
		{"stray character", shortReplay + "0!0", 4, ErrVerseDigit},
		{"character whose low byte is a digit", shortReplay + "0\u01300", 4, ErrVerseDigit},
		{"half a record", shortReplay + "00", 4, ErrVerseCut},
		{"one starting tile", "2x3-1_000", 0, ErrVerseCut},
		{"both starting tiles on one cell", "2x3-1_000000", 0, core.ErrSpawn},
		{"board too large", "10x10-1_00000g", 0, core.ErrSize},
		{"too many moves", replayStart + strings.Repeat("000", core.MaxMoves+1), 0, core.ErrTooLong},
	} {
		_, err := Read([]byte(test.text), fallbackSeed)
		move := 0
		if moveError, ok := errors.AsType[*core.MoveError](err); ok {
			move = moveError.Move
		}
		if move != test.move || !errors.Is(err, test.cause) {
			t.Errorf("%s: %v, want move %d: %v", test.name, err, test.move, test.cause)
		}
	}
}

func TestWriteVerseSpellsRecordsWithUnknownTimes(t *testing.T) {
	imported, _ := Read([]byte(shortReplay), fallbackSeed)
	imported.Game.Seek(1)
	got, err := WriteVerse(imported.Game)
	if want := "2x3-1_\xbe\xfb0\xbe\xfbg\xbe\xfaC\xbe\xfa1\xbe\xfbn"; string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if imported.Game.Cursor() != 1 {
		t.Error("writing moved the cursor")
	}
}

func TestReplaysRoundTripOnEverySize(t *testing.T) {
	for rows := core.MinSide; rows <= core.MaxSide; rows++ {
		for cols := core.MinSide; cols <= core.MaxSide; cols++ {
			game := play(core.New(classic(rows, cols), uint64(rows*10+cols)), 300)
			file, _ := WriteVerse(game)
			got, err := Read(file, fallbackSeed)
			if err != nil || got.Game.Len() != game.Len() {
				t.Fatalf("%dx%d: %s, %v", rows, cols, describe(got), err)
			}
			for n := range game.Len() {
				if got.Game.Step(n) != game.Step(n) {
					t.Fatalf("%dx%d: move %d differs", rows, cols, n+1)
				}
			}
		}
	}
}

func TestWriteVerseSaysWhyAGameDoesNotFit(t *testing.T) {
	rules := classic(2, 2)
	for _, start := range []struct {
		board string
		score uint64
	}{{"1000", 0}, {"1110", 0}, {"1300", 0}, {"1200", 4}} {
		board, _ := core.ParseBoard(start.board, rules.Size)
		game, _ := core.NewAt(rules, 1, core.Position{Board: board, Score: start.score})
		if _, err := WriteVerse(game); err != ErrVerseStart {
			t.Errorf("%+v: %v", start, err)
		}
	}
	rules.Tenfold = true
	if _, err := WriteVerse(core.New(rules, 1)); err != ErrVersePoints {
		t.Errorf("tenfold points: %v", err)
	}
}

func FuzzVerse(f *testing.F) {
	f.Add("2x3", strings.TrimPrefix(shortReplay, "2x3-1_"))
	f.Fuzz(func(t *testing.T, size, records string) {
		got, err := readVerse(size, records, fallbackSeed)
		if checkWhole(t, got, err); err != nil {
			return
		}
		file, err := WriteVerse(got.Game)
		if err != nil {
			t.Fatal(err)
		}
		again, err := Read(file, fallbackSeed)
		if err != nil || !bytes.Equal(again.Game.Append(nil), got.Game.Append(nil)) {
			t.Fatalf("%s came back as %s, %v", describe(got), describe(again), err)
		}
	})
}
