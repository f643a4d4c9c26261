package ui

import (
	"cmp"
	"strings"

	"game2048/core"
	"game2048/ui/labels"
	"game2048/ui/phrase"
)

// announce has screen readers say a text, even if it is what they said last.
func (a *App) announce(text string) {
	if text = strings.TrimSpace(text); text == a.status {
		text += "\u00a0" // a live region speaks only when it changes
	}
	a.status = text
}

func (a *App) direction(d core.Direction) string {
	return a.say([4]phrase.Phrase{"up", "right", "down", "left"}[d])
}

// tileName is a tile's number, after its label if it has one.
func tileName(tile core.Tile, words []string) string {
	if word := labels.Of(tile, words); word != "" {
		return word + " " + tile.String()
	}
	return tile.String()
}

func (a *App) list(items []string) string { return strings.Join(items, a.say(", ")) }

func (a *App) tileAt(board *core.Board, cell int) string {
	return a.say("%s at row %d, column %d", tileName(board.Cells[cell], a.labels()), cell/board.Cols+1, cell%board.Cols+1)
}

func (a *App) announceStep(step *core.Step) {
	var merged []string
	words := a.labels()
	for cell, tile := range step.After.Tiles() {
		if step.Merged(cell) {
			merged = append(merged, tileName(tile, words))
		}
	}
	text := a.say("Moved %s.", a.direction(step.Direction))
	if merged != nil {
		text += " " + a.say("Merged into %s.", a.list(merged))
	}
	a.announce(text + " " + a.say("New %s.", a.tileAt(&step.After, int(step.Spawn.Cell))) + " " + a.ending())
}

// ending says how the game on the board has ended, if it has.
func (a *App) ending() string {
	switch score := a.onBoard().Now().Score; {
	case a.state() == Won:
		return a.say("You win! Press Keep going to play on.")
	case a.state() == Over && a.won():
		return a.say("You win! The game is over, with a score of %d.", score)
	case a.state() == Over:
		return a.say("Game over. Score %d.", score)
	}
	return ""
}

// describeTiles says where each tile of a nearly empty board is.
func (a *App) describeTiles() string {
	var tiles []string
	board := a.onBoard().Now().Board
	for cell, tile := range board.Tiles() {
		if tile != 0 {
			tiles = append(tiles, a.tileAt(&board, cell))
		}
	}
	return strings.Join(tiles, a.say("; "))
}

func (a *App) describeLine(index int, column bool) string {
	board, words := a.onBoard().Now().Board, a.labels()
	var names []string
	for cell, tile := range board.Tiles() {
		switch {
		case column && cell%board.Cols != index || !column && cell/board.Cols != index:
		case tile == 0:
			names = append(names, a.say("empty"))
		default:
			names = append(names, tileName(tile, words))
		}
	}
	tiles := cmp.Or(a.list(names), a.say("off the board"))
	if column {
		return a.say("Column %d: %s.", index+1, tiles)
	}
	return a.say("Row %d: %s.", index+1, tiles)
}

func (a *App) readLine(index int, column bool) { a.announce(a.describeLine(index, column)) }

func (a *App) readBoard() {
	now, text := a.onBoard().Now(), ""
	for row := range now.Board.Rows {
		text += a.describeLine(row, false) + " "
	}
	a.announce(text + a.say("Score %d.", now.Score))
}
