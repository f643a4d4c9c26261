// Package engine answers the coach's questions.
//
// An answer depends on the question and the weights alone. Searches read
// no clock, and every product in them is rounded before it is added to anything,
// so that no processor fuses the two into a different result.
package engine

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/exact"
	"game2048/core/coach/packed"
)

// An Engine serves one goroutine. It keeps the weights of one size at a time.
type Engine struct {
	load        func(name string) ([]byte, error)
	byHeuristic search[core.Board]
	frame       packed.Frame
	adviser     adviser // for frame
}

// An adviser knows the boards of one frame. Its arrays go by the frame's directions.
type adviser interface {
	values(p *position) [4]float32
	chances(p *position, values [4]float32) (chances [4]float32, known bool)
}

// A position is one board of a question, as given and in its frame.
type position struct {
	level       coach.Level
	fourPercent int
	target      core.Tile
	board       core.Board
	packed      packed.Board
	slides      [4]packed.Board
}

// packedTarget is the target, halved as often as packing halved the top tile.
func (p *position) packedTarget() core.Tile { return p.target - (p.board.Top() - p.packed.Top()) }

// New returns an engine that calls load for a weights file, such as "3x4", when
// it needs it.
func New(load func(name string) ([]byte, error)) *Engine {
	return &Engine{load: load, byHeuristic: search[core.Board]{model: heuristicModel{}, discount: 1}}
}

// Answer returns advice for each board of the question, in order. It fails only
// with an error of load or of package weights.
func (e *Engine) Answer(q coach.Question) (answer []coach.Advice, err error) {
	answer = make([]coach.Advice, len(q.Boards))
	for i, board := range q.Boards {
		answer[i], err = e.advise(&position{level: q.Level, fourPercent: q.FourPercent, target: coach.Target(board, q.Goal), board: board})
		if err != nil {
			return nil, err
		}
	}
	return answer, nil
}

func (e *Engine) advise(p *position) (advice coach.Advice, err error) {
	frame, fits := packed.FrameOf(p.board.Size)
	if fits {
		p.packed, fits = frame.Pack(p.board)
	}
	if !fits {
		return coach.Advice{Values: e.byHeuristic.rank(p.board, heuristicEfforts[p.level], p.fourPercent)}, nil
	}
	if err := e.turnTo(frame); err != nil {
		return advice, err
	}
	frame.Slides(p.packed, &p.slides)
	values := e.adviser.values(p)
	var chances [4]float32
	known := p.level != coach.Glance && coach.Graded(core.Rules{Size: frame.Size, FourPercent: p.fourPercent})
	if known {
		chances, known = e.adviser.chances(p, values)
	}
	if known {
		advice.Target = p.target
	}
	for _, d := range core.Directions {
		turned := frame.Direction(p.board.Size, d)
		advice.Values[d], advice.Chances[d] = values[turned], chances[turned]
	}
	return advice, nil
}

// turnTo makes the adviser that of a frame.
func (e *Engine) turnTo(frame packed.Frame) error {
	if e.adviser != nil && e.frame == frame {
		return nil
	}
	e.frame, e.adviser = frame, nil
	if frame.Area() <= coach.MostCellsSolved {
		e.adviser = &solvingAdviser{frame, map[game]*exact.Table{}}
		return nil
	}
	file, err := e.load(frame.Size.String())
	if err != nil {
		return err
	}
	adviser, err := newNetworkAdviser(frame, file)
	if err == nil {
		e.adviser = adviser
	}
	return err
}
