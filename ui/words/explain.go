package words

import (
	"errors"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/save"
	"game2048/ui/coachlink"
	"game2048/ui/labels"
	"game2048/ui/phrase"
)

// causes gives the words for each error that a player can meet.
var causes = [...]struct {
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
	{save.ErrSpoiler, "It has the same tiles as a daily game that you have yet to finish. Play that first."},
	{labels.ErrDamaged, "The label set is damaged or cut short."},
	{exchange.ErrTooLarge, "The file is over the limit of 16 MB."},
	{exchange.ErrDamaged, "It is damaged or cut short."},
	{exchange.ErrVariant, "It was played by rules that this game does not have."},
	{exchange.ErrShape, "It could be boards of several shapes. Type it in rows, or add a size such as &size=3x4."},
	{exchange.ErrCell, "Each value must be a tile, such as 2, 4 or 8, or 0 for an empty cell."},
	{exchange.ErrTileTooLarge, "A tile is too large for a board string."},
	{exchange.ErrVerseStart, "A 2048verse replay starts from two new tiles and no score, and this game does not. Share its link instead."},
	{exchange.ErrVersePoints, "A 2048verse replay cannot count points ×10. Share the game’s link instead."},
	{coachlink.ErrUnreachable, "The coach could not be downloaded. It needs a connection once for each board size, and then works offline. If you are online, reload the page."},
	{coachlink.ErrDamaged, "The coach’s data arrived damaged. Your game is not affected."},
	{coachlink.ErrDied, "The coach stopped working. Your game is not affected."},
}

// Explain names what is wrong, and where.
func (w Words) Explain(err error) string {
	where := ""
	for outer := err; outer != nil; outer = errors.Unwrap(outer) {
		switch fault := outer.(type) {
		case *core.MoveError:
			where = w.Say("Move {} is wrong.", fault.Move)
		case *exchange.LinkError:
			if fault.Err == exchange.ErrRepeated {
				return w.Say("“{}” is given more than once.", fault.Param)
			}
			if fault.Err == exchange.ErrValue {
				return w.Say(allowed(fault.Param))
			}
		}
	}
	for _, cause := range causes {
		if errors.Is(err, cause.err) {
			return Sentences(where, w.Say(cause.words))
		}
	}
	return Sentences(where, w.Say("This is not a game, a position or a backup."))
}

// allowed says which values a link's parameter takes.
func allowed(param string) phrase.Phrase {
	switch param {
	case "seed":
		return "The seed must be a whole number from 0 to 18446744073709551615."
	case "fours":
		return "The chance of a 4 must be 0, 10, 50 or 90."
	case "open":
		return "There is no such panel."
	}
	return "The date must be written as 2027-01-02."
}
