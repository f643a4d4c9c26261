package save

import (
	"time"

	"game2048/core"
)

// An Entry is all that lists need of a game, without its moves: its Facts, and
// how it stands at its cursor.
type Entry struct {
	Ref
	Facts
	Continued bool          // the player chose to play past the goal
	Played    time.Duration // active play only
	Over      bool
	Score     uint64
	Top       core.Tile
	Moves     int
	Logged    int // moves, undone ones included

	lineage lineage
	forked  bool // another line of the same game is listed too
}

// Name tells a game in a list from every other, and stays the same while it is
// played, deleted and brought back. It is made of letters, digits and hyphens.
// Only while a game is listed twice, as two lines that parted ways, does a move change it.
func (e *Entry) Name() string {
	name := string(e.Origin) + "-" + e.ID.String()
	if e.forked {
		name += "-" + e.Stamp.String()
	}
	return name
}

// StandsWon reports whether the goal tile is on the board at the cursor.
func (e *Entry) StandsWon() bool { return e.Top >= e.Rules.Goal }

// Unassisted reports whether the game can still add to its unaided result.
func (e *Entry) Unassisted() bool { return e.Ranked() && e.Marks == Marks{} }

// CountsForBest reports whether the score is the player's own: undo and hints count, autoplay does not.
func (e *Entry) CountsForBest() bool { return e.Ranked() && !e.Marks.Autoplay }

// Untouched reports whether this is a dealt game that nobody has played.
func (e *Entry) Untouched() bool { return e.Ranked() && e.Logged == 0 }

// A Record is a game and its Entry. The owner plays on Game and sets Continued
// and Played; Help and Save bring the rest up to date.
type Record struct {
	Entry
	Game *core.Game
}

// NewRecord wraps a game that is not stored yet.
func NewRecord(game *core.Game, origin Origin, now time.Time) *Record {
	r := &Record{Game: game}
	r.Slot, r.Started = Slot{origin, game.Rules()}, now.Truncate(time.Millisecond)
	r.Continued = game.Start().Board.Top() >= game.Rules().Goal || origin == Received
	r.summarise()
	return r
}

// Help is called just before an undo, a hint or a move of autoplay. It closes
// the unaided result at what the game has reached; autoplay closes Own as well.
func (r *Record) Help(kind Help) {
	r.summarise()
	r.Facts = r.Facts.join(Facts{Marks: Marks{kind == Undo, kind == Hint, kind == Autoplay}})
}

// summarise brings the entry up to date with the game.
func (r *Record) summarise() {
	now := r.Game.Now()
	r.Score, r.Top, r.Moves, r.Logged, r.Over = now.Score, now.Board.Top(), r.Game.Cursor(), r.Game.Len(), r.Game.Over()
	r.OnceWon = r.OnceWon || r.StandsWon()
	if r.Moves == 0 || r.Origin == Daily && r.Unaided.Ended { // a day has one attempt
		return
	}
	reached := Result{r.Score, r.Top, r.Moves, r.StandsWon(), r.Over}
	if r.Unassisted() {
		r.Splits, r.Unaided = r.Splits.join(r.newSplits()), r.Unaided.join(reached)
	}
	if r.CountsForBest() {
		r.Own = r.Own.join(reached)
	}
}

// newSplits times the tiles that the unaided result does not hold yet.
func (r *Record) newSplits() Splits {
	first := max(r.Unaided.Top+1, FirstSplit)
	if r.Top < first {
		return nil
	}
	splits := make(Splits, first-FirstSplit)
	for tile := first; tile <= r.Top; tile++ {
		split := Split{r.Game.Reached(tile), r.Played.Truncate(time.Millisecond)}
		if elapsed, known := r.Game.Elapsed(split.Moves); known {
			split.Time = time.Duration(elapsed) * time.Millisecond
		}
		splits = append(splits, split)
	}
	return splits
}
