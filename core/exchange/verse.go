package exchange

import (
	"errors"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"game2048/core"
)

// A 2048verse replay is the header "ROWSxCOLUMNS-1_", where anything without an
// underscore may stand for the 1, and then records: two for the starting tiles
// and one a move. A record is three digits in base 128, the highest first:
//
//	bits 0-1    the move: up, down, left, right
//	bits 2-3    the new tile: 0 for a 2, 1 for a 4
//	bits 4-6    its column
//	bits 7-9    its row
//	bits 10-20  the time taken, all ones if unknown
//
// The site's files are Latin-1; pasted or re-saved ones are UTF-8.
const (
	recordDigits  = 3
	startingTiles = 2
	unknownTime   = 1<<21 - 1<<10
	// The digits, in Latin-1: alphanumerics, then U+00C0 to U+00FF, U+00A4 and U+00BE.
	verseDigits = alphanumerics +
		"\xc0\xc1\xc2\xc3\xc4\xc5\xc6\xc7\xc8\xc9\xca\xcb\xcc\xcd\xce\xcf\xd0\xd1\xd2\xd3\xd4\xd5\xd6\xd7\xd8\xd9\xda\xdb\xdc\xdd\xde\xdf" +
		"\xe0\xe1\xe2\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xea\xeb\xec\xed\xee\xef\xf0\xf1\xf2\xf3\xf4\xf5\xf6\xf7\xf8\xf9\xfa\xfb\xfc\xfd\xfe\xff" +
		"\xa4\xbe"
)

var verseMoves = []core.Direction{core.Up, core.Down, core.Left, core.Right}

// Errors of reading a 2048verse replay. Past the starting tiles they come in a core.MoveError.
var (
	ErrVerseDigit = errors.New("replay holds a character outside its alphabet")
	ErrVerseCut   = errors.New("replay is cut short")
)

// Reasons why a game does not fit a 2048verse replay.
var (
	ErrVerseStart  = errors.New("game does not start from two new tiles and no score")
	ErrVersePoints = errors.New("game counts its points tenfold")
)

// cutVerse splits a replay at the end of its header.
func cutVerse(text string) (size, records string, isVerse bool) {
	size, rest, _ := strings.Cut(text, "-")
	rows, cols, _ := strings.Cut(strings.ToLower(size), "x")
	_, records, isVerse = strings.Cut(rest, "_")
	return size, records, isVerse && consistsOf(rows, decimals) && consistsOf(cols, decimals)
}

func readVerse(sizeText, text string, seed uint64) (Import, error) {
	size, err := core.ParseSize(sizeText)
	if err != nil {
		return Import{}, err
	}
	records := toLatin1(text)
	if len(records) > (startingTiles+core.MaxMoves)*recordDigits {
		return Import{}, core.ErrTooLong
	}
	game, err := startVerse(size, records, seed)
	if err != nil {
		return Import{}, err
	}
	for record := range slices.Chunk(records[startingTiles*recordDigits:], recordDigits) {
		direction, spawn, err := readRecord(size, record)
		if err == nil {
			err = game.MoveSpawning(direction, spawn)
		}
		if err != nil {
			return Import{}, &core.MoveError{Move: game.Len() + 1, Err: err}
		}
	}
	return Import{Game: game, Kind: Recording}, nil
}

// toLatin1 also drops white space, which mail and editors add to long lines.
// What Latin-1 lacks becomes a byte that is no digit.
func toLatin1(text string) []byte {
	latin1 := make([]byte, 0, len(text))
	add := func(r rune) {
		if r > math.MaxUint8 {
			r = '?'
		}
		if !isBlank(r) {
			latin1 = append(latin1, byte(r))
		}
	}
	if utf8.ValidString(text) {
		for _, r := range text {
			add(r)
		}
	} else {
		for i := range len(text) {
			add(rune(text[i]))
		}
	}
	return latin1
}

func startVerse(size core.Size, records []byte, seed uint64) (*core.Game, error) {
	if len(records) < startingTiles*recordDigits {
		return nil, ErrVerseCut
	}
	board := core.Board{Size: size}
	for record := range slices.Chunk(records[:startingTiles*recordDigits], recordDigits) {
		_, spawn, err := readRecord(size, record)
		if err != nil {
			return nil, err
		}
		if board.Cells[spawn.Cell] != 0 {
			return nil, core.ErrSpawn
		}
		board.Cells[spawn.Cell] = spawn.Tile
	}
	return core.NewAt(core.Classic(size), seed, core.Position{Board: board})
}

func readRecord(size core.Size, digits []byte) (core.Direction, core.Spawn, error) {
	record := 0
	for _, digit := range digits {
		value := strings.IndexByte(verseDigits, digit)
		if value < 0 {
			return 0, core.Spawn{}, ErrVerseDigit
		}
		record = record<<7 | value
	}
	if len(digits) < recordDigits {
		return 0, core.Spawn{}, ErrVerseCut
	}
	tile, col, row := record>>2&3+1, record>>4&7, record>>7&7
	if tile > 2 || col >= size.Cols || row >= size.Rows {
		return 0, core.Spawn{}, core.ErrSpawn
	}
	return verseMoves[record&3], core.Spawn{Cell: uint8(row*size.Cols + col), Tile: core.Tile(tile)}, nil
}

// WriteVerse writes every move in the game's log as a 2048verse file, without times.
func WriteVerse(g *core.Game) ([]byte, error) {
	start, size := g.Start(), g.Rules().Size
	if g.Rules().Tenfold {
		return nil, ErrVersePoints
	}
	file, tiles := []byte(size.String()+"-1_"), 0
	for cell, tile := range start.Board.Tiles() {
		if tile != 0 {
			file = appendRecord(file, size, core.Up, core.Spawn{Cell: uint8(cell), Tile: tile})
			tiles++
		}
	}
	if tiles != startingTiles || start.Board.Top() > 2 || start.Score != 0 {
		return nil, ErrVerseStart
	}
	for n, spawn := range g.Spawns(g.Len()) {
		file = appendRecord(file, size, g.Direction(n), spawn)
	}
	return file, nil
}

func appendRecord(file []byte, size core.Size, direction core.Direction, spawn core.Spawn) []byte {
	row, col := int(spawn.Cell)/size.Cols, int(spawn.Cell)%size.Cols
	record := unknownTime | row<<7 | col<<4 | int(spawn.Tile-1)<<2 | slices.Index(verseMoves, direction)
	return append(file, verseDigits[record>>14], verseDigits[record>>7&127], verseDigits[record&127])
}
