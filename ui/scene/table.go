package scene

import (
	"strconv"

	"game2048/core"
	"game2048/ui/markup"
)

// Table returns the board as table#board, which board.css lays out like the
// canvas. Screen readers always read it, and everyone sees it until the canvas
// takes over. Its roles are explicit because some browsers drop a table's own
// when CSS changes its display.
func (p *Picture) Table() *markup.Node {
	rows := markup.El("tbody")
	for cell, tile := range p.Board.Tiles() {
		if cell%p.Board.Cols == 0 {
			rows.Add(markup.El("tr").Set("role", "row"))
		}
		rows.Children[cell/p.Board.Cols].Add(p.tableCell(tile).SetIf(p.marked(cell), "data-marked", ""))
	}
	ground := p.Theme.Board
	if p.Lost {
		ground = p.Theme.Lost
	}
	table := markup.El("table", rows).Named("board").Set("role", "table").
		Set("style", "--board:"+ground.String()+";--fill:"+p.Theme.Cell.String()+";--signal:"+p.Theme.Signal.String())
	if p.Hint != nil {
		table.Set("data-hint", p.Hint.String())
	}
	return table
}

func (p *Picture) tableCell(tile core.Tile) *markup.Node {
	number := tile.String()
	td := markup.El("td").Set("role", "cell").Set("data-value", number)
	if tile == 0 {
		return td
	}
	paint := p.Theme.Tile(tile)
	style := "--fill:" + paint.Fill.String() + ";color:" + paint.Ink.String() + ";--digits:" + strconv.Itoa(len(number))
	td.Text = number
	if p.label(tile) != "" {
		td.Text = p.label(tile) + " " + number
	}
	return td.Set("style", style)
}
