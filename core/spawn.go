package core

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
	var empty [MaxCells]uint8
	count := uint64(0)
	for cell, tile := range b.Tiles() {
		if tile == 0 {
			empty[count] = uint8(cell)
			count++
		}
	}
	random := mix(mix(seed) + uint64(n)*golden)
	spawn := Spawn{Cell: empty[(random>>32)*count>>32], Tile: 1}
	if uint64(uint32(random))*100>>32 < uint64(fourPercent) {
		spawn.Tile = 2
	}
	return spawn
}

const golden = 0x9e3779b97f4a7c15

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x += golden
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
