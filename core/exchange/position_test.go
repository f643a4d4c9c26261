package exchange

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"game2048/core"
)

func size(text string) core.Size {
	s, _ := core.ParseSize(text)
	return s
}

var positions = []struct{ text, chosen, want string }{
	{"18ff 07ff 15ff 1334", "", "4x4 18ff07ff15ff1334"},
	{"18FF\r\n07FF\r\n15FF\r\n1334\r\n", "3x3", "4x4 18ff07ff15ff1334"},
	{"1100,0000, 0002", "4x4", "3x4 110000000002"},
	{"0000 0000 0000 1024", "", "4x4 0000000000001024"},
	{"0x1200", "2x2", "4x4 0000000000001200"},
	{"0x11000000000000", "", "4x4 0011000000000000"},
	{"0x 18ff 07ff 15ff 1334", "", "4x4 18ff07ff15ff1334"},
	{"110000000002", "4x3", "4x3 110000000002"},
	{"1100000000000000", "2x8", "2x8 1100000000000000"},
	{"1100000000000000", "3x3", "4x4 1100000000000000"},
	{"b00000001", "", "3x3 b00000001"},
	{"2048", "2x2", "2x2 2048"},
	{"https://2048verse.com/p/110000000002", "4x3", "3x4 110000000002"},
	{"see (2048verse.com/p/23451679).", "", "2x4 23451679"},
	{"#board=110000", "3x2", "3x2 110000"},
	{"110000&size=2×3", "3x2", "2x3 110000"},
	{"2 4 0 0 0 8", "3x2", "3x2 120003"},
	{"16 32 64 16", "2x2", "2x2 4564"},
	{"16 32 64 16", "4x2", "4x2 16326416"},
	{"16 32\n64 16", "", "2x2 4564"},
	{"1024\t\n\t", "", "2x2 a000"},
	{"1100\t\n", "", "2x2 1100"},
	{"[[16,32],[64,16]]", "", "2x2 4564"},
	{"1134,\n1234,\n1235,\n1236,", "", "4x4 1134123412351236"},
	{"[\n 2,\n 4,\n 8,\n 2\n]", "", "2x2 1231"},
	{"[\n [\n 2,\n 4\n ],\n [\n 0,\n 2\n ]\n]", "", "2x2 1201"},
	{"[2,4,0,0,]", "", "2x2 1200"},
	{"2,0\n0,4\n,", "2x2", "2x2 1002"},
	{"2,,,", "", "2x2 1000"},
	{"\t\t2\n\t\t\n\t4\t\n", "", "3x3 001000020"},
	{"2,4,0,\n0,0,8", "", "2x3 120003"},
	{"2，4，0，0", "", "2x2 1200"},
	{"2 4 / . 8", "", "2x2 1203"},
	{"|2|4|\n|2|4|\n||4|\n|2|4|", "4x2", "4x2 12120212"},
	{"|2|4|\n|2|4|\n||4|\n|2|4|", "4x4", "4x4 0120012000200120"},
	{originalSave, "4x4", "3x3 001000230"},
}

func TestReadPosition(t *testing.T) {
	for _, test := range positions {
		got, err := ReadPosition(test.text, size(test.chosen))
		if err != nil || got.Size.String()+" "+got.String() != test.want {
			t.Errorf("%q on %s = %v %v, %v; want %s", test.text, test.chosen, got.Size, got, err, test.want)
		}
	}
}

