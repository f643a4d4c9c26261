package save

import (
	"math"

	"game2048/core"
	"game2048/core/internal/wire"
)

// A state is one stored value of a game: a deal, its moves at some time, or
// only its facts. Its key decides its value, on every device.
type state struct {
	stateKey
	entry      *Entry // nil until read
	size       int
	listing    int // the last that found its key
	resultOnly bool
	keptResult bool       // see readVersion1Entry
	moves      *core.Game // replayed only to be compared with another state's; never changed
}

// newState makes the state that a record is in, and its value.
func newState(r *Record) (*state, string) {
	kind := playKeys
	if r.Untouched() {
		kind = dealKeys
	}
	entry := r.Entry
	data := entry.lineage.appendTo(entry.Facts.appendTo(nil), entry.ID)
	data = wire.Append(data, wire.Flags(r.Continued, r.Over), millis(r.Played), r.Score, uint64(r.Top), uint64(r.Moves), uint64(r.Logged))
	s := &state{stateKey: newStateKey(kind, r.Ref), entry: &entry}
	return s, s.seal(r.Game.Append(data))
}

// result makes the state that is left of s without its moves, and its value.
func (s *state) result() (*state, string) {
	entry := Entry{Ref: s.Ref, Facts: s.entry.Facts, lineage: s.entry.lineage}
	result := &state{stateKey: newStateKey(resultKeys, s.Ref), entry: &entry, resultOnly: true}
	return result, result.seal(entry.lineage.appendTo(entry.Facts.appendTo(nil), entry.ID))
}

func (s *state) seal(data []byte) string {
	value := seal(s.key, data)
	s.size = size(s.key, value)
	return value
}

// decode checks a whole value's checksum and reads its entry. It returns the game's binary form.
func (s *state) decode(value string) ([]byte, error) {
	data, err := unseal(s.key, value)
	if err != nil {
		return nil, err
	}
	in, e := &wire.Reader{Rest: data}, &Entry{Ref: s.Ref}
	if s.kind == version1GameKeys {
		s.resultOnly, s.keptResult = readVersion1Entry(in, e)
	} else {
		s.resultOnly = s.kind == resultKeys
		e.Facts, e.lineage = readFacts(in), readLineage(in, s.ID)
		if !s.resultOnly {
			in.Flags(&e.Continued, &e.Over)
			readStanding(in, e)
		}
	}
	if in.Failed || s.kind == dealKeys && !e.Untouched() {
		return nil, ErrDamaged
	}
	s.entry, s.size = e, size(s.key, value)
	return in.Rest, nil
}

func readStanding(in *wire.Reader, e *Entry) {
	e.Played, e.Score, e.Top = readDuration(in), in.Uint(math.MaxInt64), core.Tile(in.Int(maxTile))
	e.Moves, e.Logged = in.Int(core.MaxMoves), in.Int(core.MaxMoves)
}

// replay decodes the game in a value, checking every move.
func (s *state) replay(value string) (*core.Game, error) {
	data, err := s.decode(value)
	if err != nil {
		return nil, err
	}
	game, err := core.Decode(data)
	if err != nil || game.Rules() != s.Rules {
		return nil, ErrDamaged
	}
	return game, nil
}

// blank reports whether a state that has been read is a deal that nobody has played.
func (s *state) blank() bool { return !s.resultOnly && s.entry.Untouched() }

// leadsFrom reports whether s is the state with this stamp or was played on from
// it. A received game is never played, so its states simply follow each other.
func (s *state) leadsFrom(earlier Stamp) bool {
	return earlier == s.Stamp || earlier < s.Stamp && (s.Origin == Received || s.entry.lineage.holds(earlier))
}
