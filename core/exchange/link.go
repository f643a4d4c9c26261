package exchange

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"game2048/core"
)

// panels are what a link can open.
var panels = []string{"records", "history", "backup", "settings", "daily", "learn", "review"}

// Errors of links.
var (
	ErrNoLink       = errors.New("fragment is not a link of this game")
	ErrRepeated     = errors.New("given more than once")
	ErrValue        = errors.New("not a value that it can have")
	ErrTileTooLarge = errors.New("a tile is too large for a board string")
)

// A LinkError names the parameter that is wrong.
type LinkError struct {
	Param string
	Err   error
}

func (e *LinkError) Error() string { return e.Param + ": " + e.Err.Error() }
func (e *LinkError) Unwrap() error { return e.Err }

// ParseLink reads a fragment, with or without its "#". The seed stands in for a
// missing one. The error is ErrNoLink or a *LinkError.
func ParseLink(fragment string, seed uint64) (Import, error) {
	return parseLink(fragment, seed, core.Size{})
}

func parseLink(fragment string, seed uint64, chosen core.Size) (Import, error) {
	params, err := splitLink(fragment)
	if err != nil {
		return Import{}, err
	}
	if len(params) == 0 {
		return Import{}, ErrNoLink
	}
	panel, opens := params["open"]
	panel = strings.ToLower(panel)
	if opens && !slices.Contains(panels, panel) {
		return Import{}, &LinkError{"open", ErrValue}
	}
	if opens && len(params) == 1 {
		return Import{Kind: Open, Panel: panel}, nil
	}
	imported, err := linked(params, seed, chosen)
	if err == nil {
		imported.Panel = panel
	}
	return imported, err
}

func linked(params map[string]string, seed uint64, chosen core.Size) (Import, error) {
	if payload, given := params["labels"]; given {
		return Import{Kind: Labels, Labels: payload}, nil
	}
	if code, given := params["game"]; given {
		return recordingLink(code)
	}
	if date, given := params["puzzle"]; given {
		return dayLink(Puzzle, "puzzle", date)
	}
	if date, given := params["daily"]; given {
		return dayLink(Daily, "daily", date)
	}
	return startLink(params, seed, chosen)
}

func recordingLink(code string) (Import, error) {
	game, err := core.ParseCode(span(code, alphanumerics+"-_")) // its checksum tells if that cut too much
	if err != nil {
		return Import{}, &LinkError{"game", err}
	}
	game.Seek(game.Len())
	return Import{Game: game, Kind: Recording}, nil
}

const secondsPerDay = 24 * 60 * 60

func dayLink(kind Kind, param, date string) (Import, error) {
	// What is not a date cannot survive being written again.
	digits, _ := strconv.ParseUint(strings.ReplaceAll(date, "-", ""), 10, 32)
	n := int(digits)
	day := int(time.Date(n/10000, time.Month(n/100%100), n%100, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
	if day < 0 || writeDate(day) != date {
		return Import{}, &LinkError{param, ErrValue}
	}
	return Import{Kind: kind, Day: day}, nil
}

// writeDate spares the download time.Format.
func writeDate(day int) string {
	year, month, date := time.Unix(int64(day)*secondsPerDay, 0).UTC().Date()
	digits := strconv.Itoa(1e8 + year%1e4*1e4 + int(month)*100 + date)
	return digits[1:5] + "-" + digits[5:7] + "-" + digits[7:]
}

func startLink(params map[string]string, seed uint64, chosen core.Size) (imported Import, err error) {
	if text, given := params["seed"]; given {
		seed, err = strconv.ParseUint(text, 10, 64)
		if err != nil {
			return Import{}, &LinkError{"seed", ErrValue}
		}
	}
	board := core.Board{Size: core.Default().Size}
	size, sized := params["size"]
	if sized {
		chosen, err = core.ParseSize(size)
		if err != nil {
			return Import{}, &LinkError{"size", err}
		}
		board.Size = chosen
	}
	cells, isPosition := params["board"]
	if isPosition {
		board, err = linkedBoard(cells, chosen, sized)
		if err != nil {
			return Import{}, &LinkError{"board", err}
		}
	}
	rules := core.Classic(board.Size)
	if text, given := params["fours"]; given {
		rules.FourPercent, err = strconv.Atoi(text)
		if err != nil || !rules.Valid() {
			return Import{}, &LinkError{"fours", ErrValue}
		}
	}
	if !isPosition {
		return Import{Game: core.New(rules, seed), Kind: Seeded}, nil
	}
	imported, err = startAt(rules, seed, core.Position{Board: board})
	if err != nil {
		return Import{}, &LinkError{"board", err}
	}
	return imported, nil
}

// linkedBoard reads a position that, if sized, must have the chosen size.
func linkedBoard(cells string, chosen core.Size, sized bool) (core.Board, error) {
	if sized && len(cells) == len("0x")+chosen.Area() {
		cells = strings.TrimPrefix(strings.ToLower(cells), "0x") // not a 4x4 number after all
	}
	board, _, err := readBoard(cells, chosen)
	if sized && (err == ErrShape || err == nil && board.Size != chosen) {
		return core.Board{}, core.ErrBoardLength
	}
	return board, err
}

// GameLink is the fragment, "#" included, for every move in the game's log.
func GameLink(g *core.Game) string { return "#game=" + g.Code() }

// PuzzleLink is the fragment, "#" included, for the puzzle of a day since 1970.
func PuzzleLink(day int) string { return "#puzzle=" + writeDate(day) }

// DailyLink is the fragment, "#" included, for the daily game of a day since 1970.
func DailyLink(day int) string { return "#daily=" + writeDate(day) }

// PositionLink is the fragment, "#" included, for a game from this board. It
// leaves out what ParseLink would assume. An empty board gives core.ErrStart.
func PositionLink(board core.Board, fourPercent int) (string, error) {
	cells := board.String()
	if board.Top() == 0 {
		return "", core.ErrStart
	}
	if board.Top() > core.MaxWrittenTile || strings.HasPrefix(cells, "0x") { // that would read as a number
		return "", ErrTileTooLarge
	}
	link := "#board=" + cells
	if board.Rows != board.Cols {
		link += "&size=" + board.Size.String()
	}
	if fourPercent != core.Classic(board.Size).FourPercent {
		link += "&fours=" + strconv.Itoa(fourPercent)
	}
	return link, nil
}
