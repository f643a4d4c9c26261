package ui

import (
	"cmp"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/save"
	m "game2048/ui/markup"
)

// A positionEditor is the state of the practice panel.
type positionEditor struct {
	size    core.Size
	chosen  core.Size                             // in the dropdowns: half-typed text may have changed size since
	grid    [core.MaxSide][core.MaxSide]core.Tile // kept whole, so that shrinking the board loses nothing
	typed   string                                // a board string that does not parse yet
	problem string
}

func (e *positionEditor) board() core.Board {
	board := core.Board{Size: e.size}
	for cell := range board.Tiles() {
		board.Cells[cell] = e.grid[cell/e.size.Cols][cell%e.size.Cols]
	}
	return board
}

func (e *positionEditor) set(board core.Board) {
	*e = positionEditor{size: board.Size, chosen: cmp.Or(e.chosen, board.Size)}
	for cell, tile := range board.Tiles() {
		e.grid[cell/board.Cols][cell%board.Cols] = tile
	}
}

// typeBoard takes a board string, a link or a save. A string that fills the
// chosen size takes that shape, and any other its square.
func (a *App) typeBoard(e *positionEditor, text string) {
	imported, err := exchange.Read([]byte(text), 0)
	if sized, sizedErr := exchange.Read([]byte(strings.TrimSpace(text)+"&size="+e.chosen.String()), 0); sizedErr == nil && !strings.Contains(text, "#") {
		imported, err = sized, nil
	}
	if err == nil && imported.Game != nil {
		e.set(imported.Game.Now().Board)
		return
	}
	e.typed, e.problem = text, a.explain(cmp.Or(err, core.ErrBoardDigit))
}

func (a *App) openPractice() {
	e, fours := &positionEditor{}, a.onBoard().Rules().FourPercent
	if e.set(a.onBoard().Now().Board); a.game.Origin == save.Daily && !a.game.Over {
		e.set(core.Board{Size: e.size}) // no easy way to a hint
	}
	valid := func(use func(core.Board)) func() {
		return func() {
			if e.problem != "" {
				a.complain(e.problem)
				return
			}
			use(e.board())
		}
	}
	a.openPanel("practice", "Practice", func() *m.Node {
		return m.El("div",
			a.editorSize(e),
			a.editorGrid(e),
			m.El("div.buttons",
				a.button("practice-clear", "Clear", func() { e.set(core.Board{Size: e.size}) }),
				a.button("practice-link", "Copy link", valid(func(board core.Board) { a.copyPosition(board, fours) })),
				a.primary("practice-play", "Start", valid(func(board core.Board) {
					rules := core.Classic(board.Size)
					rules.FourPercent = fours
					a.practise(rules, core.Position{Board: board})
				}))),
			a.textBox("practice-text", "Board string", cmp.Or(e.typed, e.board().String()), 2, func(text string) { a.typeBoard(e, text) }),
			m.Text("p.faults", e.problem).Named("practice-problem").Set("aria-live", "polite"))
	})
}

func (a *App) editorSize(e *positionEditor) *m.Node {
	return m.El("div.pair", a.sizeFields("practice", &e.size, func() {
		if e.chosen = e.size; e.typed != "" {
			a.typeBoard(e, e.typed)
		}
	})...)
}

// editorGrid makes each cell a dropdown: a tap opens the phone's picker, and a
// keyboard can type the number.
func (a *App) editorGrid(e *positionEditor) *m.Node {
	const usualTop = 17 // 131072
	board := e.board()
	grid, tiles := m.El("div.grid").Set("style", "--columns:"+strconv.Itoa(board.Cols)), span(0, max(usualTop, board.Top()))
	for cell, tile := range board.Tiles() {
		row, col := cell/board.Cols, cell%board.Cols
		list := numberList("cell-"+strconv.Itoa(cell), &e.grid[row][col], tiles, core.Tile.String).Then(func() { e.typed, e.problem = "", "" })
		grid.Add(a.painted(list, tile).SetIf(tile == 0, "class", "empty").Set("aria-label", a.say("Row %d, column %d", row+1, col+1)))
	}
	return m.El("div.scroller", grid)
}
