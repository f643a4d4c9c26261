package exchange

import (
	"slices"

	"game2048/core"
	"game2048/core/internal/jsontext"
)

// An export of andstatus/game2048 is a run of JSON objects. The first holds the
// final board. Each later one is a "ply", stamped with the whole seconds played:
// the player's move, the new tile that follows it, or a position to go on from.
const andstatusType = "org.andstatus.game2048:GameRecord:"

func readAndstatus(data []byte, seed uint64) (Import, error) {
	in := jsontext.NewReader(data)
	final, ok := andstatusPosition(find(in.Skip(), "finalBoard").Skip())
	if !ok {
		return Import{}, ErrDamaged
	}
	r := andstatusReader{recording: newRecording(final.Board.Size)}
	for !in.Done() {
		err := r.readPly(in.Skip())
		if err != nil {
			return Import{}, err
		}
	}
	// Its older versions count half the usual points, so a loaded score is
	// doubled unless the final one shows that they were counted in full.
	loaded := r.start.Score
	imported, err := r.play(seed)
	if err == nil && loaded > 0 && (imported.Game.Now().Score != final.Score || len(r.moves) == 0) {
		r.start.Score = 2 * loaded
		imported, err = r.play(seed)
	}
	if err == core.ErrStart || err == nil && imported.Game.Now().Board != final.Board {
		return Import{}, ErrDamaged
	}
	return imported, err
}

// andstatusPosition reads a square of exponents and its score.
func andstatusPosition(object []byte) (p core.Position, ok bool) {
	in, cells := find(object, "pieces"), 0
	for in.EnterArray(); in.NextElement() && cells <= core.MaxCells; cells++ {
		p.Board.Cells[cells%core.MaxCells] = core.Tile(min(in.Uint(), uint64(core.MaxStartTile)+1))
	}
	p.Board.Size, p.Score = squareOf(cells), find(object, "score").Uint()
	return p, !in.Failed() && p.Board.Valid()
}

type andstatusReader struct {
	*recording
	pending *move  // awaits its new tile
	seconds uint64 // at the last move
}

func (r *andstatusReader) readPly(ply []byte) error {
	name := find(ply, "ply").Text()
	direction := slices.IndexFunc(core.Directions[:], func(d core.Direction) bool { return d.String() == name })
	switch {
	case direction >= 0 && r.pending == nil:
		r.pending = &move{direction: core.Direction(direction), took: r.lap(ply)}
		return nil
	case name == "load":
		start, ok := andstatusPosition(find(firstChange(ply), "board").Skip())
		if !ok {
			return r.blame(ErrDamaged)
		}
		r.lap(ply)
		r.recording, r.pending = &recording{start: start}, nil
		return nil
	case name == "" || name == "place":
		return r.readSpawn(find(firstChange(ply), "first").Skip())
	}
	return r.blame(ErrDamaged)
}

func firstChange(ply []byte) []byte {
	in := find(ply, "moves")
	in.EnterArray()
	in.NextElement()
	return in.Skip()
}

// lap returns the time since it was last called.
func (r *andstatusReader) lap(ply []byte) core.Millis {
	in, last := find(ply, "seconds"), r.seconds
	r.seconds = in.Uint()
	if in.Failed() || r.seconds < last {
		return core.Untimed
	}
	return core.Millis(min(r.seconds-last, uint64(core.MaxTook))) * 1000
}

func (r *andstatusReader) readSpawn(placed []byte) error {
	x, y, piece := find(placed, "square", "x"), find(placed, "square", "y"), find(placed, "piece")
	spawn, m := r.spawnAt(y.Uint(), x.Uint(), piece.Uint()-1), r.pending
	switch {
	case x.Failed() || y.Failed() || m == nil && len(r.moves) > 0:
		return r.blame(ErrDamaged)
	case m == nil:
		return r.deal(spawn)
	}
	m.spawn, r.pending = spawn, nil
	return r.add(*m)
}
