package exchange

import "game2048/core"

// A recording is what any replay comes down to, not yet checked against the rules.
type recording struct {
	start core.Position
	moves []move
}

type move struct {
	direction core.Direction
	spawn     core.Spawn
	took      core.Millis
}

func newRecording(size core.Size) *recording {
	return &recording{start: core.Position{Board: core.Board{Size: size}}}
}

// spawnAt is a 2, or a 4 if four is 1. Off the board it is a spawn that the rules refuse.
func (r *recording) spawnAt(row, col, four uint64) core.Spawn {
	size := r.start.Board.Size
	if row >= uint64(size.Rows) || col >= uint64(size.Cols) || four > 1 {
		return core.Spawn{}
	}
	return core.Spawn{Cell: uint8(row*uint64(size.Cols) + col), Tile: core.Tile(four + 1)}
}

// deal adds a starting tile.
func (r *recording) deal(spawn core.Spawn) error {
	cell := &r.start.Board.Cells[spawn.Cell]
	if spawn.Tile == 0 || *cell != 0 {
		return core.ErrSpawn
	}
	*cell = spawn.Tile
	return nil
}

func (r *recording) add(m move) error {
	if len(r.moves) == core.MaxMoves {
		return core.ErrTooLong
	}
	r.moves = append(r.moves, m)
	return nil
}

// blame lays an error on the move that would come next.
func (r *recording) blame(err error) error { return &core.MoveError{Move: len(r.moves) + 1, Err: err} }

// play checks every move.
func (r *recording) play(seed uint64) (Import, error) {
	game, err := core.NewAt(core.Classic(r.start.Board.Size), seed, r.start)
	if err != nil {
		return Import{}, err
	}
	for n, m := range r.moves {
		err := game.MoveRecorded(m.direction, m.spawn, m.took)
		if err != nil {
			return Import{}, &core.MoveError{Move: n + 1, Err: err}
		}
	}
	return Import{Game: game, Kind: Recording}, nil
}
