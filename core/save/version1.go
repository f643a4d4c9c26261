package save

import (
	"encoding/ascii85"
	"strings"

	"game2048/core"
	"game2048/core/internal/jsontext"
	"game2048/core/internal/wire"
)

// Version 1 values stay where they are and are read as they are, until a game is
// played or deleted, or a topic written. So opening them needs no room.

const version1GameKeys = "game/"

func isVersion1Key(key string) bool {
	kind, _, _ := strings.Cut(key, "/")
	return kind+"/" == version1GameKeys || kind == settingsTopic || kind == labelsTopic
}

func encodeVersion1(data []byte) string {
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	return string(text[:ascii85.Encode(text, data)])
}

func decodeVersion1(text string) ([]byte, bool) {
	data := make([]byte, len(text)+4*strings.Count(text, "z")+4) // a z stands for four zeros
	n, _, err := ascii85.Decode(data, []byte(text), true)
	return data[:n], err == nil
}

// readVersion1Entry gives a game the results that version 1 counted. It did not
// note where help began, so a game that had help has no unaided result. But
// before an undo from the end of an unaided game it kept a copy, as a deleted
// game of its own: that is keptResult.
func readVersion1Entry(in *wire.Reader, e *Entry) (deleted, keptResult bool) {
	const firstTimed core.Tile = 9
	in.Flags(&e.Marks.Undo, &e.Marks.Hint, &e.Marks.Autoplay, &e.OnceWon, &e.Continued, &e.Over, &deleted)
	e.Started, e.lineage = readTime(in), lineage{{e.Stamp, e.Stamp}}
	readStanding(in, e)
	splits := readSplits(in, make(Splits, firstTimed-FirstSplit))
	reached := Result{e.Score, e.Top, max(e.Moves, 1), e.OnceWon, e.Over || deleted}
	if e.OnceWon {
		reached.Top = max(e.Top, e.Rules.Goal)
	}
	if e.CountsForBest() && e.Logged > 0 {
		e.Own = reached
	}
	if e.Unassisted() && e.Logged > 0 {
		e.Unaided = reached
		if len(splits) > int(firstTimed-FirstSplit) {
			e.Splits = splits
		}
	}
	e.OnTime = e.Origin == Daily && (e.Over || e.OnceWon)
	return deleted, deleted && e.ID == e.Stamp
}

// foldKeptResults joins each of version 1's kept results to its game, which
// began in the same millisecond and so stands just before it.
func (c *catalog) foldKeptResults(results []*Entry) []*Entry {
	folded := results[:0]
	for _, e := range results {
		last := len(folded) - 1
		if last >= 0 && folded[last].Started.Equal(e.Started) && c.game(e.game()).states[0].keptResult {
			folded[last].Facts = folded[last].Facts.join(e.Facts)
		} else {
			folded = append(folded, e)
		}
	}
	return folded
}

// readVersion1Notes reads one label set, or all settings as a JSON object. Their time is their key's.
func readVersion1Notes(key string, data []byte) (notes, bool) {
	topic, stamp, _ := cutStamp(key)
	if topic == labelsTopic {
		return notes{stamp.String(): {string(data), stamp}}, true
	}
	settings, in := notes{}, jsontext.NewReader(data)
	for in.EnterObject(); in.NextMember(); {
		name := in.Name()
		settings[name] = note{in.Text(), stamp}
	}
	return settings, in.Done()
}
