// Package exchange reads and writes the forms in which games travel: our links,
// 2048verse replays, board strings and the original game's save.
//
// A failed read returns one of this package's errors or one of core's, inside a
// LinkError or a core.MoveError where a parameter or a move is to blame.
package exchange

import (
	"errors"
	"strings"
	"unicode"

	"game2048/core"
)

// MaxFileBytes is the most that Read accepts: more than twice a replay of core.MaxMoves.
const MaxFileBytes = 16 << 20

// Errors of Read that belong to no format.
var (
	ErrTooLarge = errors.New("file is too large")
	ErrUnknown  = errors.New("not a game, a position or a backup")
)

// A Kind tells what an Import holds.
type Kind uint8

// The kinds of Import. The zero Kind comes with an error.
const (
	Seeded    Kind = iota + 1 // Game is newly dealt from a seed
	Position                  // Game begins at a given board
	Recording                 // Game has been played, and its cursor is at the last move
	Backup                    // Backup is JSON, of which only the format's name was checked
	Labels                    // Labels is the payload of a link, unchecked
)

// An Import is what a link or a file held.
type Import struct {
	Game   *core.Game
	Kind   Kind
	Backup []byte
	Labels string
}

// Read recognises a file or pasted text by its content. The seed gives the
// spawns that follow, where the content names none.
func Read(data []byte, seed uint64) (Import, error) {
	if len(data) > MaxFileBytes {
		return Import{}, ErrTooLarge
	}
	text := strings.TrimFunc(string(data), isBlank)
	if strings.HasPrefix(text, "{") {
		return readJSON([]byte(text), seed)
	}
	if size, records, isVerse := cutVerse(text); isVerse {
		return readVerse(size, records, seed)
	}
	fragment, isPosition := boardStringLink(text)
	if !isPosition {
		fragment = text[strings.IndexByte(text, '#')+1:]
	}
	imported, err := ParseLink(fragment, seed)
	if err == ErrNoLink {
		err = ErrUnknown
	}
	return imported, err
}

// isBlank matches white space and the byte order mark.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// consistsOf reports whether text is one or more of these characters.
func consistsOf(text, characters string) bool {
	return text != "" && strings.Trim(text, characters) == ""
}

const (
	decimals      = "0123456789"
	alphanumerics = decimals + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

func startAt(rules core.Rules, seed uint64, start core.Position) (Import, error) {
	game, err := core.NewAt(rules, seed, start)
	if err != nil {
		return Import{}, err
	}
	return Import{Game: game, Kind: Position}, nil
}
