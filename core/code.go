package core

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"strings"

	"game2048/core/internal/wire"
)

// A game's binary form is a row of unsigned varints and bytes:
//
//	rows, columns, chance of a 4, goal exponent
//	flags: 1 stop at the goal, 2 tenfold points, 4 no undo, 8 own start
//	seed
//	with an own start: its score, then one exponent a cell
//	moves in the log, cursor, recorded spawns
//	the moves, four to a byte from the low bits: up, right, down, left are 0 to 3
//	the recorded spawns, a byte each: cell*2, plus 1 for a 4
//
// Its code is the version "1", then that form and its CRC-32 in unpadded
// URL-safe base64.
const codeVersion = "1"

// Errors of decoding.
var (
	ErrCode  = errors.New("game code is damaged or cut short")
	ErrNewer = errors.New("written by a newer version")
)

// A MoveError names the move of a recording that breaks the rules.
type MoveError struct {
	Move int // counted from 1
	Err  error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d: %v", e.Move, e.Err) }
func (e *MoveError) Unwrap() error { return e.Err }

// Append adds the game's binary form to data.
func (g *Game) Append(data []byte) []byte {
	r, start := g.rules, g.Start()
	ownStart := start != New(r, g.seed).now
	data = wire.Append(data, uint64(r.Size.Rows), uint64(r.Size.Cols), uint64(r.FourPercent), uint64(r.Goal),
		wire.Flags(r.StopAtGoal, r.Tenfold, r.NoUndo, ownStart), g.seed)
	if ownStart {
		data = wire.Append(data, start.Score)
		for _, tile := range start.Board.Tiles() {
			data = append(data, byte(tile))
		}
	}
	data = wire.Append(data, uint64(g.Len()), uint64(g.cursor), uint64(len(g.spawns)))
	data = append(data, g.log.packed...)
	for _, spawn := range g.spawns {
		data = append(data, spawn.Cell*2+byte(spawn.Tile-1))
	}
	return data
}

// Decode reads a binary form and checks every move against the rules.
func Decode(data []byte) (*Game, error) {
	in := wire.Reader{Rest: data}
	g, err := decodeStart(&in)
	if err != nil {
		return nil, err
	}
	log := moveLog{len: in.Int(math.MaxInt32)}
	if log.len > MaxMoves {
		return nil, ErrTooLong
	}
	cursor, recorded := in.Int(log.len), in.Int(log.len)
	log.packed = in.Bytes((log.len + 3) / 4)
	spawns := in.Bytes(recorded)
	if in.Failed || len(in.Rest) > 0 {
		return nil, ErrCode
	}
	g.kept = append(make([]Position, 0, log.len/stride+1), g.kept...)
	for i := range log.len {
		if i < recorded {
			err = g.MoveSpawning(log.at(i), Spawn{Cell: spawns[i] / 2, Tile: Tile(spawns[i]%2 + 1)})
		} else {
			err = g.Move(log.at(i))
		}
		if err != nil {
			return nil, &MoveError{Move: i + 1, Err: err}
		}
	}
	g.Seek(cursor)
	return g, nil
}

func decodeStart(in *wire.Reader) (*Game, error) {
	var ownStart bool
	rules := Rules{Size: Size{in.Int(MaxSide), in.Int(MaxSide)}, FourPercent: in.Int(100), Goal: Tile(in.Int(math.MaxUint8))}
	in.Flags(&rules.StopAtGoal, &rules.Tenfold, &rules.NoUndo, &ownStart)
	seed := in.Uint(math.MaxUint64)
	if in.Failed || !rules.Valid() {
		return nil, ErrCode
	}
	if !ownStart {
		return New(rules, seed), nil
	}
	start := Position{Board: Board{Size: rules.Size}, Score: in.Uint(MaxStartScore)}
	for cell, tile := range in.Bytes(rules.Size.Area()) {
		start.Board.Cells[cell] = Tile(tile)
	}
	if in.Failed {
		return nil, ErrCode
	}
	return NewAt(rules, seed, start)
}

// Code is the game as text that is safe in a link.
func (g *Game) Code() string {
	return codeVersion + base64.RawURLEncoding.EncodeToString(wire.Seal(g.Append(nil)))
}

// ParseCode reads what Code wrote.
func ParseCode(code string) (*Game, error) {
	text, known := strings.CutPrefix(code, codeVersion)
	if !known && code != "" && code[0] >= '2' && code[0] <= '9' {
		return nil, ErrNewer
	}
	sealed, err := base64.RawURLEncoding.DecodeString(text)
	data, whole := wire.Unseal(sealed)
	if !known || err != nil || !whole {
		return nil, ErrCode
	}
	return Decode(data)
}
