package review

import (
	"errors"

	"game2048/core"
	"game2048/core/internal/wire"
	"game2048/core/reason"
)

// The stored forms are rows of unsigned varints that begin with their version.
// A report can always be made again, so one of another version is not converted.
//
//	summary  version, accuracy, then faults and weight for each habit
//	report   summary, moves, story, then stages, faults and graph, each after its length
const version = 1

// ErrStored is the error of every decoder here.
var ErrStored = errors.New("stored review is damaged, or is not for this game or version")

// maxTile is above any tile of any game.
const maxTile = 63

// A codec writes or reads numbers, so that each form is spelled out once.
type codec struct {
	reading bool
	in      wire.Reader
	out     []byte
}

func reader(data []byte) *codec { return &codec{reading: true, in: wire.Reader{Rest: data}} }

func (c *codec) number(n *int, least, most int) {
	if c.reading {
		*n = least + c.in.Int(most-least)
	} else {
		c.out = wire.Append(c.out, uint64(*n-least))
	}
}

func (c *codec) small(n *uint8, most uint8) {
	wide := int(*n)
	c.number(&wide, 0, int(most))
	*n = uint8(wide)
}

func (c *codec) flags(flags ...*bool) {
	for _, flag := range flags {
		n := int(wire.Flags(*flag))
		c.number(&n, 0, 1)
		*flag = n == 1
	}
}

func (c *codec) tile(t *core.Tile)           { c.small((*uint8)(t), maxTile) }
func (c *codec) direction(d *core.Direction) { c.small((*uint8)(d), uint8(core.Left)) }
func (c *codec) percent(n *int)              { c.number(n, 0, 100) }

// length passes the length of a list.
func (c *codec) length(n, most int) int {
	c.number(&n, 0, most)
	return n
}

func (c *codec) version() {
	c.in.Failed = c.length(version, version) != version || c.in.Failed
}

// err is the outcome of reading.
func (c *codec) err() error {
	if c.in.Failed || len(c.in.Rest) > 0 {
		return ErrStored
	}
	return nil
}

func (s *Summary) code(c *codec) {
	c.version()
	c.percent(&s.Accuracy)
	for i := range s.Habits {
		c.number(&s.Habits[i].Faults, 0, maxFaults)
		c.number(&s.Habits[i].Weight, 0, 1<<20)
	}
}

func (r *Report) code(c *codec) {
	r.Summary.code(c)
	c.number(&r.Moves, 1, core.MaxMoves)
	last := r.Moves - 1

	c.number(&r.Story.Turn, NoTurn, last)
	c.flags(&r.Story.ForGood, &r.Story.Lost)
	c.tile(&r.Story.Fall.Target)
	c.number(&r.Story.Fall.From, 0, last)
	c.percent(&r.Story.Fall.Chance)
	c.percent(&r.Story.Fall.Luck)

	for i := range c.length(len(r.Stages), r.Moves) {
		if c.in.Failed {
			return
		}
		if c.reading {
			r.Stages = append(r.Stages, Stage{})
		}
		c.tile(&r.Stages[i].Target)
		c.number(&r.Stages[i].Moves, 1, r.Moves)
		c.percent(&r.Stages[i].Accuracy)
	}
	for i := range c.length(len(r.Faults), maxFaults) {
		if c.reading {
			r.Faults = append(r.Faults, Fault{})
		}
		r.Faults[i].code(c, last)
	}
	for i := range c.length(len(r.Graph), graphPoints) {
		if c.reading {
			r.Graph = append(r.Graph, 0)
		}
		c.small(&r.Graph[i], NoChance)
	}
}

func (f *Fault) code(c *codec, lastMove int) {
	c.number(&f.Move, 0, lastMove)
	c.direction(&f.Played)
	c.direction(&f.Better)
	c.small((*uint8)(&f.Right), allAnswers)
	c.small((*uint8)(&f.Grade), uint8(Blunder))
	c.small((*uint8)(&f.Kind), reason.Kinds-1)
	c.tile(&f.Target)
	c.percent(&f.Chance)
	c.percent(&f.BetterChance)
	c.flags(&f.Key)
}

// Encode returns the summary as about 16 bytes.
func (s Summary) Encode() []byte {
	var c codec
	s.code(&c)
	return c.out
}

// DecodeSummary reads what Summary.Encode wrote.
func DecodeSummary(data []byte) (s Summary, err error) {
	c := reader(data)
	s.code(c)
	return s, c.err()
}

// Encode returns the report as under 2 KB.
func (r *Report) Encode() []byte {
	var c codec
	r.code(&c)
	return c.out
}

// DecodeReport reads what Report.Encode wrote, and refuses it unless it fits the game's log as that is now.
func DecodeReport(data []byte, game *core.Game) (*Report, error) {
	r, c := new(Report), reader(data)
	r.code(c)
	if c.err() != nil || r.Moves != game.Len() {
		return nil, ErrStored
	}
	for _, f := range r.Faults {
		if f.Played != game.Direction(f.Move) {
			return nil, ErrStored
		}
	}
	return r, nil
}
