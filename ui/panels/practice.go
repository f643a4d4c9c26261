package panels

import (
	"cmp"
	"strconv"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// Practice is the position editor. A half-built position outlives the panel.
type Practice struct {
	door.Env
	size   core.Size
	chosen core.Size                             // in the dropdowns: half-typed text may have changed size since
	grid   [core.MaxSide][core.MaxSide]core.Tile // kept whole, so that shrinking the board loses nothing
	origin core.Board                            // what the draft began as
	fours  int
	brush  core.Tile
	typed  string // text that does not parse yet
	fault  error  // why
}

// Title implements door.Panel.
func (*Practice) Title() (string, phrase.Phrase) { return "practice", "Practice" }

// Resume returns the panel with its draft or, if nothing has been changed, with the board that shows.
func (p *Practice) Resume() *Practice {
	if p.board() == p.origin && p.typed == "" {
		p.takeBoard()
		p.brush = 1
	}
	return p
}

func (p *Practice) takeBoard() {
	shown := p.Session.Shown()
	p.reshape(shown.Position.Board)
	p.origin, p.fours = shown.Position.Board, shown.Rules.FourPercent
}

func (p *Practice) board() core.Board {
	board := core.Board{Size: p.size}
	for cell := range board.Tiles() {
		board.Cells[cell] = p.grid[cell/p.size.Cols][cell%p.size.Cols]
	}
	return board
}

func (p *Practice) set(board core.Board) {
	p.size, p.grid, p.typed, p.fault = board.Size, [core.MaxSide][core.MaxSide]core.Tile{}, "", nil
	for cell, tile := range board.Tiles() {
		p.grid[cell/board.Cols][cell%board.Cols] = tile
	}
}

// reshape also makes the board's shape the chosen one.
func (p *Practice) reshape(board core.Board) {
	p.set(board)
	p.chosen = board.Size
}

func (p *Practice) resize(size core.Size) {
	p.size, p.chosen = size, size
	if p.typed != "" {
		p.read(p.typed)
	}
}

// read takes a position in any form. Text that is none leaves the board as it is.
func (p *Practice) read(text string) {
	board, err := exchange.ReadPosition(text, p.chosen)
	if err != nil {
		p.typed, p.fault = text, err
		return
	}
	p.set(board)
}

// whole runs an action unless the typed text is not a position yet.
func (p *Practice) whole(action func()) func() {
	return func() {
		if p.typed != "" {
			p.Complain(p.Form().Explain(p.fault))
			return
		}
		action()
	}
}

func (p *Practice) start() {
	rules := core.Classic(p.size)
	rules.FourPercent = p.fours
	if err := p.Games.Practise(rules, core.Position{Board: p.board()}); err != nil {
		p.Complain(p.Form().Explain(err))
		return
	}
	p.origin = p.board()
}

// Body implements door.Panel.
func (p *Practice) Body(f form.Form) *m.Node {
	problem := ""
	if p.typed != "" {
		problem = f.Explain(p.fault)
	}
	return m.El("div",
		p.easel(f),
		p.palette(f),
		m.El("div.toolbar",
			f.Tool("practice-turn", form.Again, "Turn", func() { p.reshape(p.board().Turned()) }),
			f.Tool("practice-flip", form.Flip, "Flip", func() { p.reshape(p.board().Mirrored()) }),
			f.Tool("practice-clear", form.Bin, "Clear", func() { p.set(core.Board{Size: p.size}) }),
			f.Tool("practice-take", form.Cells, "From game", p.takeBoard)),
		form.Buttons(
			f.Button("practice-link", "Copy link", p.whole(func() { copyPosition(p.Env, p.board(), p.fours) })),
			f.Primary("practice-play", "Start", p.whole(p.start))),
		f.Size("practice", p.size, p.resize),
		f.TextBox("practice-text", "Board string, tile values or a link", cmp.Or(p.typed, p.board().String()), 2, p.read),
		m.Text("p.faults", problem).Named("practice-problem").Set("aria-live", "polite"))
}

// easel paints each cell that is pressed or dragged over with the brush.
func (p *Practice) easel(f form.Form) *m.Node {
	board := p.board()
	grid := f.Grid("div.easel", board.Cols)
	for cell, tile := range board.Tiles() {
		row, column := cell/board.Cols, cell%board.Cols
		paint := func() { p.grid[row][column], p.typed = p.brush, "" }
		grid.Add(form.Pressable(f.Tile("button", tile), "cell-"+strconv.Itoa(cell), paint).Set("data-control", "paint").
			Set("aria-label", f.Say("{} at row {}, column {}", f.Cell(tile), row+1, column+1)))
	}
	return m.El("div.scroller", grid)
}

func (p *Practice) palette(f form.Form) *m.Node {
	const usualTop = 17 // 131072
	palette := m.El("div.palette").Set("role", "group").Set("aria-label", f.Say("Tile to paint"))
	for tile := range max(usualTop, p.board().Top()) + 1 {
		swatch := form.Pressable(f.Tile("button", tile), "brush-"+tile.String(), func() { p.brush = tile })
		if tile == 0 {
			swatch.Add(form.Close.Node()).Set("aria-label", f.Cell(tile))
		}
		palette.Add(form.Pressed(swatch, tile == p.brush))
	}
	return palette
}
