package exchange

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"game2048/core"
	"game2048/core/coretest"
)

const fallbackSeed = 99

// originalSave has a 2 at the top right and a 4 and an 8 in the bottom row of 3x3.
const originalSave = `{"grid":{"size":3,"cells":[` +
	`[null,null,{"position":{"x":0,"y":2},"value":4}],` +
	`[null,null,{"position":{"x":1,"y":2},"value":8}],` +
	`[{"position":{"x":2,"y":0},"value":2},null,null]]},"score":20,"over":false,"won":false,"keepPlaying":false}`

// describe is everything that a test compares about an Import.
func describe(in Import) string {
	kind := [...]string{"nothing", "seeded", "position", "recording", "backup", "labels", "puzzle", "daily", "open"}[in.Kind]
	if in.Panel != "" {
		kind += "+" + in.Panel
	}
	if in.Kind == Puzzle || in.Kind == Daily {
		return fmt.Sprint(kind, " ", in.Day)
	}
	if g := in.Game; g != nil {
		return fmt.Sprintf("%s %v %v score=%d move=%d seed=%d fours=%d",
			kind, g.Rules().Size, g.Now().Board, g.Now().Score, g.Cursor(), g.Seed(), g.Rules().FourPercent)
	}
	return kind + " " + string(in.Backup) + in.Labels
}

// play makes up to so many moves, trying the directions in turn.
func play(g *core.Game, moves int) *core.Game {
	for i := 0; g.Len() < moves && !g.Over(); i++ {
		g.Move(core.Directions[i%4])
	}
	return g
}

func classic(rows, cols int) core.Rules { return core.Classic(core.Size{Rows: rows, Cols: cols}) }

var readable = map[string]string{
	"1240":                                       "position 2x2 1240 score=0 move=0 seed=99 fours=10",
	"0x1100000000000fed":                         "position 4x4 1100000000000fed score=0 move=0 seed=99 fours=10",
	"0X000000012":                                "position 4x4 0000000000000012 score=0 move=0 seed=99 fours=10",
	"123000&size=2x3":                            "position 2x3 123000 score=0 move=0 seed=99 fours=10",
	"2048verse.com/p/1g00":                       "position 2x2 1g00 score=0 move=0 seed=99 fours=10",
	"https://www.2048Verse.com/p/1G00/?a=b":      "position 2x2 1g00 score=0 move=0 seed=99 fours=10",
	"https://a.example/b_c-d/#board=1100":        "position 2x2 1100 score=0 move=0 seed=99 fours=10",
	"https://a.example/?x=1&y#labels=A-b_c=":     "labels A-b_c=",
	"board=1100&seed=5":                          "position 2x2 1100 score=0 move=0 seed=5 fours=10",
	originalSave:                                 "position 3x3 001000230 score=20 move=0 seed=99 fours=10",
	`{"format":"game2048-backup","grid":1}`:      `backup {"format":"game2048-backup","grid":1}`,
	oldReplay:                                    "recording 4x4 0000000000021002 score=8 move=3 seed=99 fours=10",
	nextReplay:                                   "recording 4x4 2000000000000001 score=4 move=1 seed=99 fours=10",
	andstatusExport:                              "recording 2x2 0022 score=4 move=2 seed=99 fours=10",
	"[16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0]": "position 4x4 4910680147003200 score=0 move=0 seed=99 fours=10",
	"2 4\n0 8":                                   "position 2x2 1203 score=0 move=0 seed=99 fours=10",
	"replay: #2048 (https://a.example/#board=1100) see?":           "position 2x2 1100 score=0 move=0 seed=99 fours=10",
	"https://b.example/?to=a.example%2F%23board%3D1100%26seed%3D5": "position 2x2 1100 score=0 move=0 seed=5 fours=10",
	shortReplay: "recording 2x3 001023 score=12 move=3 seed=99 fours=10",
}

