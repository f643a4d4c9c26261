package exchange

import (
	"slices"
	"strconv"
	"strings"

	"game2048/core"
)

// separators run from the one that parts the most, such as rows, to the one that parts the least.
const separators = "-/;|,\t"

// readGrid reads tile values, in rows or all in one.
// ErrBoardDigit tells that some cell is not written like a value.
func readGrid(rows [][]string, piped bool, chosen core.Size) (core.Board, error) {
	rows, err := trimEdges(rows, piped, chosen)
	if err != nil {
		return core.Board{}, err
	}
	cells := slices.Concat(rows...)
	tiles := make([]core.Tile, len(cells))
	for i, cell := range cells {
		value, _ := strconv.ParseUint(cell, 10, 64)
		tiles[i] = tileOf(value)
		switch {
		case cell == "" || isEmptyMark(cell):
		case !consistsOf(cell, decimals) || cell[0] == '0':
			return core.Board{}, core.ErrBoardDigit
		case tiles[i] == 0:
			err = ErrCell
		}
	}
	if err != nil {
		return core.Board{}, err
	}
	size, err := gridSize(rows, len(cells), chosen)
	if err != nil {
		return core.Board{}, err
	}
	board := core.Board{Size: size}
	copy(board.Cells[:], tiles)
	return board, nil
}

func isEmptyMark(cell string) bool { return cell == "0" || cell == "." || cell == "_" }

func gridSize(rows [][]string, cells int, chosen core.Size) (core.Size, error) {
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row []string) bool { return len(row) != len(rows[0]) }) {
		return core.Size{}, core.ErrBoardLength
	}
	size := core.Size{Rows: len(rows), Cols: len(rows[0])}
	if size.Rows == 1 || size.Cols == 1 {
		return shapeOf(cells, chosen)
	}
	if !size.Valid() {
		return core.Size{}, core.ErrSize
	}
	return size, nil
}

// splitRows cuts a grid in plainPunctuation into rows of cells. A row ends with its
// line or its bracket or, if there is just one line, at the separator that parts the most.
func splitRows(text string) (rows [][]string) {
	var lines []string
	for i, bracketed := range strings.Split(text, "]") {
		if i > 0 {
			bracketed = strings.TrimLeft(bracketed, separators+" \n")
		}
		for line := range strings.SplitSeq(bracketed, "\n") {
			isRule := strings.Contains(line, "-") && consistsOf(line, "-+|: \t")
			if !isRule && strings.Trim(line, " ") != "" {
				lines = append(lines, line)
			}
		}
	}
	if len(lines) == 1 {
		// A run of dashes is one separator.
		line := lines[0]
		for strings.Contains(line, "--") {
			line = strings.ReplaceAll(line, "--", "-")
		}
		lines = splitAt(line, separators)
		if !slices.ContainsFunc(lines, func(part string) bool { return strings.ContainsAny(part, separators+" ") }) {
			return [][]string{lines}
		}
	}
	for _, line := range lines {
		rows = append(rows, splitAt(line, ";|,\t"))
	}
	return rows
}

// plainPunctuation leaves one closing bracket, one line end and one of each separator.
func plainPunctuation(c rune) rune {
	switch {
	case strings.ContainsRune("])}", c):
		return ']'
	case c == '\r':
		return '\n'
	case c == '，':
		return ','
	case c == '\n' || c == '\t':
		return c
	case isBlank(c) || strings.ContainsRune(`[({"'`, c):
		return ' '
	}
	return c
}

// splitAt cuts a line at the first of these separators that it holds, keeping
// blank parts, or else at its spaces.
func splitAt(line, separators string) []string {
	for _, separator := range separators {
		if parts := strings.Split(line, string(separator)); len(parts) > 1 {
			for i, part := range parts {
				parts[i] = strings.TrimSpace(part)
			}
			return parts
		}
	}
	return strings.Fields(line)
}

// trimEdges drops the blanks at the ends of rows that are not cells: a table's
// borders, and a separator before or after every row where empty cells are marked.
func trimEdges(rows [][]string, piped bool, chosen core.Size) ([][]string, error) {
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row []string) bool { return len(row) < core.MinSide }) {
		return rows, nil
	}
	width, last := len(rows[0]), len(rows)-1
	left, right := true, true
	for i, row := range rows {
		left = left && row[0] == ""
		right = right && (row[len(row)-1] == "" || i == last && i > 0 && len(row) == width-1)
	}
	if !slices.ContainsFunc(slices.Concat(rows...), isEmptyMark) {
		whole, inner := core.Size{Rows: len(rows), Cols: width}, core.Size{Rows: len(rows), Cols: width - 2}
		switch {
		case !piped || !left || !right || whole == chosen:
			return rows, nil
		case whole.Rows == whole.Cols && inner != chosen && inner.Valid():
			return nil, ErrShape // borders, or a square with two empty columns
		}
	}
	for i, row := range rows {
		if right && len(row) == width {
			row = row[:width-1]
		}
		if left {
			row = row[1:]
		}
		rows[i] = row
	}
	return rows, nil
}
