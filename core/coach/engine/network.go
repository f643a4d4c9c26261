package engine

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/odds"
	"game2048/core/coach/packed"
)

// networkModel is the packed board, valued by a network.
type networkModel struct {
	*ntuple.Network
	features ntuple.Features
}

func (m *networkModel) slide(b packed.Board, to *moves[packed.Board]) {
	s := &to.slides
	m.Slides(b, s)
	to.keys[0], to.keys[1], to.keys[2], to.keys[3] = uint64(s[0]), uint64(s[1]), uint64(s[2]), uint64(s[3])
}

func (m *networkModel) empty(b packed.Board) uint64 { return uint64(m.Empty(b)) }

func (*networkModel) with(b packed.Board, place int, tile core.Tile) packed.Board {
	return b | packed.Board(tile)<<place
}

func (m *networkModel) risk(b packed.Board) float32 {
	if m.Target != 0 && b.Reaches(m.Target) {
		return 0
	}
	return m.Risk(b, &m.features)
}

// A networkAdviser searches with the networks of one frame.
type networkAdviser struct {
	frame    packed.Frame
	searches map[core.Tile]*search[packed.Board] // by their networks' targets
	curve    *odds.Curve                         // nil where there are networks for targets
}

func newNetworkAdviser(frame packed.Frame, networks []*ntuple.Network, known *table) *networkAdviser {
	a := &networkAdviser{frame: frame, searches: map[core.Tile]*search[packed.Board]{}, curve: odds.Fitted(&frame)}
	for _, network := range networks {
		a.searches[network.Target] = &search[packed.Board]{model: &networkModel{Network: network}, discount: 1, known: known}
	}
	a.searches[0].discount = ntuple.Discount
	return a
}

func (a *networkAdviser) values(p *position) [4]float32 {
	if a.curve == nil {
		return a.searches[0].rank(p.packed, smallEfforts[p.level], p.fourPercent)
	}
	return a.searches[0].rank(p.packed, efforts[p.level], p.fourPercent)
}

func (a *networkAdviser) chances(p *position, values [4]float32) (chances [4]float32, known bool) {
	prover := odds.Prover{Frame: &a.frame, Target: p.packedTarget()}
	switch search := a.searches[p.target]; {
	case prover.Hopeless(p.packed):
		return chances, true
	case search != nil:
		for d, risk := range search.rank(p.packed, smallEfforts[p.level], p.fourPercent) {
			chances[d] = 1 - risk
		}
	case a.curve != nil:
		situation := odds.Survey(p.board, p.target)
		for d, slid := range p.slides {
			if values[d] != coach.Illegal {
				evidence := situation.Weigh(&prover, slid, values[d])
				chances[d] = float32(a.curve.Chance(&evidence))
			}
		}
	default: // tiles that no game on this size can make
		return chances, false
	}
	for d, slid := range p.slides {
		if values[d] == coach.Illegal {
			chances[d] = 0
		} else {
			chances[d] = prover.Settle(slid, chances[d])
		}
	}
	return chances, true
}