func TestWhatIsNoPositionSaysWhy(t *testing.T) {
	for want, texts := range map[error][]string{
		ErrUnknown: {"", "2048", "game", "undefined", "null", "NaN", "[object Object]", "good game", "play 2048", "2048 game",
			"I made 2048, twice", "abcdefgh", "hunter2", "#open=learn", "2027-01-02", strings.Repeat("2 ", maxPositionBytes)},
		ErrShape:            {"2,0\n0,4\n,", "2\t\t\n\t4\t", "2,0,\n0,4,\n0,0,", "110000000000", "23451679", "2,4,0,0,0,8", "16 32 64 16", "|2|4|\n|2|4|\n||4|\n|2|4|"},
		ErrCell:             {"2,4,0,3", "2,4\nNaN,0", "16 32\n64 13", "1 2\n0 0", "2 4 0 99999999999999999999", "2,4,0,0,0,0,0,0,0,0,0,0,0,0,0,1000"},
		core.ErrBoardLength: {"11000", "2,4,0,0,0", "2 4 0\n0 0", "2,4,8\n0,0", "18ff 07ff 15ff 133", "0x11000000000000000"},
		core.ErrSize:        {strings.Repeat("2 0\n", 9)},
		core.ErrStart:       {"0000", "0,0,0,0"},
	} {
		for _, text := range texts {
			if got, err := ReadPosition(text, size("5x5")); !errors.Is(err, want) {
				t.Errorf("%.40q = %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestGridsAsPeopleTypeThem(t *testing.T) {
	styles := []struct{ open, cell, row, close, empty string }{
		{"", " ", "\n", "", "0"},
		{"  ", "   ", " \r\n  ", "\r\n", "."},
		{"", "\t", "\r\n", "\r\n", ""},
		{"", ",", "\n", "\n", ""},
		{"", ";", "\n", "", "0"},
		{`"`, `","`, "\"\n\"", `"`, "0"},
		{"", ", ", ",\n", ",", "0"},
		{"[[", ", ", "],\n [", "]]", "0"},
		{"[[", " ", "]\n [", "]]", "0"},
		{"{{", ",", "},{", "}}", "0"},
		{"[", " ", "; ", "]", "0"},
		{"", ",", " - ", "", "0"},
		{"", ",", "---", "", ""},
		{"", " ", " | ", "", "0"},
		{"", "|", "\n-------\n", "", "0"},
		{"+--+\n| ", " | ", " |\n|---|---|\n| ", " |\n+--+", "0"},
		{"|", "|", "|\n|", "|", " "},
	}
	random := rand.New(rand.NewPCG(4, 4))
	for range 300 {
		board := core.Board{Size: core.Size{Rows: 2 + random.IntN(7), Cols: 2 + random.IntN(7)}}
		for cell := range board.Tiles() {
			board.Cells[cell] = core.Tile(random.IntN(2) * random.IntN(18))
		}
		board.Cells[random.IntN(2)], board.Cells[board.Area()-1] = 1, 0
		for _, style := range styles {
			var rows []string
			for row := range board.Rows {
				var cells []string
				for _, tile := range board.Cells[row*board.Cols:][:board.Cols] {
					cells = append(cells, tile.String())
					if tile == 0 {
						cells[len(cells)-1] = style.empty
					}
				}
				rows = append(rows, strings.Join(cells, style.cell))
			}
			text := style.open + strings.Join(rows, style.row) + style.close
			got, err := ReadPosition(text, core.Size{})
			if err == ErrShape && (strings.TrimSpace(style.empty) == "" || style.close == ",") {
				got, err = ReadPosition(text, board.Size)
			}
			if err != nil || got != board {
				t.Fatalf("%q = %v %v, %v; want %v %v", text, got.Size, got, err, board.Size, board)
			}
		}
	}
}

func FuzzReadPosition(f *testing.F) {
	for _, test := range positions {
		f.Add(test.text, test.chosen)
	}
	f.Fuzz(func(t *testing.T, text, chosen string) {
		board, err := ReadPosition(text, size(chosen))
		if err != nil {
			return
		}
		link, err := PositionLink(board, 10)
		if err == ErrTileTooLarge {
			return
		}
		if again, err := ReadPosition(link, core.Size{}); err != nil || again != board {
			t.Fatalf("%q gave %s, which is %v, %v", text, link, again, err)
		}
	})
}
