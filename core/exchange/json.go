package exchange

import (
	"errors"
	"math/bits"

	"game2048/core"
	"game2048/core/internal/jsontext"
)

// BackupFormat is the value of "format" in one of our backups.
const BackupFormat = "game2048-backup"

// Errors of the JSON formats.
var (
	ErrJSON     = errors.New("JSON is damaged or cut short")
	ErrOriginal = errors.New("the original game's save has a wrong grid, tile or score")
)

func readJSON(data []byte, seed uint64) (Import, error) {
	in := jsontext.NewReader(data)
	var isBackup, isOriginal bool
	for in.EnterObject(); in.NextMember(); {
		name, value := in.Name(), in.Skip()
		isBackup = isBackup || name == "format" && jsontext.NewReader(value).Text() == BackupFormat
		isOriginal = isOriginal || name == "grid"
	}
	switch {
	case !in.Done():
		return Import{}, ErrJSON
	case isBackup:
		return Import{Kind: Backup, Backup: data}, nil
	case isOriginal:
		return readOriginal(data, seed)
	}
	return Import{}, ErrUnknown
}

// find returns a reader of the value at this path of member names. Every read
// of it fails if there is none.
func find(object []byte, path ...string) *jsontext.Reader {
	in := jsontext.NewReader(object)
	for _, name := range path {
		for in.EnterObject(); ; in.Skip() {
			if !in.NextMember() {
				return jsontext.NewReader(nil)
			}
			if in.Name() == name {
				break
			}
		}
	}
	return in
}

// readOriginal reads the "gameState" that gabrielecirulli/2048 keeps in localStorage.
func readOriginal(data []byte, seed uint64) (Import, error) {
	side := int(min(find(data, "grid", "size").Uint(), core.MaxSide+1))
	board := core.Board{Size: core.Size{Rows: side, Cols: side}}
	if !board.Valid() {
		return Import{}, core.ErrSize
	}
	in, x := find(data, "grid", "cells"), 0
	for in.EnterArray(); in.NextElement(); x++ {
		y := 0
		for in.EnterArray(); in.NextElement(); y++ {
			empty, value := in.Peek() == jsontext.Null, find(in.Skip(), "value").Uint()
			if x >= side || y >= side || !empty && (value < 2 || bits.OnesCount64(value) != 1) {
				return Import{}, ErrOriginal
			}
			if !empty {
				board.Cells[y*side+x] = core.Tile(bits.TrailingZeros64(value))
			}
		}
		if y != side {
			return Import{}, ErrOriginal
		}
	}
	points := find(data, "score")
	score := points.Uint()
	if x != side || points.Failed() {
		return Import{}, ErrOriginal
	}
	return startAt(core.Classic(board.Size), seed, core.Position{Board: board, Score: score})
}
