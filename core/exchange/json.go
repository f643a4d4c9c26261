package exchange

import (
	"encoding/json"
	"errors"
	"math/bits"

	"game2048/core"
)

// BackupFormat is the value of "format" in one of our backups.
const BackupFormat = "game2048-backup"

// Errors of the JSON formats.
var (
	ErrJSON     = errors.New("JSON is damaged or cut short")
	ErrOriginal = errors.New("the original game's save has a wrong grid, tile or score")
)

func readJSON(data []byte, seed uint64) (Import, error) {
	var marks struct {
		Format any
		Grid   json.RawMessage
	}
	switch err := json.Unmarshal(data, &marks); {
	case err != nil:
		return Import{}, ErrJSON
	case marks.Format == BackupFormat:
		return Import{Kind: Backup, Backup: data}, nil
	case marks.Grid != nil:
		return readOriginal(data, seed)
	}
	return Import{}, ErrUnknown
}

// readOriginal reads the "gameState" that gabrielecirulli/2048 keeps in localStorage.
func readOriginal(data []byte, seed uint64) (Import, error) {
	var state struct {
		Grid struct {
			Size  int
			Cells [][]*struct{ Value uint64 } // column first; nil where empty
		}
		Score uint64
	}
	if json.Unmarshal(data, &state) != nil || len(state.Grid.Cells) != state.Grid.Size {
		return Import{}, ErrOriginal
	}
	side := state.Grid.Size
	board := core.Board{Size: core.Size{Rows: side, Cols: side}}
	if !board.Valid() {
		return Import{}, core.ErrSize
	}
	for x, column := range state.Grid.Cells {
		if len(column) != side {
			return Import{}, ErrOriginal
		}
		for y, cell := range column {
			if cell == nil {
				continue
			}
			if cell.Value < 2 || bits.OnesCount64(cell.Value) != 1 {
				return Import{}, ErrOriginal
			}
			board.Cells[y*side+x] = core.Tile(bits.TrailingZeros64(cell.Value))
		}
	}
	return startAt(core.Classic(board.Size), seed, core.Position{Board: board, Score: state.Score})
}
