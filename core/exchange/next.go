package exchange

import (
	"encoding/base64"
	"math"
	"strings"

	"game2048/core"
	"game2048/core/internal/wire"
)

// A replay of 2048-next is bytes and varints, as they are or in base64 after a prefix:
//
//	"RPL1", a byte of height*16 + width, a byte of flags, the number of starting tiles
//	with the flag nextDated: when it began
//	each starting tile: a byte of cell, plus 16 for a 4; or with nextWide, cell*2, plus 1 for a 4
//	records
//	the CRC-32 of all that
const (
	nextPrefix = "REPLAY_v1RPL_B64_"
	nextMagic  = "RPL1"

	nextDated = 1
	nextWide  = 8

	nextUnknownTime = 1<<32 - 1
)

// A record's first byte. One below these is a move, followed by its time:
// the direction in bits 0-1, the new tile's cell in 2-5, and 6 set for a 4.
const (
	nextUndo      = 128 + iota // a time
	nextUndoMany               // a count, a time
	nextBoard                  // five bits an exponent
	nextExtension              // a type, a length, so many bytes
	nextEnd
	nextWideMove // direction, cell, 1 for a 4, time
)

// The extensions that bear on the rules.
const (
	nextRuleset    = 2
	nextOtherSpawn = 8
)

func readNextText(text string, seed uint64) (Import, error) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(withoutBlanks(text), "="))
	if err != nil {
		return Import{}, ErrDamaged
	}
	return readNext(data, seed)
}

func readNext(sealed []byte, seed uint64) (Import, error) {
	data, whole := wire.Unseal(sealed)
	r := nextReader{in: wire.Reader{Rest: data}}
	magic, sides := string(r.in.Bytes(len(nextMagic))), int(r.byte())
	if !whole || magic != nextMagic || r.in.Failed {
		return Import{}, ErrDamaged
	}
	size := core.Size{Rows: sides >> 4, Cols: sides & 15}
	if !size.Valid() {
		return Import{}, core.ErrSize
	}
	r.recording = newRecording(size)
	err := r.readStart()
	for err == nil && !r.in.Failed && len(r.in.Rest) > 0 {
		err = r.readRecord()
	}
	if r.in.Failed {
		return Import{}, ErrDamaged
	}
	if err != nil {
		return Import{}, err
	}
	return r.play(seed)
}

type nextReader struct {
	*recording
	in     wire.Reader
	undone core.Millis // spent on undoing since the last move that stands, and counted in the next
}

func (r *nextReader) byte() uint64 {
	if b := r.in.Bytes(1); b != nil {
		return uint64(b[0])
	}
	return 0
}

func (r *nextReader) number() uint64 { return r.in.Uint(math.MaxUint64) }

func (r *nextReader) time() core.Millis {
	if took := r.number(); took != nextUnknownTime {
		return core.Millis(min(took, uint64(core.MaxTook)))
	}
	return core.Untimed
}

// plus adds two times, of which either may be unknown.
func plus(a, b core.Millis) core.Millis {
	if a < 0 || b < 0 {
		return core.Untimed
	}
	return a + b
}

func (r *nextReader) spawn(cell, four uint64) core.Spawn {
	cols := uint64(r.start.Board.Cols)
	return r.spawnAt(cell/cols, cell%cols, four)
}

func (r *nextReader) readStart() (err error) {
	flags, tiles := r.byte(), r.byte()
	if flags&nextDated != 0 {
		r.number()
	}
	for ; tiles > 0 && err == nil; tiles-- {
		if flags&nextWide != 0 {
			tile := r.number()
			err = r.deal(r.spawn(tile>>1, tile&1))
		} else {
			tile := r.byte()
			err = r.deal(r.spawn(tile&15, tile>>4&1))
		}
	}
	return err
}

func (r *nextReader) readRecord() error {
	switch first := r.byte(); {
	case first < nextUndo:
		return r.readMove(first&3, first>>2&15, first>>6)
	case first == nextWideMove:
		return r.readMove(r.byte(), r.number(), r.byte())
	case first == nextUndo:
		return r.readUndo(1)
	case first == nextUndoMany:
		return r.readUndo(r.number())
	case first == nextBoard:
		r.readBoard()
	case first == nextExtension:
		kind, value := r.number(), r.in.Bytes(r.in.Int(MaxFileBytes))
		if kind == nextOtherSpawn || kind == nextRuleset && string(value) != "pow2" {
			return ErrVariant
		}
	case first != nextEnd:
		return r.blame(ErrDamaged)
	}
	return nil
}

func (r *nextReader) readMove(direction, cell, four uint64) error {
	if direction > uint64(core.Left) {
		return ErrVariant // a diagonal
	}
	took := plus(r.undone, r.time())
	r.undone = 0
	return r.add(move{core.Direction(direction), r.spawn(cell, four), took})
}

func (r *nextReader) readUndo(count uint64) error {
	if count > uint64(len(r.moves)) {
		return r.blame(ErrDamaged)
	}
	standing := len(r.moves) - int(count)
	r.undone = plus(r.undone, r.time())
	for _, m := range r.moves[standing:] {
		r.undone = plus(r.undone, m.took)
	}
	r.moves = r.moves[:standing]
	return nil
}

// readBoard sets the start. Later in a game a board only repeats what the moves tell.
func (r *nextReader) readBoard() {
	const width = 5
	tiles := r.start.Board.Tiles()
	packed := r.in.Bytes((len(tiles)*width + 7) / 8)
	if r.in.Failed || len(r.moves) > 0 {
		return
	}
	clear(tiles)
	for bit := range len(tiles) * width {
		tiles[bit/width] |= core.Tile(packed[bit/8] >> (bit % 8) & 1 << (bit % width))
	}
}
