package core

import (
	"errors"
	"strconv"
	"strings"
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

// ParseSize reads ROWSxCOLUMNS, in either case.
func ParseSize(text string) (Size, error) {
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