func inUTF16(text string, order binary.AppendByteOrder) (data []byte) {
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

func TestReadHoweverItWasSaved(t *testing.T) {
	for text, want := range readable {
		files := [][]byte{inUTF16(text, binary.LittleEndian), inUTF16(text+"\r\n", binary.BigEndian)}
		for _, saved := range []string{"%s", "%s\n", "%s\r\n", "\ufeff%s", "\ufeff \n %s\u00a0\r\n\r\n", "'%s'", "`%s`\n", "%q", "```%s```", "```json\n%s\n```\n", "%s\n  \n"} {
			files = append(files, fmt.Appendf(nil, saved, text))
		}
		for _, file := range files {
			if got, err := Read(file, fallbackSeed); err != nil || describe(got) != want {
				t.Errorf("Read(%q) = %s, %v; want %s", file, describe(got), err, want)
			}
		}
	}
}

func TestReadPrettyJSON(t *testing.T) {
	pretty := strings.NewReplacer(",", ",\r\n  ", ":", ": ").Replace(originalSave)
	if got, err := Read([]byte(pretty), fallbackSeed); err != nil || describe(got) != readable[originalSave] {
		t.Errorf("got %s, %v", describe(got), err)
	}
}

func TestReadRefuses(t *testing.T) {
	original := func(from, to string) string { return strings.Replace(originalSave, from, to, 1) }
	for text, want := range map[string]error{
		"":                       ErrUnknown,
		"Dear diary,":            ErrUnknown,
		"\x89PNG\r\n":            ErrUnknown,
		"https://a.example/#top": ErrUnknown,
		`{"format":"another"}`:   ErrUnknown,
		originalSave[:60]:        ErrDamaged,
		originalSave + "x":       ErrDamaged,
		`{"format":` + strings.Repeat(`{"a":`, 9990) + "1" + strings.Repeat("}", 9991): ErrDamaged,
		"https://shop.example/?a=1&size=3x4":                                           ErrUnknown,
		"replay it":                                                                    ErrUnknown,
		`{"format":"game2048-bac`:                                                      ErrDamaged,
		"12345":                                                                        core.ErrBoardLength,
		"0000":                                                                         core.ErrStart,
		"2048verse.com/p/11!0":                                                         core.ErrBoardDigit,
		original(`"value":8`, `"value":6`):                                             ErrDamaged,
		original(`"value":8`, `"value":1`):                                             ErrDamaged,
		original(`"score":20`, `"score":-1`):                                           ErrDamaged,
		original(`"size":3`, `"size":4`):                                               ErrDamaged,
		original(`[null,null,`, `[null,`):                                              ErrDamaged,
		original(`:8`, `:4611686018427387904`):                                         core.ErrStart,
		`{"grid":{"size":1,"cells":[[null]]},"score":0}`:                               core.ErrSize,
		"1100" + strings.Repeat(" ", MaxFileBytes):                                     ErrTooLarge,
	} {
		if got, err := Read([]byte(text), fallbackSeed); !errors.Is(err, want) || got.Kind != 0 {
			t.Errorf("Read(%.80q) = %s, %v; want %v", text, describe(got), err, want)
		}
	}
}

// checkWhole fails unless a read gave either nothing or a game that can be stored.
func checkWhole(t *testing.T, got Import, err error) {
	if (err != nil) != (got.Kind == 0) || err != nil && got.Game != nil {
		t.Fatalf("got %s with %v", describe(got), err)
	}
	if got.Game == nil {
		return
	}
	if stored, err := core.Decode(got.Game.Append(nil)); err != nil || stored.Now() != got.Game.Now() {
		t.Fatalf("%s does not survive storage: %v", describe(got), err)
	}
}

func FuzzRead(f *testing.F) {
	for text := range readable {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := Read(data, fallbackSeed)
		checkWhole(t, got, err)
	})
}

func FuzzOriginal(f *testing.F) {
	f.Add([]byte(originalSave))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := readOriginal(data, fallbackSeed)
		checkWhole(t, got, err)
	})
}

// checkRefusal fails unless text is refused for this cause, at this move if not 0.
func checkRefusal(t *testing.T, name, text string, move int, cause error) {
	t.Helper()
	_, err := Read([]byte(text), fallbackSeed)
	blamed := 0
	if moveError, ok := errors.AsType[*core.MoveError](err); ok {
		blamed = moveError.Move
	}
	if blamed != move || !errors.Is(err, cause) {
		t.Errorf("%s: %v, want move %d: %v", name, err, move, cause)
	}
}

// times lists each move's time.
func times(g *core.Game) (all []core.Millis) {
	for n := range g.Len() {
		took, known := g.Took(n)
		if !known {
			took = core.Untimed
		}
		all = append(all, took)
	}
	return all
}

// BenchmarkRefusal reads the largest files that are nothing, each aimed at one reader's slow path.
func BenchmarkRefusal(b *testing.B) {
	for name, unit := range map[string]string{"words": "a word ", "hashes": "#a=", "params": "a=1&", "escapes": "%41", "latin1": "\xe9", "members": `{"a":1,`} {
		data := []byte(strings.Repeat(unit, MaxFileBytes/len(unit)))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(data, 0); err == nil {
					b.Fatal("read")
				}
			}
		})
	}
}

func BenchmarkExchange(b *testing.B) {
	for _, moves := range []int{6_000, 60_000} {
		game := coretest.Timed(play(core.New(classic(8, 8), 1), moves), func(n int) core.Millis { return core.Millis(n % 1000) })
		replay, err := WriteVerse(game)
		if err != nil || game.Len() != moves {
			b.Fatalf("%d moves: %v", game.Len(), err)
		}
		link, next := []byte(GameLink(game)), []byte(writeNext(game))
		for _, job := range []struct {
			name string
			run  func() (any, error)
		}{
			{"ReadVerse", func() (any, error) { return Read(replay, 0) }},
			{"ReadLink", func() (any, error) { return Read(link, 0) }},
			{"ReadNext", func() (any, error) { return Read(next, 0) }},
			{"WriteVerse", func() (any, error) { return WriteVerse(game) }},
		} {
			b.Run(fmt.Sprint(job.name, "/", moves), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := job.run(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
