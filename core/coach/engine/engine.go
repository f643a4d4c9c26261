// Package engine answers the coach's questions with an expectimax search.
//
// An answer depends on the question and the weights alone. Searches are limited
// by nodes, and every product is rounded before it is added to anything, so that
// no processor fuses the two into a different result.
package engine

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

// An Engine serves one goroutine. Engines may share a network.
type Engine struct {
	byNetwork   search[packed.Board]
	byHeuristic search[core.Board]
}

// New returns an engine that values 4x4 boards with this network.
func New(network *ntuple.Network) *Engine {
	return &Engine{
		byNetwork:   search[packed.Board]{model: networkModel{network}},
		byHeuristic: search[core.Board]{model: heuristicModel{}},
	}
}

// Answer returns advice for each board of the question, in order.
func (e *Engine) Answer(q coach.Question) []coach.Advice {
	answer := make([]coach.Advice, len(q.Boards))
	for i, board := range q.Boards {
		if b, fits := packed.From(board); fits {
			answer[i] = e.byNetwork.advise(b, efforts[q.Level], q.FourPercent)
			answer[i].Target = coach.Target(board, q.Goal)
			for d, risk := range answer[i].Values {
				answer[i].Chances[d] = max(1-risk, 0)
			}
		} else {
			answer[i] = e.byHeuristic.advise(board, efforts[q.Level], q.FourPercent)
		}
	}
	return answer
}
