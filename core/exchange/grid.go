package exchange

import (
	"slices"
	"strconv"
	"strings"

	"game2048/core"
)

// separators run from the one that parts the most, such as rows, to the one that parts the least.
const separators = "-/;|,\t"

// readGrid reads tile values, in rows or all in one. ErrBoardDigit tells that
// they are words more than values.
func readGrid(rows [][]string, piped bool, chosen core.Size) (core.Board, error) {
	cells, values := slices.Concat(rows...), 0
	for _, cell := range cells {
		if isValue(cell) {
			values++
		}
	}
	if values <= len(cells)/2 {
		return core.Board{}, core.ErrBoardDigit
	}
	rows, err := trimBlanks(rows, piped, chosen)
	if err != nil {
		return core.Board{}, err
	}
	cells = slices.Concat(rows...)
	tiles := make([]core.Tile, len(cells))
	for i, cell := range cells {
		value, _ := strconv.ParseUint(cell, 10, 64)
		tiles[i] = tileOf(value)
		if !isValue(cell) || tiles[i] == 0 && cell != "" && !isEmptyMark(cell) {
			return core.Board{}, ErrCell
		}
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

func isValue(cell string) bool {
	return cell == "" || isEmptyMark(cell) || consistsOf(cell, decimals) && cell[0] != '0'
}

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
	nested := strings.Count(text, "]") > 1
	for i, bracketed := range strings.Split(text, "]") {
		if i > 0 {
			bracketed = strings.TrimLeft(bracketed, separators+" \n")
		}
		if nested {
			bracketed = strings.ReplaceAll(bracketed, "\n", " ")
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
	if c >= '！' && c <= '～' { // full-width forms
		c += '!' - '！'
	}
	switch {
	case strings.ContainsRune("])}", c):
		return ']'
	case c == '\r':
		return '\n'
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

// trimBlanks drops the blanks at a grid's edges that are not cells: a table's
// borders, separators that end every row, a spreadsheet's padding. Where a
// square is one of two readings, it takes the chosen size or gives ErrShape.
func trimBlanks(rows [][]string, piped bool, chosen core.Size) ([][]string, error) {
	if len(rows) == 0 || len(rows[0]) < core.MinSide {
		return rows, nil
	}
	whole, last := core.Size{Rows: len(rows), Cols: len(rows[0])}, len(rows)-1
	unended := len(rows[last]) == whole.Cols-1 // a list's last row needs no separator
	if unended {
		rows = append(rows[:last:last], append(slices.Clip(rows[last]), ""))
	}
	if slices.ContainsFunc(rows, func(row []string) bool { return len(row) != whole.Cols }) {
		return rows, nil
	}
	left, right := isBlankColumn(rows, 0), isBlankColumn(rows, whole.Cols-1)
	bordered, marked := piped && left && right, slices.ContainsFunc(slices.Concat(rows...), isEmptyMark)
	side := min(whole.Rows, whole.Cols)
	var trimmed [][]string
	switch {
	case unended && !right:
		return nil, core.ErrBoardLength
	case bordered:
		trimmed = crop(rows, whole.Rows, 1, whole.Cols-1)
	case unended || marked && right:
		trimmed = crop(rows, whole.Rows, 0, whole.Cols-1)
	default:
		trimmed = crop(rows, side, 0, side)
		if side < core.MinSide || filled(trimmed) < filled(rows) {
			return rows, nil
		}
	}
	inner := core.Size{Rows: len(trimmed), Cols: len(trimmed[0])}
	surelyPunctuation := unended || bordered && marked || (bordered || marked && right) && whole.Rows != whole.Cols
	switch {
	case surelyPunctuation || inner == whole:
		return trimmed, nil
	case whole == chosen:
		return rows, nil
	case inner == chosen:
		return trimmed, nil
	}
	return nil, ErrShape
}

func isBlankColumn(rows [][]string, col int) bool {
	return !slices.ContainsFunc(rows, func(row []string) bool { return row[col] != "" })
}

// crop returns the first rows, from one column up to another.
func crop(rows [][]string, count, from, to int) (cropped [][]string) {
	for _, row := range rows[:count] {
		cropped = append(cropped, row[from:to])
	}
	return cropped
}

// filled counts the cells that are not blank.
func filled(rows [][]string) int {
	return len(slices.DeleteFunc(slices.Concat(rows...), func(cell string) bool { return cell == "" }))
}
