package engine

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/neural"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/odds"
	"game2048/core/coach/packed"
)

// A networkAdviser searches with the networks of one frame.
type networkAdviser struct {
	frame    packed.Frame
	searches map[core.Tile]*search[packed.Board] // by their networks' targets
	curve    *odds.Curve                         // nil where there are networks for targets
}

// newNetworkAdviser reads the weights file of a frame.
func newNetworkAdviser(frame packed.Frame, file []byte) (*networkAdviser, error) {
	a := &networkAdviser{frame: frame, searches: map[core.Tile]*search[packed.Board]{}, curve: odds.Fitted(&frame)}
	if frame == neural.Frame {
		network, err := neural.Decode(file)
		a.searches[0] = &search[packed.Board]{model: &neuralModel{packedModel{frame}, network}, discount: neural.Discount}
		return a, err
	}
	networks, err := ntuple.Decode(frame, file)
	for _, network := range networks {
		s := &search[packed.Board]{model: &tupleModel{packedModel: packedModel{frame}, network: network}, discount: 1}
		if network.Target == 0 {
			s.discount = ntuple.Discount
		}
		a.searches[network.Target] = s
	}
	return a, err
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
				evidence := situation.Weigh(prover.Peril(slid), values[d])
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
			chances[d] = prover.Settle(slid, chances[d], values[d])
		}
	}
	return chances, true
}
