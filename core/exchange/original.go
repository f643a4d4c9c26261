package exchange

import (
	"game2048/core"
	"game2048/core/internal/jsontext"
)

// readOriginal reads the "gameState" that gabrielecirulli/2048 keeps in
// localStorage. Its cells come column by column.
func readOriginal(data []byte, seed uint64) (Import, error) {
	whole, size, score := find(data), find(data, "grid", "size"), find(data, "score")
	whole.Skip()
	side := int(min(size.Uint(), core.MaxSide+1))
	start := core.Position{Board: core.Board{Size: core.Size{Rows: side, Cols: side}}, Score: score.Uint()}
	if !whole.Done() || size.Failed() || score.Failed() {
		return Import{}, ErrDamaged
	}
	if !start.Board.Valid() {
		return Import{}, core.ErrSize
	}
	in, x := find(data, "grid", "cells"), 0
	for in.EnterArray(); in.NextElement(); x++ {
		y := 0
		for in.EnterArray(); in.NextElement(); y++ {
			empty := in.Peek() == jsontext.Null
			tile := tileOf(find(in.Skip(), "value").Uint())
			if x >= side || y >= side || empty != (tile == 0) {
				return Import{}, ErrDamaged
			}
			start.Board.Cells[y*side+x] = tile
		}
		if y != side {
			return Import{}, ErrDamaged
		}
	}
	if x != side {
		return Import{}, ErrDamaged
	}
	return startAt(core.Classic(start.Board.Size), seed, start)
}
