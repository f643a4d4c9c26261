package engine

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/exact"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

// A solvingAdviser solves the games of a tiny frame as it is asked about them.
type solvingAdviser struct {
	frame  packed.Frame
	tables map[game]*exact.Table
}

// A game is a chance of a 4 and a target, or 0 for lasting.
type game struct {
	fourPercent int
	target      core.Tile
}

func (a *solvingAdviser) table(g game, aim exact.Aim) *exact.Table {
	if a.tables[g] == nil {
		a.tables[g] = exact.New(a.frame, g.fourPercent, aim)
	}
	return a.tables[g]
}

func (a *solvingAdviser) values(p *position) (values [4]float32) {
	table := a.table(game{p.fourPercent, 0}, exact.Life(ntuple.Discount))
	for d, slid := range p.slides {
		values[d] = coach.Illegal
		if slid != p.packed {
			values[d] = 1 - table.Value(slid)
		}
	}
	return values
}

func (a *solvingAdviser) chances(p *position, _ [4]float32) (chances [4]float32, known bool) {
	if p.packedTarget() > packed.MaxTile {
		return chances, false
	}
	table := a.table(game{p.fourPercent, p.packedTarget()}, exact.Tile(p.packedTarget()))
	for d, slid := range p.slides {
		if slid != p.packed {
			chances[d] = table.Value(slid)
		}
	}
	return chances, true
}
