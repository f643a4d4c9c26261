package engine

import (
	"game2048/core"
	"game2048/core/coach/ntuple"
	"game2048/core/coach/packed"
)

// networkModel is the packed 4x4 board, valued by the network.
type networkModel struct{ network *ntuple.Network }

func (networkModel) slides(b packed.Board) [4]packed.Board { return b.Slides() }
func (networkModel) empty(b packed.Board) uint64           { return uint64(b.Empty()) }
func (networkModel) key(b packed.Board) uint64             { return uint64(b) }
func (m networkModel) risk(b packed.Board) float32         { return m.network.Risk(b) }

func (networkModel) with(b packed.Board, place int, tile core.Tile) packed.Board {
	return b | packed.Board(tile)<<place
}
