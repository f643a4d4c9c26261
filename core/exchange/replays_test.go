package exchange

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"game2048/core"
	"game2048/core/internal/wire"
)

const (
	oldReplay  = "replay_(!äfC"
	nextReplay = "REPLAY_v1RPL_B64_UlBMMUQAAgABP/////8PhCucGRo="

	// On 2x2: a 2, then down and a 2, then left and a 4.
	andstatusHead   = `{"finalBoard":{"pieces":[0,0,2,2],"score":2},"type":"org.andstatus.game2048:GameRecord:2"}` + "\n"
	andstatusStart  = `{"seconds":0,"moves":[{"move":"place","first":{"piece":1,"square":{"x":0,"y":0}}}]}`
	andstatusDown   = `{"seconds":1,"moves":[],"player":"user","ply":"down"}{"moves":[{"first":{"piece":1,"square":{"x":1,"y":1}}}]}`
	andstatusLeft   = `{"seconds":4,"moves":[],"player":"user","ply":"left"}{"moves":[{"first":{"piece":2,"square":{"x":1,"y":1}}}]}`
	andstatusExport = andstatusHead + andstatusStart + andstatusDown + andstatusLeft
)

func mustRead(t *testing.T, text string) *core.Game {
	t.Helper()
	imported, err := Read([]byte(text), fallbackSeed)
	if err != nil || imported.Kind != Recording {
		t.Fatalf("Read(%.80q) = %s, %v", text, describe(imported), err)
	}
	return imported.Game
}

func TestOldReplaysOfWholeGames(t *testing.T) {
	used := map[int]bool{}
	for seed := range uint64(90) {
		rules := classic(2+int(seed%3), 2+int(seed/3%3))
		rules.FourPercent = 50
		game, records := play(core.New(rules, seed), 500), ""
		add := func(d core.Direction, cell int, tile core.Tile) {
			digit := int(d)<<5 | int(tile-1)<<4 | cell%rules.Size.Cols<<2 | cell/rules.Size.Cols
			used[digit] = true
			if digit < 95 {
				records += string(rune(' ' + digit))
			} else {
				records += string(oldHighDigits[digit-95])
			}
		}
		start := game.Start().Board
		for cell, tile := range start.Tiles() {
			if tile != 0 {
				add(0, cell, tile)
			}
		}
		for n, spawn := range game.Spawns(game.Len()) {
			add(game.Direction(n), int(spawn.Cell), spawn.Tile)
		}
		var windows []byte
		for _, c := range strings.ReplaceAll(records, "ƒ", "\u0083") {
			windows = append(windows, byte(c))
		}
		size := rules.Size.String()
		for _, text := range []string{"replay_" + size + records, "replay:" + size + records + "\r\n", "replay" + size + string(windows)} {
			if got := mustRead(t, text); got.Now() != game.Now() || got.Len() != game.Len() {
				t.Fatalf("%q ends on %v, want %v", text, got.Now(), game.Now())
			}
		}
	}
	if !used[0] || !used[126] {
		t.Error("no game had a space or an ƒ")
	}
}

func TestAnOldReplayMayEndInASpace(t *testing.T) {
	if got := mustRead(t, "replay'+ \n").Now().Board.String(); got != "1110000000000000" {
		t.Errorf("got %s", got)
	}
}

func sealNext(body string) string {
	return nextPrefix + base64.StdEncoding.EncodeToString(wire.Seal([]byte(nextMagic+body)))
}

// writeNext spells a game in the format's wide records.
func writeNext(g *core.Game) string {
	start := g.Start().Board
	data := wire.Append([]byte{byte(start.Rows<<4 | start.Cols), nextDated | nextWide, 2}, 1_800_000_000_000)
	for cell, tile := range start.Tiles() {
		if tile != 0 {
			data = wire.Append(data, uint64(cell<<1)|uint64(tile-1))
		}
	}
	for n, spawn := range g.Spawns(g.Len()) {
		data = wire.Append(append(data, nextWideMove), uint64(g.Direction(n)), uint64(spawn.Cell), uint64(spawn.Tile-1), 250)
	}
	return sealNext(string(data))
}

