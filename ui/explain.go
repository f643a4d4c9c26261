package ui

import (
	"errors"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/save"
	"game2048/ui/phrase"
)

var errLabels = errors.New("label set is damaged")

// causes gives the words for each error that a player can meet.
var causes = []struct {
	err   error
	words phrase.Phrase
}{
	{core.ErrSize, "The size must be rows x columns, each from 2 to 8, as in 3x4."},
	{core.ErrBoardLength, "The board string does not fill the board. It needs one character a cell and, unless it is square, a size such as &size=3x4."},
	{core.ErrBoardDigit, "A board string may hold only 0-9 and a-z."},
	{core.ErrStart, "The position is empty, or out of range."},
	{core.ErrRules, "The rules are out of range."},
	{core.ErrCode, "The game code is damaged or cut short."},
	{core.ErrNewer, "It comes from a newer version of the game. Reload to update."},
	{core.ErrBlocked, "No tile can slide that way."},
	{core.ErrOver, "The game was already over."},
	{core.ErrSpawn, "The new tile is not a 2 or a 4 on an empty cell."},
	{core.ErrTooLong, "A game holds at most 1,000,000 moves."},
	{save.ErrDamaged, "The backup is damaged."},
	{errLabels, "The label set is damaged or cut short."},
	{exchange.ErrTooLarge, "The file is over the limit of 16 MB."},
	{exchange.ErrJSON, "The JSON is damaged or cut short."},
	{exchange.ErrOriginal, "The original game’s save has a wrong grid, tile or score."},
	{exchange.ErrSeed, "The seed must be a whole number from 0 to 18446744073709551615."},
	{exchange.ErrFours, "The chance of a 4 must be 0, 10, 50 or 90."},
	{exchange.ErrTileTooLarge, "A tile is too large for a board string."},
	{exchange.ErrVerseDigit, "The replay holds a character outside its alphabet."},
	{exchange.ErrVerseCut, "The replay is cut short."},
	{exchange.ErrVerseStart, "A 2048verse replay starts from two new tiles and no score, and this game does not. Share its link instead."},
	{exchange.ErrVersePoints, "A 2048verse replay cannot count points ×10. Share the game’s link instead."},
}

// explain names what is wrong, and where.
func (a *App) explain(err error) (text string) {
	if link, ok := errors.AsType[*exchange.LinkError](err); ok && errors.Is(err, exchange.ErrRepeated) {
		return a.say("“%s” is given more than once.", link.Param)
	}
	if move, ok := errors.AsType[*core.MoveError](err); ok {
		text = a.say("Move %d is wrong.", move.Move) + " "
	}
	for _, cause := range causes {
		if errors.Is(err, cause.err) {
			return text + a.say(cause.words)
		}
	}
	return text + a.say("This is not a game, a position or a backup.")
}
