package core

import (
	"errors"
	"strconv"
	"strings"

	"game2048/core/internal/wire"
)

// Errors of the text forms.
var (
	ErrSize        = errors.New("size is not ROWSxCOLUMNS with sides from 2 to 8")
	ErrBoardLength = errors.New("board string does not fill the board")
	ErrBoardDigit  = errors.New("board string holds a character outside 0-9 and a-z")
)

// digits spell exponents in a board string.
const digits = "0123456789abcdefghijklmnopqrstuvwxyz"

// MaxWrittenTile is the largest tile that a board string can spell.
const MaxWrittenTile = Tile(len(digits) - 1)

// String writes the size as ROWSxCOLUMNS.
func (s Size) String() string { return strconv.Itoa(s.Rows) + "x" + strconv.Itoa(s.Cols) }

// ParseSize reads ROWSxCOLUMNS, in either case or with a multiplication sign.
func ParseSize(text string) (Size, error) {
	text = strings.Replace(text, "×", "x", 1)
	if len(text) != 3 || text[1] != 'x' && text[1] != 'X' {
		return Size{}, ErrSize
	}
	size := Size{int(text[0]) - '0', int(text[2]) - '0'}
	if !size.Valid() {
		return Size{}, ErrSize
	}
	return size, nil
}

// String is the board string: one base-36 exponent a cell, row by row. A tile
// above MaxWrittenTile comes out as '?', which ParseBoard refuses.
func (b Board) String() string {
	text := make([]byte, b.Area())
	for i, tile := range b.Tiles() {
		text[i] = (digits + "?")[min(tile, MaxWrittenTile+1)]
	}
	return string(text)
}

// ParseBoard reads a board string in either case. The string carries no width,
// so a zero size stands for the square that it fills.
func ParseBoard(text string, size Size) (Board, error) {
	text = strings.ToLower(text)
	if strings.Trim(text, digits) != "" {
		return Board{}, ErrBoardDigit
	}
	for side := MinSide; size == (Size{}) && side <= MaxSide; side++ {
		if side*side == len(text) {
			size = Size{side, side}
		}
	}
	if !size.Valid() || size.Area() != len(text) {
		return Board{}, ErrBoardLength
	}
	board := Board{Size: size}
	for i := range board.Tiles() {
		board.Cells[i] = Tile(strings.IndexByte(digits, text[i]))
	}
	return board, nil
}

// String names the rule set: size, chance of a 4, goal exponent and the sum of
// 1 (stop at the goal), 2 (tenfold points) and 4 (no undo), as in "4x4-10-11-0".
func (r Rules) String() string {
	return r.Size.String() + "-" + strconv.Itoa(r.FourPercent) + "-" + strconv.Itoa(int(r.Goal)) + "-" +
		strconv.FormatUint(wire.Flags(r.StopAtGoal, r.Tenfold, r.NoUndo), 10)
}

// ParseRules reads exactly what Rules.String wrote.
func ParseRules(text string) (Rules, error) {
	fields := strings.Split(text, "-")
	if len(fields) != 4 {
		return Rules{}, ErrRules
	}
	// A field that fails to parse cannot survive the comparison below.
	size, _ := ParseSize(fields[0])
	fours, _ := strconv.Atoi(fields[1])
	goal, _ := strconv.Atoi(fields[2])
	flags, _ := strconv.Atoi(fields[3])
	r := Rules{size, fours, Tile(goal), flags&1 != 0, flags&2 != 0, flags&4 != 0}
	if !r.Valid() || r.String() != text {
		return Rules{}, ErrRules
	}
	return r, nil
}
