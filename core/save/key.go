package save

import (
	"strings"

	"game2048/core"
)

// Prefix begins every key, since a whole origin shares one storage.
const Prefix = "game2048/"

// What each kind of key begins with, after Prefix.
const (
	dealKeys   = "deal/"   // a game that nobody has played
	playKeys   = "play/"   // a game with its moves
	resultKeys = "result/" // a game's facts without its moves
	bestKeys   = "best/"
	noteKeys   = "notes/"
	toldKeys   = "told/"
	fillerKeys = "filler/"
	journalKey = "journal"
)

// present is the value of a key that says it all.
const present = "1"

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

// A Ref names one stored state of a game. Load and Delete follow it to the state
// that has taken its place, so it never comes to mean another game.
type Ref struct {
	Slot
	ID    Stamp // the same for all states of a game; a Day for a daily game
	Stamp Stamp // when this state was saved; zero until then
}

// All matches every game.
func All(Ref) bool { return true }

// Holds matches the games of this slot.
func (s Slot) Holds(r Ref) bool { return r.Slot == s }

// A gameID is what all states of a game share.
type gameID struct {
	Slot
	ID Stamp
}

func (r Ref) game() gameID { return gameID{r.Slot, r.ID} }

func (id gameID) name() string { return id.Slot.String() + "/" + id.ID.String() }

// A stateKey is the key of a state, and what it spells.
type stateKey struct {
	Ref
	kind, key string
}

func newStateKey(kind string, ref Ref) stateKey {
	return stateKey{ref, kind, kind + ref.game().name() + "/" + ref.Stamp.String()}
}

// slotParser remembers the slots that it has read: thousands of keys share a few.
type slotParser map[string]Slot

// state reads "KIND/ORIGIN/RULES/ID/STAMP".
func (known slotParser) state(key string) (stateKey, bool) {
	kind := key[:strings.IndexByte(key, '/')+1]
	if kind != playKeys && kind != resultKeys && kind != dealKeys && kind != version1GameKeys {
		return stateKey{}, false
	}
	rest, stamp, stamped := cutStamp(key[len(kind):])
	slot, id, ok := known.cut(rest)
	return stateKey{Ref{slot, id, stamp}, kind, key}, ok && stamped && stamp != 0
}

// best reads "best/ORIGIN/RULES/SCORE".
func (known slotParser) best(key string) (slotScore, bool) {
	rest, isBest := strings.CutPrefix(key, bestKeys)
	slot, score, ok := known.cut(rest)
	return slotScore{slot, uint64(score)}, isBest && ok
}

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

// cutStamp takes the number off the end of a key.
func cutStamp(key string) (string, Stamp, bool) {
	slash := strings.LastIndexByte(key, '/')
	stamp, ok := parseStamp(key[slash+1:])
	return key[:max(slash, 0)], stamp, ok
}
