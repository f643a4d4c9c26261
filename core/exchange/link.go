package exchange

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"game2048/core"
)

// A link is a fragment of parameters joined by "&", in any order:
//
//	seed=7         a new game from this seed, a decimal uint64
//	board=STRING   a game from this position
//	size=3x4       rows and columns for either; else 4x4, or the square that the board fills
//	fours=50       the chance of a 4 for either; else 10
//	game=CODE      a recorded game, which needs no other parameter
//	labels=PAYLOAD a set of tile labels, which needs no other parameter
//
// Unknown parameters are ignored.
var linkParams = []string{"seed", "board", "size", "fours", "game", "labels"}

// Errors of links.
var (
	ErrNoLink       = errors.New("fragment is not a link of this game")
	ErrRepeated     = errors.New("given more than once")
	ErrSeed         = errors.New("not a whole number from 0 to 2^64-1")
	ErrFours        = errors.New("not 0, 10, 50 or 90")
	ErrTileTooLarge = errors.New("a tile is too large for a board string")
)

// A LinkError names the parameter that is wrong.
type LinkError struct {
	Param string
	Err   error
}

func (e *LinkError) Error() string { return e.Param + ": " + e.Err.Error() }
func (e *LinkError) Unwrap() error { return e.Err }

// IsLink reports whether a fragment names any of our parameters, rightly or not.
func IsLink(fragment string) bool {
	params, err := splitLink(fragment)
	return err != nil || len(params) > 0
}

func splitLink(fragment string) (map[string]string, error) {
	params := map[string]string{}
	for param := range strings.SplitSeq(strings.TrimPrefix(fragment, "#"), "&") {
		name, value, _ := strings.Cut(param, "=")
		if _, repeated := params[name]; repeated {
			return nil, &LinkError{name, ErrRepeated}
		}
		if slices.Contains(linkParams, name) {
			params[name] = value
		}
	}
	return params, nil
}

// ParseLink reads a fragment, with or without its "#". The seed stands in for a
// missing one. The error is ErrNoLink or a *LinkError.
func ParseLink(fragment string, seed uint64) (Import, error) {
	params, err := splitLink(fragment)
	if err != nil {
		return Import{}, err
	}
	if len(params) == 0 {
		return Import{}, ErrNoLink
	}
	if payload, given := params["labels"]; given {
		return Import{Kind: Labels, Labels: payload}, nil
	}
	if code, given := params["game"]; given {
		return recordingLink(code)
	}
	return startLink(params, seed)
}

func recordingLink(code string) (Import, error) {
	game, err := core.ParseCode(code)
	if err != nil {
		return Import{}, &LinkError{"game", err}
	}
	game.Seek(game.Len())
	return Import{Game: game, Kind: Recording}, nil
}

func startLink(params map[string]string, seed uint64) (imported Import, err error) {
	if text, given := params["seed"]; given {
		if seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return Import{}, &LinkError{"seed", ErrSeed}
		}
	}
	board := core.Board{Size: core.Default().Size}
	var size core.Size // zero if not given
	if text, given := params["size"]; given {
		if size, err = core.ParseSize(text); err != nil {
			return Import{}, &LinkError{"size", err}
		}
		board.Size = size
	}
	cells, isPosition := params["board"]
	if isPosition {
		if board, err = parseBoard(cells, size); err != nil {
			return Import{}, &LinkError{"board", err}
		}
	}
	rules := core.Classic(board.Size)
	if text, given := params["fours"]; given {
		if rules.FourPercent, err = strconv.Atoi(text); err != nil || !rules.Valid() {
			return Import{}, &LinkError{"fours", ErrFours}
		}
	}
	if !isPosition {
		return Import{Game: core.New(rules, seed), Kind: Seeded}, nil
	}
	if imported, err = startAt(rules, seed, core.Position{Board: board}); err != nil {
		return Import{}, &LinkError{"board", err}
	}
	return imported, nil
}

// GameLink is the fragment, "#" included, for every move in the game's log.
func GameLink(g *core.Game) string { return "#game=" + g.Code() }

// PositionLink is the fragment, "#" included, for a game from this board. It
// leaves out what ParseLink would assume.
func PositionLink(board core.Board, fourPercent int) (string, error) {
	if board.Top() > core.MaxWrittenTile {
		return "", ErrTileTooLarge
	}
	link := "#board=" + board.String()
	if board.Rows != board.Cols {
		link += "&size=" + board.Size.String()
	}
	if fourPercent != core.Classic(board.Size).FourPercent {
		link += "&fours=" + strconv.Itoa(fourPercent)
	}
	return link, nil
}
