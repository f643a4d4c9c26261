package drill

import (
	"game2048/core"
	"game2048/core/puzzle"
)

// Deal returns a fresh game of the drill, the same for the same seed. It ends
// when the goal is made, which wins, or when no move is left, which loses.
//
// Its position comes from real play inside the formation, so the small tiles lie
// as they would in a game. It offers a choice of moves, and whatever appears,
// the largest tile can stay in its corner for the next three.
func (d Drill) Deal(seed uint64) *core.Game {
	rules := core.Default()
	rules.Goal, rules.StopAtGoal, rules.NoUndo = d.Goal(), true, true
	for try := seed; ; try += 1 << 32 {
		board := d.warmUp(try, rules.FourPercent)
		safe := puzzle.Puzzle{Board: board, Kind: puzzle.Survive, Moves: 3, Anchored: true}
		if len(d.holdingMoves(board)) > 1 && len(safe.Solutions()) > 0 {
			game, _ := core.NewAt(rules, seed, core.Position{Board: board}) // the rules and the board are in range
			return game
		}
	}
}

// warmUp plays from the bare formation, for 12 to 27 moves or until every move would break it.
func (d Drill) warmUp(seed uint64, fourPercent int) core.Board {
	board := d.Board()
	for n := range 12 + int(seed%16) {
		moves := d.holdingMoves(board)
		if n > 0 && len(moves) == 0 {
			break
		}
		best := -1
		for _, slid := range moves {
			value := d.tidiness(slid)
			if value > best {
				board, best = slid, value
			}
		}
		spawn := board.Draw(seed, -1-n, fourPercent)
		board.Cells[spawn.Cell] = spawn.Tile
	}
	return board
}

// holdingMoves returns the board after each legal move that leaves the big tiles where they are.
func (d Drill) holdingMoves(board core.Board) (boards []core.Board) {
	for _, direction := range core.Directions {
		slid := board
		_, holds := slid.Slide(direction)
		for _, cell := range d.cells() {
			holds = holds && slid.Cells[cell] == board.Cells[cell]
		}
		if holds {
			boards = append(boards, slid)
		}
	}
	return boards
}

// tidiness favours boards whose small tiles are merged, and lie low.
func (d Drill) tidiness(board core.Board) (sum int) {
	for cell, tile := range board.Tiles() {
		if tile < d.Build {
			sum += int(tile) * int(tile.Value()) * (4 + cell/board.Cols)
		}
	}
	return sum
}
