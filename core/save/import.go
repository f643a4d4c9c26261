package save

import (
	"hash/fnv"

	"game2048/core"
)

// Import returns the record to Save for a Received game or a Practice position
// from a link or a file. If the same start and moves are stored already, it takes
// their place, and keeps their times if it has fewer itself.
func (l *Library) Import(game *core.Game, origin Origin) *Record {
	l.Refresh()
	r, id := NewRecord(game, origin, l.clock.now()), fingerprint(game)
	for e := range l.Entries(r.Slot.Holds) {
		if e.Logged != r.Logged {
			continue
		}
		stored, err := l.Load(e.Ref)
		if err != nil || fingerprint(stored.Game) != id {
			continue
		}
		if timeKnown(stored.Game) <= timeKnown(game) {
			stored.Game = game
		}
		stored.Game.Seek(game.Cursor())
		return stored
	}
	if origin == Received {
		r.ID = id // so that tabs and devices that cannot see each other agree
	}
	return r
}

func timeKnown(game *core.Game) core.Millis {
	elapsed, _ := game.Elapsed(game.Len())
	return elapsed
}

// fingerprint tells games apart by their start, their whole log and its end. The
// seed plays no part, since a recording is given a new one each time it is read.
func fingerprint(game *core.Game) Stamp {
	var data []byte
	for _, p := range []core.Position{game.Start(), game.At(game.Len())} {
		data = append(data, p.Board.String()+Stamp(p.Score).String()+"/"...)
	}
	for n := range game.Len() {
		data = append(data, byte(game.Direction(n)))
	}
	hash := fnv.New64a()
	hash.Write(data)
	return Stamp(hash.Sum64())&maxStamp | 1
}
