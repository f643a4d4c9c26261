package scene

import (
	"strconv"

	"game2048/core"
	"game2048/ui/markup"
)

// Table returns the board as table#board, which board.css makes look like the
// canvas. Screen readers always read it, and everyone sees it until the canvas
// takes over. Its roles are explicit because some browsers drop a table's own
// when CSS changes its display.
func (p *Picture) Table() *markup.Node {
	rows, celebrating := markup.El("tbody"), p.celebrating()
	for cell, tile := range p.Board.Tiles() {
		if cell%p.Board.Cols == 0 {
			rows.Add(markup.El("tr").Set("role", "row"))
		}
		rows.Children[cell/p.Board.Cols].Add(p.tableCell(tile).
			SetIf(p.marked(cell), "data-marked", "").
			SetIf(celebrating && cell == p.Celebration.Cell, "data-celebrated", ""))
	}
	ground, well := p.Theme.Board, p.Theme.Cell
	if p.Lost {
		ground, well = p.Theme.Lost, p.Theme.Lost
	}
	table := markup.El("table", rows).Named("board").Set("role", "table").
		Set("style", "--board:"+ground.String()+";--cell:"+well.String()+";--signal:"+p.Theme.Signal.String()).
		SetIf(p.Theme.Flat, "data-flat", "").SetIf(p.Lost, "data-lost", "").
		SetIf(celebrating && p.Celebration.Goal, "data-triumph", "")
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
	_, em := fitNumber(number)
	style := "background-color:" + paint.Fill.String() + ";color:" + paint.Ink.String() + ";--number:" + share(em)
	if glow, strength := p.Theme.Glow(tile); strength > 0 {
		style += ";--glow:" + glow.String() + strconv.FormatInt(int64(strength*255), 16)
	}
	label := p.label(tile)
	if label == "" {
		td.Text = number
		return td.Set("style", style)
	}
	_, em = fitLabel(label)
	style += ";--label:" + share(em)
	if !captioned(tile) {
		style += ";--caption:0"
	}
	return td.Set("style", style).Add(markup.Text("span", label+" "), markup.Text("b", number))
}

// share writes a small number for CSS, to a thousandth.
func share(value float64) string { return strconv.Itoa(int(value*1000)) + "e-3" }