func TestNextReplays(t *testing.T) {
	const start, right, down = "\x23\x00\x02\x00\x11", "\x01", "\x42" // a 2, then a 4, at the top left
	for name, test := range map[string]struct {
		body, board string
		times       []core.Millis
	}{
		"two moves":   {start + right + "\x64" + down + "\xc8\x01\x84", "200112", []core.Millis{100, 200}},
		"an undo":     {start + right + "\x64\x80\x0a" + down + "\x14", "200120", []core.Millis{130}},
		"two undos":   {start + right + "\x0a" + down + "\x0a\x81\x02\x0a" + down + "\x0a", "200120", []core.Millis{40}},
		"no time":     {start + right + "\xff\xff\xff\xff\x0f", "112000", []core.Millis{core.Untimed}},
		"extensions":  {start + "\x83\x02\x04pow2\x83\x64\x01\x80" + right + "\x00", "112000", []core.Millis{0}},
		"a set board": {"\x23\x00\x00\x82\x6b\x01\x00\x22" + right + "\x00", "10c00h", []core.Millis{0}},
	} {
		for _, text := range []string{sealNext(test.body), string(wire.Seal([]byte(nextMagic + test.body)))} {
			if got := mustRead(t, text); got.Now().Board.String() != test.board || !slices.Equal(times(got), test.times) {
				t.Errorf("%s: %v in %v", name, got.Now().Board, times(got))
			}
		}
	}
	for name, test := range map[string]struct {
		text  string
		move  int
		cause error
	}{
		"cut":               {nextReplay[:len(nextReplay)-4], 0, ErrDamaged},
		"changed":           {strings.Replace(nextReplay, "AgAB", "AgAC", 1), 0, ErrDamaged},
		"no time":           {sealNext(start + right), 0, ErrDamaged},
		"undo of nothing":   {sealNext(start + "\x80\x00"), 1, ErrDamaged},
		"unknown record":    {sealNext(start + "\x90"), 1, ErrDamaged},
		"blocked":           {sealNext(start + "\x0c\x00"), 1, core.ErrBlocked},
		"spawn off a board": {sealNext(start + "\x19\x00"), 1, core.ErrSpawn},
		"Fibonacci":         {sealNext(start + "\x83\x02\x09fibonacci"), 0, ErrVariant},
		"diagonal":          {sealNext(start + "\x85\x05\x00\x00\x00"), 0, ErrVariant},
		"10x10":             {sealNext("\xaa\x00\x00"), 0, core.ErrSize},
	} {
		checkRefusal(t, name, test.text, test.move, test.cause)
	}
	game := play(core.New(classic(5, 7), 1), 500)
	if got := mustRead(t, writeNext(game)); got.Now() != game.Now() {
		t.Errorf("5x7 ends on %v, want %v", got.Now(), game.Now())
	}
}

const andstatusLoad = `{"seconds":3,"moves":[{"move":"load","board":{"pieces":[0,0,1,1],"score":50}}],"player":"composer","ply":"load"}`

func TestAndstatusExports(t *testing.T) {
	if got := times(mustRead(t, andstatusExport)); !slices.Equal(got, []core.Millis{1000, 3000}) {
		t.Errorf("times: %v", got)
	}
	for stated, want := range map[string]uint64{"52": 104, "54": 54} {
		got := mustRead(t, strings.Replace(andstatusHead, `"score":2`, `"score":`+stated, 1)+andstatusStart+andstatusLoad+andstatusLeft)
		if got.Now().Score != want || !slices.Equal(times(got), []core.Millis{1000}) {
			t.Errorf("loaded, and ending on %s: %d points in %v", stated, got.Now().Score, times(got))
		}
	}
	for n := 2; n < len(andstatusExport); n++ {
		if _, err := Read([]byte(andstatusExport[:n]), 0); err == nil {
			t.Fatalf("cut to %d, it was read", n)
		}
	}
	checkRefusal(t, "cut between moves", andstatusHead+andstatusStart+andstatusDown, 0, ErrDamaged)
	checkRefusal(t, "blocked", andstatusHead+andstatusStart+andstatusLeft, 1, core.ErrBlocked)
	checkRefusal(t, "two spawns", andstatusHead+andstatusStart+andstatusDown+andstatusStart, 2, ErrDamaged)
}

func TestABadOldReplayNamesTheMoveAndTheCause(t *testing.T) {
	checkRefusal(t, "stray character", oldReplay+"€", 4, ErrDamaged)
	checkRefusal(t, "one tile", "replay_(", 0, ErrDamaged)
	checkRefusal(t, "off the board", "replay_2x2 #", 0, core.ErrSpawn)
	checkRefusal(t, "blocked", "replay_ $!", 1, core.ErrBlocked)
}

func FuzzOldVerse(f *testing.F) {
	f.Add("_(!äfC")
	f.Add(":3x4 $B")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Read([]byte("replay"+text), fallbackSeed)
		checkWhole(t, got, err)
	})
}

// The body is fuzzed, since the checksum would stop nearly every mutation.
func FuzzNext(f *testing.F) {
	f.Add("\x23\x00\x02\x00\x11\x83\x02\x04pow2\x01\x0a\x42\x0a\x81\x02\x0a\x85\x02\x00\x01\x0a\x80\x00\x84")
	f.Add("\x23\x09\x00\x01\x82\x6b\x01\x00\x22\x01\x00")
	f.Fuzz(func(t *testing.T, body string) {
		got, err := Read([]byte(sealNext(body)), fallbackSeed)
		checkWhole(t, got, err)
	})
}

func FuzzAndstatus(f *testing.F) {
	f.Add([]byte(andstatusExport))
	f.Add([]byte(andstatusHead + andstatusLoad + andstatusLeft))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := readAndstatus(data, fallbackSeed)
		checkWhole(t, got, err)
	})
}
