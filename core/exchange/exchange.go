// Package exchange reads and writes the forms in which games travel: our links,
// positions as people write them, and other programs' replays and saves.
//
// A failed read returns one of this package's errors or one of core's, inside a
// LinkError or a core.MoveError where a parameter or a move is to blame.
package exchange

import (
	"bytes"
	"errors"
	"strings"

	"game2048/core"
)

// MaxFileBytes is the most that Read accepts: more than twice a replay of core.MaxMoves.
const MaxFileBytes = 16 << 20

// Errors of Read that belong to no one format.
var (
	ErrTooLarge = errors.New("file is too large")
	ErrUnknown  = errors.New("not a game, a position or a backup")
	ErrDamaged  = errors.New("file is damaged or cut short")
	ErrVariant  = errors.New("replay was played by rules that this game lacks")
)

// A Kind tells what an Import holds.
type Kind uint8

// The kinds of Import. The zero Kind comes with an error.
const (
	Seeded    Kind = iota + 1 // Game is newly dealt from a seed
	Position                  // Game begins at a given board
	Recording                 // Game has been played, and its cursor is at the last move
	Backup                    // Backup is JSON in UTF-8, of which only the format's name was checked
	Labels                    // Labels is the payload of a link, unchecked
	Puzzle                    // Day has a puzzle, unless it is still to come
	Daily                     // Day has a daily game, unless it is still to come
	Open                      // Panel is all there is
)

// An Import is what a link or a file held.
type Import struct {
	Game   *core.Game
	Kind   Kind
	Backup []byte
	Labels string
	Day    int    // since 1970-01-01
	Panel  string // what to open afterwards, if anything; a link of any Kind may name one
}

// Read recognises a file or pasted text by its content. The seed gives the
// spawns that follow, where the content names none.
func Read(data []byte, seed uint64) (Import, error) { return read(data, seed, core.Size{}) }

// ReadPosition returns the board on which Read would open text. The chosen
// size, which may be zero, settles a shape that the text leaves open.
func ReadPosition(text string, chosen core.Size) (core.Board, error) {
	if len(text) > MaxFileBytes {
		return core.Board{}, ErrTooLarge
	}
	imported, err := read([]byte(text), 0, chosen)
	if err != nil {
		return core.Board{}, err
	}
	if imported.Game == nil {
		return core.Board{}, ErrUnknown
	}
	return imported.Game.Now().Board, nil
}

func read(data []byte, seed uint64, chosen core.Size) (Import, error) {
	if len(data) > MaxFileBytes {
		return Import{}, ErrTooLarge
	}
	if bytes.HasPrefix(data, []byte(nextMagic)) {
		return readNext(data, seed)
	}
	data = unquote(toUTF8(data))
	if isJSON(data) {
		return readJSON(bytes.TrimFunc(data, isBlank), seed)
	}
	whole := string(data) // a grid's first cells may be blank, and an old replay's last moves
	text := strings.TrimLeftFunc(whole, isBlank)
	if size, records, found := cutVerse(text); found {
		return readVerse(size, records, seed)
	}
	if encoded, found := strings.CutPrefix(text, nextPrefix); found {
		return readNextText(encoded, seed)
	}
	if fragment, found := findLink(text); found {
		return parseLink(fragment, seed, chosen)
	}
	if size, records, found := cutOldVerse(text); found {
		return readOldVerse(size, records, seed)
	}
	board, err := readUnmarked(whole, chosen)
	if err != nil {
		return Import{}, err
	}
	return startAt(core.Classic(board.Size), seed, core.Position{Board: board})
}

func startAt(rules core.Rules, seed uint64, start core.Position) (Import, error) {
	game, err := core.NewAt(rules, seed, start)
	if err != nil {
		return Import{}, err
	}
	return Import{Game: game, Kind: Position}, nil
}
