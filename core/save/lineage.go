package save

import (
	"math"
	"slices"

	"game2048/core/internal/wire"
)

// A lineage holds the stamps of a state and of all the states that it was played
// on from. It tells an earlier state of a game from one that has parted ways,
// which the moves cannot once some were undone.
type lineage []run

// A run is the stamps that one tab gave to one game, with no other game saved between.
type run struct{ first, last Stamp }

func (l lineage) holds(s Stamp) bool {
	for _, r := range l {
		if r.first <= s && s <= r.last && s&tabMask == r.first&tabMask {
			return true
		}
	}
	return false
}

// with returns the lineage with one more run, or with a longer form of one that it has.
func (l lineage) with(added run) lineage {
	l = slices.Clone(l)
	for i, r := range l {
		if r.first == added.first {
			l[i].last = max(r.last, added.last)
			return l
		}
	}
	return append(l, added)
}

// runTo is the run that ends at a state's own stamp.
func (l lineage) runTo(s Stamp) run {
	for _, r := range l {
		if r.last == s {
			return r
		}
	}
	return run{s, s}
}

// appendTo writes each run's start apart from the game's id, which is the first one's start as a rule.
func (l lineage) appendTo(data []byte, id Stamp) []byte {
	data = wire.Append(data, uint64(len(l)))
	for _, r := range l {
		data = wire.Append(data, uint64(r.first^id), uint64(r.last-r.first)>>tabBits)
	}
	return data
}

func readLineage(in *wire.Reader, id Stamp) (l lineage) {
	for range in.Int(len(in.Rest) / 2) {
		first := Stamp(in.Uint(math.MaxInt64)) ^ id
		l = append(l, run{first, first + Stamp(in.Uint(maxMillis))<<tabBits})
	}
	return l
}
