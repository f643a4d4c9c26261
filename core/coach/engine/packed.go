package engine

import (
	"game2048/core"
	"game2048/core/coach/neural"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

// packedModel is all of a model of the packed board but its risk.
type packedModel struct{ frame packed.Frame }

func (m *packedModel) slide(b packed.Board, to *moves[packed.Board]) {
	s := &to.slides
	m.frame.Slides(b, s)
	to.keys[0], to.keys[1], to.keys[2], to.keys[3] = uint64(s[0]), uint64(s[1]), uint64(s[2]), uint64(s[3])
}

func (m *packedModel) empty(b packed.Board) uint64 { return uint64(m.frame.Empty(b)) }

func (*packedModel) with(b packed.Board, place int, tile core.Tile) packed.Board {
	return b | packed.Board(tile)<<place
}

type tupleModel struct {
	packedModel
	network  *ntuple.Network
	features ntuple.Features
}

func (m *tupleModel) risk(b packed.Board) float32 {
	if target := m.network.Target; target != 0 && b.Reaches(target) {
		return 0
	}
	return m.network.Risk(b, &m.features)
}

type neuralModel struct {
	packedModel
	network *neural.Network
}

func (m *neuralModel) risk(b packed.Board) float32 { return m.network.Risk(b) }
