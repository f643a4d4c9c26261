package form

import (
	"strconv"

	"game2048/core"
	m "game2048/ui/markup"
)

// Painted colours an element as a tile, or as an empty cell, and fits its type to the number.
func (f Form) Painted(n *m.Node, tile core.Tile) *m.Node {
	colours := "background-color:" + f.Theme.Cell.String()
	if tile != 0 {
		paint := f.Theme.Tile(tile)
		colours = "background-color:" + paint.Fill.String() + ";color:" + paint.Ink.String()
	}
	return n.Set("style", colours+";--digits:"+strconv.Itoa(len(tile.String())))
}

// Tile is a small tile, or an empty cell. selector is its tag, and any class.
func (f Form) Tile(selector string, tile core.Tile) *m.Node {
	n := m.El(selector).Class("tile")
	if tile != 0 {
		n.Text = tile.String()
	}
	return f.Painted(n, tile)
}

// Grid is an empty board of so many columns, for small tiles.
func (f Form) Grid(selector string, columns int) *m.Node {
	return m.El(selector).Set("style", "--columns:"+strconv.Itoa(columns)+";background:"+f.Theme.Board.String())
}

// MiniBoard is a small picture of a board, with a ring round each cell whose bit is set in marked.
func (f Form) MiniBoard(board core.Board, marked uint64) *m.Node {
	picture := f.Grid("div.mini", board.Cols).Set("role", "img").Set("aria-label", f.Board(board))
	for cell, tile := range board.Tiles() {
		picture.Add(f.Tile("span", tile).SetIf(marked>>cell&1 == 1, "data-marked", ""))
	}
	return picture
}
