package exchange

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"game2048/core"
	"game2048/core/coretest"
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
		{"stray character", shortReplay + "0!0", 4, ErrDamaged},
		{"character whose low byte is a digit", shortReplay + "0\u01300", 4, ErrDamaged},
		{"half a record", shortReplay + "00", 4, ErrDamaged},
		{"one starting tile", "2x3-1_000", 0, ErrDamaged},
		{"both starting tiles on one cell", "2x3-1_000000", 0, core.ErrSpawn},
		{"board too large", "10x10-1_00000g", 0, core.ErrSize},
		{"too many moves", replayStart + strings.Repeat("000", core.MaxMoves+1), 0, core.ErrTooLong},
	} {
		checkRefusal(t, test.name, test.text, test.move, test.cause)
	}
}

func TestWriteVerseSpellsRecords(t *testing.T) {
	imported, _ := Read([]byte(shortReplay), fallbackSeed)
	imported.Game.Seek(1)
	got, err := WriteVerse(imported.Game)
	if want := "2x3-1\xff\xdc\xdc_\xbe\xfb0\xbe\xfbg\xbe\xfaC0\xfa101n"; string(got) != want {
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

func TestVerseTimesAreRead(t *testing.T) {
	// 1 step into bucket 7, then none into bucket 0.
	imported, _ := Read([]byte(shortReplay), fallbackSeed)
	if got := times(imported.Game); !slices.Equal(got, []core.Millis{core.Untimed, 1_065_450, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestExportedTimesKeepTheirStepAndTheirSum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, test := range map[string]struct {
		took  func(int) core.Millis
		drift core.Millis
	}{
		"steady": {func(int) core.Millis { return 500 }, 10},
		"slow":   {func(int) core.Millis { return 5000 }, 30},
		"any":    {func(int) core.Millis { return core.Millis(random.IntN(1 << random.IntN(22))) }, 12288},
	} {
		game := coretest.Timed(play(core.New(classic(8, 8), 1), 5000), test.took)
		file, _ := WriteVerse(game)
		imported, err := Read(file, 0)
		if err != nil {
			t.Fatal(err)
		}
		got, drift := times(imported.Game), core.Millis(0)
		for n, want := range times(game) {
			off := got[n] - want
			drift += off
			if max(off, -off) > 10+want/48 || max(drift, -drift) > test.drift {
				t.Fatalf("%s: move %d took %d and came back as %d, %d off in all", name, n+1, want, got[n], drift)
			}
		}
	}
}

func TestATimeBeyondTheFormatIsItsLongest(t *testing.T) {
	file, _ := WriteVerse(coretest.Timed(play(core.New(classic(4, 4), 1), 2), func(n int) core.Millis { return core.MaxTook * core.Millis(1-n) }))
	imported, _ := Read(file, 0)
	if got := times(imported.Game); !slices.Equal(got, []core.Millis{4_174_320, 0}) {
		t.Errorf("got %v", got)
	}
}

// isGB18030 reports whether bytes have the structure of that encoding.
func isGB18030(data []byte) bool {
	lead := func(i int) bool { return i < len(data) && data[i] >= 0x81 && data[i] <= 0xfe }
	digit := func(i int) bool { return i < len(data) && data[i] >= '0' && data[i] <= '9' }
	for i := 0; i < len(data); {
		switch {
		case data[i] < 0x80:
			i++
		case lead(i) && digit(i+1) && lead(i+2) && digit(i+3):
			i += 4
		case lead(i) && i+1 < len(data) && data[i+1] >= 0x40 && data[i+1] != 0x7f && data[i+1] != 0xff:
			i += 2
		default:
			return false
		}
	}
	return true
}

func TestExportsCanOnlyBeReadAsLatin1(t *testing.T) {
	if !isGB18030([]byte("4x4-1_\xbe\xfb0\xbe\xfbg")) {
		t.Fatal("a plain header and unknown times should pass for GB18030")
	}
	header := regexp.MustCompile(`^\d+x\d+-[^_]*_`) // as 2048verse knows its replays
	random := rand.New(rand.NewPCG(2, 2))
	for seed := range uint64(49 * 10) {
		game := play(core.New(classic(2+int(seed%7), 2+int(seed/7%7)), seed), random.IntN(200))
		for _, g := range []*core.Game{game, coretest.Timed(game, func(int) core.Millis { return core.Millis(random.IntN(3000)) })} {
			file, err := WriteVerse(g)
			records := len(file) - len(header.Find(file))
			if err != nil || utf8.Valid(file) || isGB18030(file) || records != 3*(2+g.Len()) {
				t.Fatalf("%q, %v", file, err)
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
		checkWhole(t, got, err)
		if err != nil {
			return
		}
		file, err := WriteVerse(got.Game)
		if err != nil {
			t.Fatal(err)
		}
		again, err := Read(file, fallbackSeed)
		if err != nil || again.Game.Code() != got.Game.Code() {
			t.Fatalf("%s came back as %s, %v", describe(got), describe(again), err)
		}
	})
}
