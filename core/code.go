package core

import (
	"bytes"
	"encoding/base64"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"game2048/core/internal/wire"
)

// A game's binary form is a row of unsigned varints and bytes:
//
//	rows, columns, chance of a 4, goal exponent
//	flags: 1 stop at the goal, 2 tenfold points, 4 no undo, 8 own start, 16 packed
//	seed
//	with an own start: its score, then one exponent a cell
//	moves in the log, cursor, recorded spawns
//	the moves, four to a byte from the low bits: up, right, down, left are 0 to 3
//	unless packed: the recorded spawns, a byte each: cell*2, plus 1 for a 4
//	if packed: a count of bytes, the recorded spawns in so many (see vacancies),
//	  then the times (see clock) without their last zero bytes
//
// Its code is the version "1", then the form that is not packed and its CRC-32
// in unpadded URL-safe base64.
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

func (e *MoveError) Error() string { return "move " + strconv.Itoa(e.Move) + ": " + e.Err.Error() }
func (e *MoveError) Unwrap() error { return e.Err }

// Append adds the game's binary form to data. It is packed if the game has
// times or recorded spawns.
func (g *Game) Append(data []byte) []byte {
	times := bytes.TrimRight(g.times.Packed, "\x00")
	if g.Seeded() && len(times) == 0 {
		return g.appendMoves(data, false)
	}
	data = wire.Append(g.appendMoves(data, true), uint64(len(g.spawns.Packed)))
	data = slices.Grow(data, len(g.spawns.Packed)+len(times))
	return append(append(data, g.spawns.Packed...), times...)
}

// appendMoves adds the binary form as far as the recorded spawns.
func (g *Game) appendMoves(data []byte, packed bool) []byte {
	r, start := g.rules, g.Start()
	ownStart := start != New(r, g.seed).Start()
	data = wire.Append(data, uint64(r.Size.Rows), uint64(r.Size.Cols), uint64(r.FourPercent), uint64(r.Goal),
		wire.Flags(r.StopAtGoal, r.Tenfold, r.NoUndo, ownStart, packed), g.seed)
	if ownStart {
		data = wire.Append(data, start.Score)
		for _, tile := range start.Board.Tiles() {
			data = append(data, byte(tile))
		}
	}
	data = wire.Append(data, uint64(g.Len()), uint64(g.Cursor()), uint64(g.recorded))
	return append(data, g.directions.Packed...)
}

// Decode reads a binary form and checks every move against the rules.
func Decode(data []byte) (*Game, error) {
	in := wire.Reader{Rest: data}
	var stored storedLog
	g, err := decodeStart(&in, &stored.packed)
	if err != nil {
		return nil, err
	}
	moves := in.Int(math.MaxInt32)
	if moves > MaxMoves {
		return nil, ErrTooLong
	}
	cursor := in.Int(moves)
	stored.recorded = in.Int(moves)
	stored.directions.Packed = in.Bytes((moves + 3) / 4)
	if stored.packed {
		stored.spawns.Packed = in.Bytes(in.Int(stored.recorded))
		stored.times.Packed = in.Bytes(len(in.Rest))
	} else {
		stored.spawns.Packed = in.Bytes(stored.recorded)
	}
	if in.Failed || len(in.Rest) > 0 {
		return nil, ErrCode
	}
	g.kept = slices.Grow(g.kept, moves/stride)
	for n := range moves {
		err = stored.playNext(g)
		if err != nil {
			return nil, &MoveError{Move: n + 1, Err: err}
		}
	}
	if stored.packed && len(stored.spawns.Packed) != len(g.spawns.Packed) || len(stored.times.Packed) > len(g.times.Packed) {
		return nil, ErrCode
	}
	g.Seek(cursor)
	return g, nil
}

// A storedLog is the moves of a binary form, not yet checked.
type storedLog struct {
	directions, spawns, times wire.Bits
	recorded                  int
	packed                    bool
	clock                     clock
}

// playNext plays the move that follows those in g.
func (s *storedLog) playNext(g *Game) error {
	n := g.Len()
	d, took := Direction(s.directions.At(n*directionBits, directionBits)), s.clock.read(&s.times)
	switch {
	case n >= s.recorded:
		return g.MoveTimed(d, took)
	case !s.packed:
		code := s.spawns.Packed[n]
		return g.MoveSpawning(d, Spawn{Cell: code / 2, Tile: Tile(code%2 + 1)})
	}
	slid := g.now.Board
	if _, moved := slid.Slide(d); !moved {
		return ErrBlocked
	}
	var free vacancies
	free.find(&slid)
	return g.MoveRecorded(d, free.read(&s.spawns, g.now.spawnBit), took)
}

func decodeStart(in *wire.Reader, packed *bool) (*Game, error) {
	var ownStart bool
	rules := Rules{Size: Size{in.Int(MaxSide), in.Int(MaxSide)}, FourPercent: in.Int(100), Goal: Tile(in.Int(math.MaxUint8))}
	in.Flags(&rules.StopAtGoal, &rules.Tenfold, &rules.NoUndo, &ownStart, packed)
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

// Code is the game without its times, as text that is safe in a link.
func (g *Game) Code() string {
	data := g.appendMoves(nil, false)
	for _, spawn := range g.Spawns(g.recorded) {
		data = append(data, spawn.Cell*2+byte(spawn.Tile-1))
	}
	return codeVersion + base64.RawURLEncoding.EncodeToString(wire.Seal(data))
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
