package save

import (
	"bytes"
	"math"
	"slices"
	"time"

	"game2048/core"
	"game2048/core/internal/wire"
)

// A Help is a way of not playing alone.
type Help uint8

// The kinds of help.
const (
	Undo Help = iota
	Hint
	Autoplay
)

// Marks tell what help a game had.
type Marks struct{ Undo, Hint, Autoplay bool }

// A Result is the most that a game has reached. It is zero if no move counts.
type Result struct {
	Score uint64
	Top   core.Tile
	Moves int
	Won   bool
	Ended bool // the game has been over, or help has closed this result
}

func (r Result) join(other Result) Result {
	return Result{max(r.Score, other.Score), max(r.Top, other.Top), max(r.Moves, other.Moves), r.Won || other.Won, r.Ended || other.Ended}
}

// FirstSplit is the smallest tile whose arrival is timed: 32.
const FirstSplit core.Tile = 5

// A Split is how long it took to make a tile. Zero is not known.
type Split struct {
	Moves int
	Time  time.Duration
}

// Splits has one Split a tile, from FirstSplit up. It is shared, so never changed.
type Splits []Split

// At returns the split of a tile, or zero.
func (s Splits) At(tile core.Tile) Split {
	if tile < FirstSplit || int(tile-FirstSplit) >= len(s) {
		return Split{}
	}
	return s[tile-FirstSplit]
}

// join keeps the fewest moves and the least time for each tile.
func (s Splits) join(other Splits) Splits {
	if len(s) == 0 {
		return other
	}
	if len(other) == 0 || slices.Equal(s, other) {
		return s
	}
	best := make(Splits, max(len(s), len(other)))
	for i := range best {
		a, b := s.At(FirstSplit+core.Tile(i)), other.At(FirstSplit+core.Tile(i))
		best[i] = Split{int(leastKnown(int64(a.Moves), int64(b.Moves))), time.Duration(leastKnown(int64(a.Time), int64(b.Time)))}
	}
	return best
}

func leastKnown(a, b int64) int64 {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// Facts are what has happened to a game, in any tab and on any device. Nothing
// takes one back. Only games in a Ranked slot have results.
type Facts struct {
	Marks   Marks
	Started time.Time
	Unaided Result // up to the first help
	Own     Result // up to the first autoplay
	Splits  Splits // unaided
	OnceWon bool   // the goal tile was made, even if undone since
	OnTime  bool   // a daily game was won or over by the end of its day
}

// join is the union of two sets of facts. The zero Facts add nothing.
func (f Facts) join(other Facts) Facts {
	if f.Started.IsZero() || !other.Started.IsZero() && other.Started.Before(f.Started) {
		f.Started = other.Started
	}
	f.Marks = Marks{f.Marks.Undo || other.Marks.Undo, f.Marks.Hint || other.Marks.Hint, f.Marks.Autoplay || other.Marks.Autoplay}
	f.Unaided, f.Own, f.Splits = f.Unaided.join(other.Unaided), f.Own.join(other.Own), f.Splits.join(other.Splits)
	f.OnceWon, f.OnTime = f.OnceWon || other.OnceWon, f.OnTime || other.OnTime
	f.closeResults()
	return f
}

// closeResults ends the results that help has put a stop to.
func (f *Facts) closeResults() {
	f.Unaided.Ended = f.Unaided.Ended || f.Unaided.Moves > 0 && f.Marks != Marks{}
	f.Own.Ended = f.Own.Ended || f.Own.Moves > 0 && f.Marks.Autoplay
}

// cover reports whether other adds nothing to f.
func (f Facts) cover(other Facts) bool {
	return !f.Started.IsZero() && bytes.Equal(f.appendTo(nil), f.join(other).appendTo(nil))
}

// Bounds of what is read.
const (
	maxMillis = 1 << 43
	maxTile   = 63
)

func (f Facts) appendTo(data []byte) []byte {
	alike := f.Own == f.Unaided
	data = wire.Append(data, wire.Flags(f.Marks.Undo, f.Marks.Hint, f.Marks.Autoplay, f.OnceWon, f.OnTime, alike), uint64(max(f.Started.UnixMilli(), 0)))
	data = f.Unaided.appendTo(data)
	if !alike {
		data = f.Own.appendTo(data)
	}
	data = wire.Append(data, uint64(len(f.Splits)))
	for _, split := range f.Splits {
		data = wire.Append(data, uint64(split.Moves), millis(split.Time))
	}
	return data
}

func readFacts(in *wire.Reader) (f Facts) {
	var alike bool
	in.Flags(&f.Marks.Undo, &f.Marks.Hint, &f.Marks.Autoplay, &f.OnceWon, &f.OnTime, &alike)
	f.Started, f.Unaided = readTime(in), readResult(in)
	f.Own = f.Unaided
	if !alike {
		f.Own = readResult(in)
	}
	f.Splits = readSplits(in, nil)
	return f
}

func (r Result) appendTo(data []byte) []byte {
	return wire.Append(data, r.Score, uint64(r.Top), uint64(r.Moves), wire.Flags(r.Won, r.Ended))
}

func readResult(in *wire.Reader) Result {
	r := Result{Score: in.Uint(math.MaxInt64), Top: core.Tile(in.Int(maxTile)), Moves: in.Int(core.MaxMoves)}
	in.Flags(&r.Won, &r.Ended)
	return r
}

// readSplits adds to splits a count of them and then each.
func readSplits(in *wire.Reader, splits Splits) Splits {
	for range in.Int(maxTile - int(FirstSplit) - len(splits)) {
		splits = append(splits, Split{in.Int(core.MaxMoves), readDuration(in)})
	}
	return splits
}

func millis(d time.Duration) uint64 { return uint64(min(max(d.Milliseconds(), 0), maxMillis)) }

func readDuration(in *wire.Reader) time.Duration {
	return time.Duration(in.Uint(maxMillis)) * time.Millisecond
}

func readTime(in *wire.Reader) time.Time { return time.UnixMilli(int64(in.Uint(maxMillis))) }
