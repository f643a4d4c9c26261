package core

import (
	"math/bits"
	"slices"

	"game2048/core/internal/wire"
)

// A Spawn is a new tile and its cell.
type Spawn struct {
	Cell uint8
	Tile Tile
}

// Draw picks the nth new tile of the game with this seed: a uniform empty
// cell, holding a 4 in fourPercent cases of 100. It is a pure function, so undo
// cannot reroll it, and every save and link depends on it never changing.
// The board must have an empty cell.
func (b *Board) Draw(seed uint64, n, fourPercent int) Spawn {
	var free vacancies
	free.find(b)
	return free.draw(seed, n, fourPercent)
}

// MeanOverSpawns is the mean of value over the tiles that can appear on a board that has just slid.
func (b Board) MeanOverSpawns(fourPercent int, value func(*Board) float64) float64 {
	var sum float64
	empty := 0
	for cell, tile := range b.Tiles() {
		if tile != 0 {
			continue
		}
		empty++
		for i, percent := range [...]int{100 - fourPercent, fourPercent} {
			if percent > 0 {
				b.Cells[cell] = Tile(i + 1)
				sum += float64(percent) * value(&b)
			}
		}
		b.Cells[cell] = 0
	}
	return sum / float64(100*empty)
}

// vacancies are the empty cells of a board, in order.
type vacancies struct {
	cells [MaxCells]uint8
	count int
}

func (v *vacancies) find(b *Board) {
	count := 0
	for cell, tile := range b.Tiles() {
		v.cells[count] = uint8(cell) // kept only if empty: this is faster than a branch
		if tile == 0 {
			count++
		}
	}
	v.count = count
}

func (v *vacancies) draw(seed uint64, n, fourPercent int) Spawn {
	random := mix(mix(seed) + uint64(n)*golden)
	spawn := Spawn{Cell: v.cells[(random>>32)*uint64(v.count)>>32], Tile: 1}
	if uint64(uint32(random))*100>>32 < uint64(fourPercent) {
		spawn.Tile = 2
	}
	return spawn
}

// width is the size of a spawn in wire.Bits: a bit that is set for a 4, then the
// cell's rank among the vacancies.
func (v *vacancies) width() int { return 1 + bits.Len(uint(v.count-1)) }

// write appends a spawn, which must be on a vacancy.
func (v *vacancies) write(log *wire.Bits, spawn Spawn) {
	rank := slices.Index(v.cells[:v.count], spawn.Cell)
	log.Add(uint64(rank)<<1|uint64(spawn.Tile-1), v.width())
}

// read returns the spawn at this bit, or one without a tile if it names no vacancy.
func (v *vacancies) read(log *wire.Bits, bit int) Spawn {
	code := int(log.At(bit, v.width()))
	if code>>1 >= v.count {
		return Spawn{}
	}
	return Spawn{Cell: v.cells[code>>1], Tile: Tile(code&1 + 1)}
}

const golden = 0x9e3779b97f4a7c15

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x += golden
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
