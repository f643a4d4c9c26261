package exchange

import (
	"errors"
	"math/bits"
	"slices"
	"strings"

	"game2048/core"
)

// Errors of a written position, beside core.ErrBoardLength and core.ErrBoardDigit.
var (
	ErrShape = errors.New("position fits more than one board")
	ErrCell  = errors.New("a cell is neither empty nor a power of two")
)

// maxPositionBytes is ample for a ruled and padded 8x8 table.
const maxPositionBytes = 8 << 10

// readBoard is the one reader of written positions: a board string, whole or in
// groups of a row; a 4x4 number after "0x"; or a grid of tile values. The
// chosen size, if not zero, settles a shape that the text leaves open.
// Bare tells that it took the text for a board string, as it would most words.
func readBoard(text string, chosen core.Size) (board core.Board, bare bool, err error) {
	if len(text) > maxPositionBytes {
		return board, true, core.ErrBoardLength
	}
	text = strings.Map(plainPunctuation, strings.ToLower(text))
	groups := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(separators+" \n]", c) })
	if digits, isNumber := strings.CutPrefix(strings.Join(groups, ""), "0x"); isNumber {
		zeros := max(core.Default().Size.Area()-len(digits), 0)
		board, err = core.ParseBoard(strings.Repeat("0", zeros)+digits, core.Size{})
		return board, false, err
	}
	rows := splitRows(text)
	inRows := len(rows) > 1 && len(rows[0]) > 1 && len(groups) != len(rows)
	grid, gridErr := readGrid(rows, strings.Contains(text, "|"), chosen)
	board, err = readGroups(groups, chosen)
	switch {
	case gridErr == core.ErrBoardDigit, gridErr != nil && !inRows && (err == nil || len(groups) <= 1):
		return board, true, err
	case err != nil, inRows, len(groups) == 1, grid.Size == chosen:
		return grid, false, gridErr
	case board.Size == chosen:
		return board, true, nil
	}
	return core.Board{}, false, ErrShape // such as "16 32 64 16"
}

// readUnmarked is readBoard for text that may be anything. A bare board string
// must then have a digit and, unless it fills the chosen size, tiles that play can make.
func readUnmarked(text string, chosen core.Size) (core.Board, error) {
	board, bare, err := readBoard(text, chosen)
	if !bare {
		return board, err
	}
	likely := board.Size == chosen || err == nil && board.Top() <= likelyTop(board.Size)
	if err != nil {
		likely = len(text) <= maxPositionBytes && consistsOf(strings.ToLower(withoutBlanks(text)), decimals+"abcdefgh,")
	}
	if !likely || !strings.ContainsAny(text, decimals) {
		return core.Board{}, ErrUnknown
	}
	return board, err
}

// likelyTop is the largest tile that play can make. Small boards but the
// smallest get that of 4x4, since experts fill cells with large tiles as walls.
func likelyTop(size core.Size) core.Tile {
	area := size.Area()
	if area > core.MinSide*core.MinSide {
		area = max(area, core.Default().Size.Area())
	}
	return core.Tile(area + 1)
}

// readGroups reads a board string, whole or a row at a time.
func readGroups(groups []string, chosen core.Size) (core.Board, error) {
	cells := strings.Join(groups, "")
	if !consistsOf(cells, alphanumerics) {
		return core.Board{}, core.ErrBoardDigit
	}
	if slices.ContainsFunc(groups, func(row string) bool { return len(row) != len(groups[0]) }) {
		return core.Board{}, core.ErrBoardLength
	}
	if len(groups) > 1 {
		return core.ParseBoard(cells, core.Size{Rows: len(groups), Cols: len(groups[0])})
	}
	size, err := shapeOf(len(cells), chosen)
	if err != nil {
		return core.Board{}, err
	}
	return core.ParseBoard(cells, size)
}

// shapeOf is the size of so many cells in a row: the chosen one, or else a square.
func shapeOf(cells int, chosen core.Size) (core.Size, error) {
	if chosen.Valid() && chosen.Area() == cells {
		return chosen, nil
	}
	if square := squareOf(cells); square.Valid() {
		return square, nil
	}
	for rows := core.MinSide; rows <= core.MaxSide; rows++ {
		if size := (core.Size{Rows: rows, Cols: cells / rows}); size.Valid() && size.Area() == cells {
			return core.Size{}, ErrShape
		}
	}
	return core.Size{}, core.ErrBoardLength
}

// squareOf is the board of so many cells, or zero if none is square.
func squareOf(cells int) core.Size {
	for side := core.MinSide; side <= core.MaxSide; side++ {
		if side*side == cells {
			return core.Size{Rows: side, Cols: side}
		}
	}
	return core.Size{}
}

// tileOf is the tile that shows this value, or 0 if none does.
func tileOf(value uint64) core.Tile {
	if bits.OnesCount64(value) != 1 {
		return 0
	}
	return core.Tile(bits.TrailingZeros64(value))
}
