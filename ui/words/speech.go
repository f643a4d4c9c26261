package words

import (
	"cmp"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/coach"
)

func (w Words) tileAt(board *core.Board, cell int) string {
	return w.Say("{} at row {}, column {}", w.TileName(board.Cells[cell]), cell/board.Cols+1, cell%board.Cols+1)
}

// Step tells what a move did.
func (w Words) Step(step *core.Step) string {
	var merged []string
	for cell, tile := range step.After.Tiles() {
		if step.Merged(cell) {
			merged = append(merged, w.TileName(tile))
		}
	}
	text := w.Say("Moved {}.", w.Direction(step.Direction))
	if merged != nil {
		text += " " + w.Say("Merged into {}.", w.List(merged))
	}
	if step.Spawn.Tile != 0 {
		text += " " + w.Say("New {}.", w.tileAt(&step.After, int(step.Spawn.Cell)))
	}
	return text
}

// Tiles says where each tile of a nearly empty board is.
func (w Words) Tiles(board core.Board) string {
	var tiles []string
	for cell, tile := range board.Tiles() {
		if tile != 0 {
			tiles = append(tiles, w.tileAt(&board, cell))
		}
	}
	return strings.Join(tiles, w.Say("; "))
}

// Row reads out a row, counted from 0.
func (w Words) Row(board core.Board, row int) string {
	return w.Say("Row {}: {}.", row+1, w.cells(board, func(cell int) bool { return cell/board.Cols == row }))
}

// Column reads out a column, counted from 0.
func (w Words) Column(board core.Board, column int) string {
	return w.Say("Column {}: {}.", column+1, w.cells(board, func(cell int) bool { return cell%board.Cols == column }))
}

func (w Words) cells(board core.Board, wanted func(cell int) bool) string {
	var names []string
	for cell, tile := range board.Tiles() {
		if wanted(cell) {
			names = append(names, w.Cell(tile))
		}
	}
	return cmp.Or(w.List(names), w.Say("off the board"))
}

// Cell names what a cell holds.
func (w Words) Cell(tile core.Tile) string {
	if tile == 0 {
		return w.Say("empty")
	}
	return w.TileName(tile)
}

// Board reads out every row.
func (w Words) Board(board core.Board) (text string) {
	for row := range board.Rows {
		text = Sentences(text, w.Row(board, row))
	}
	return text
}

// Chance writes a chance as the coach rounds it.
func Chance(chance float32) string { return strconv.Itoa(coach.Percent(chance)) + "%" }

// Chances reads out each move's chance, or is empty if the advice has none.
func (w Words) Chances(advice coach.Advice) string {
	if advice.Target == 0 {
		return ""
	}
	var chances []string
	for _, d := range core.Directions {
		chance := w.Say("blocked")
		if advice.Legal(d) {
			chance = Chance(advice.Chances[d])
		}
		chances = append(chances, w.Direction(d)+" "+chance)
	}
	return w.Say("Chance of {}: {}.", advice.Target, w.List(chances))
}
