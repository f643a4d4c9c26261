package save

import (
	"math"
	"strings"
	"time"

	"game2048/core"
	"game2048/core/internal/wire"
)

// Origin tells where a game came from.
type Origin string

// The origins, as keys spell them.
const (
	Own      Origin = "own"
	Daily    Origin = "daily"
	Practice Origin = "practice" // begun from a chosen position
	Received Origin = "received" // someone's moves, from a link or a file
)

// A Slot is a rule set with its own game in progress and its own records.
type Slot struct {
	Origin Origin
	Rules  core.Rules
}

func (s Slot) String() string { return string(s.Origin) + "/" + s.Rules.String() }

// Ranked reports whether games in this slot can set records.
func (s Slot) Ranked() bool { return s.Origin == Own || s.Origin == Daily }

// A Ref names one stored state of a game. It is all in the key.
type Ref struct {
	Slot
	ID    Stamp // the same for all states of a game; a Day for a daily game
	Stamp Stamp
}

func (r Ref) key() string {
	return gameKeys + r.Slot.String() + "/" + r.ID.String() + "/" + r.Stamp.String()
}

// Marks tell what help a game had.
type Marks struct{ Undo, Hint, Autoplay bool }

// FirstMilestone is the smallest tile whose arrival is timed: 512.
const FirstMilestone core.Tile = 9

// A Milestone is how long it took to make a tile.
type Milestone struct {
	Moves  int
	Played time.Duration
}

// An Entry is all that lists and statistics need of a game, without its moves.
type Entry struct {
	Ref
	Marks      Marks
	Won        bool // the goal tile was made, even if undone since
	Continued  bool // the player chose to play past the goal
	Over       bool
	Deleted    bool // the moves are gone and only the result stays
	Started    time.Time
	Played     time.Duration // active play only
	Score      uint64
	Top        core.Tile
	Moves      int
	Logged     int         // moves, undone ones included
	Milestones []Milestone // one a tile, from FirstMilestone up
}

// Unassisted reports whether the game counts in the records.
func (e *Entry) Unassisted() bool { return e.Ranked() && e.Marks == Marks{} }

// CountsForBest reports whether the score is the player's own: undo and hints count, autoplay does not.
func (e *Entry) CountsForBest() bool { return e.Ranked() && !e.Marks.Autoplay }

// Untouched reports whether this is a dealt game that nobody has played.
func (e *Entry) Untouched() bool { return e.Ranked() && e.Logged == 0 }

// A Record is a game and its Entry.
type Record struct {
	Entry
	Game *core.Game
}

// NewRecord wraps a game that is not stored yet.
func NewRecord(game *core.Game, origin Origin, now time.Time) *Record {
	return &Record{Game: game, Entry: Entry{
		Ref:       Ref{Slot: Slot{origin, game.Rules()}},
		Started:   now.Truncate(time.Millisecond),
		Continued: game.Start().Board.Top() >= game.Rules().Goal || origin == Received,
	}}
}

// summarise brings the entry up to date with the game.
func (r *Record) summarise() {
	now := r.Game.Now()
	r.Score, r.Top, r.Moves, r.Logged = now.Score, now.Board.Top(), r.Game.Cursor(), r.Game.Len()
	r.Over, r.Won = r.Game.Over(), r.Won || r.Game.Won()
	for r.Unassisted() && int(r.Top) >= int(FirstMilestone)+len(r.Milestones) {
		r.Milestones = append(r.Milestones, Milestone{r.Moves, r.Played})
	}
}

// encode writes the entry, then the game unless it is deleted.
func (r *Record) encode() string {
	data := wire.Append(nil,
		wire.Flags(r.Marks.Undo, r.Marks.Hint, r.Marks.Autoplay, r.Won, r.Continued, r.Over, r.Deleted),
		uint64(max(r.Started.UnixMilli(), 0)), uint64(r.Played.Milliseconds()),
		r.Score, uint64(r.Top), uint64(r.Moves), uint64(r.Logged), uint64(len(r.Milestones)))
	for _, m := range r.Milestones {
		data = wire.Append(data, uint64(m.Moves), uint64(m.Played.Milliseconds()))
	}
	if !r.Deleted {
		data = r.Game.Append(data)
	}
	return seal(data)
}

// decodeEntry checks a whole value's checksum and reads its entry. It also
// returns the game's binary form.
func decodeEntry(ref Ref, value string) (Entry, []byte, error) {
	data, err := unseal(value)
	if err != nil {
		return Entry{}, nil, err
	}
	const maxMillis, maxTile = 1 << 43, 63
	e, in := Entry{Ref: ref}, wire.Reader{Rest: data}
	duration := func() time.Duration { return time.Duration(in.Uint(maxMillis)) * time.Millisecond }
	in.Flags(&e.Marks.Undo, &e.Marks.Hint, &e.Marks.Autoplay, &e.Won, &e.Continued, &e.Over, &e.Deleted)
	e.Started, e.Played = time.UnixMilli(int64(in.Uint(maxMillis))), duration()
	e.Score, e.Top = in.Uint(math.MaxUint64), core.Tile(in.Int(maxTile))
	e.Moves, e.Logged = in.Int(core.MaxMoves), in.Int(core.MaxMoves)
	for range in.Int(maxTile - int(FirstMilestone)) {
		e.Milestones = append(e.Milestones, Milestone{in.Int(core.MaxMoves), duration()})
	}
	if in.Failed {
		return Entry{}, nil, ErrDamaged
	}
	return e, in.Rest, nil
}

// decodeRecord also replays the game, checking every move.
func decodeRecord(ref Ref, value string) (*Record, error) {
	entry, data, err := decodeEntry(ref, value)
	if err != nil || entry.Deleted {
		return &Record{Entry: entry}, err
	}
	game, err := core.Decode(data)
	if err != nil || game.Rules() != ref.Rules {
		return nil, ErrDamaged
	}
	return &Record{entry, game}, nil
}

// slotParser remembers the slots that it has read: thousands of keys share a few.
type slotParser map[string]Slot

// cut splits "ORIGIN/RULES/NUMBER" into its slot and its last field.
func (known slotParser) cut(text string) (Slot, Stamp, bool) {
	text, number, ok := cutStamp(text)
	slot, seen := known[text]
	if !seen {
		origin, rulesText, _ := strings.Cut(text, "/")
		rules, err := core.ParseRules(rulesText)
		slot = Slot{Origin(origin), rules}
		if err != nil || !slot.Ranked() && slot.Origin != Practice && slot.Origin != Received {
			return Slot{}, 0, false
		}
		known[text] = slot
	}
	return slot, number, ok
}

// ref reads a game's key.
func (known slotParser) ref(key string) (Ref, bool) {
	rest, isGame := strings.CutPrefix(key, gameKeys)
	rest, stamp, stamped := cutStamp(rest)
	if !isGame || !stamped {
		return Ref{}, false
	}
	slot, id, ok := known.cut(rest)
	return Ref{slot, id, stamp}, ok
}

// cutStamp takes the number off the end of a key.
func cutStamp(key string) (string, Stamp, bool) {
	slash := strings.LastIndexByte(key, '/')
	stamp, ok := parseStamp(key[slash+1:])
	return key[:max(slash, 0)], stamp, ok
}
