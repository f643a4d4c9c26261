// Package drill deals the endgames that experts train, and scores the play of
// them against the coach. The formations and their names are those of the manual
// of 2048EndgameTablebase.
package drill

import (
	"strings"

	"game2048/core"
)

// A Formation is a way to stack the big tiles in the bottom left corner.
type Formation struct {
	Name  string
	Chain string // the big tiles' cells in hexadecimal, from the largest tile to the smallest
}

// Formations lists the formations, from those with ten free cells to those with twelve.
var Formations = []Formation{
	{"L3", "cde89a"},
	{"442", "cdefba"},
	{"4421", "cde89"},
	{"LL", "cd98"},
	{"4431", "cde8"},
	{"444", "cdef"},
}

// cells lists the big tiles' cells in the order of Chain.
func (f Formation) cells() (cells []int) {
	for _, digit := range f.Chain {
		cells = append(cells, strings.IndexRune("0123456789abcdef", digit))
	}
	return cells
}

// Drills returns the formation's three endgames, the shortest first.
func (f Formation) Drills() []Drill {
	least := core.Tile(7)
	if len(f.Chain) <= 4 {
		least++ // twelve free cells make 128 no test
	}
	return []Drill{{f, least}, {f, least + 1}, {f, least + 2}}
}

// A Drill is an endgame: build one tile in the free cells, and run it up the chain.
type Drill struct {
	Formation
	Build core.Tile // equals the smallest of the big tiles
}

// String is the name that experts use, such as L3-256.
func (d Drill) String() string { return d.Name + "-" + d.Build.String() }

// Goal is the tile that the whole chain merges into.
func (d Drill) Goal() core.Tile { return d.Build + core.Tile(len(d.Chain)) }

// Board holds the big tiles alone.
func (d Drill) Board() core.Board {
	board := core.Board{Size: core.Default().Size}
	for i, cell := range d.cells() {
		board.Cells[cell] = d.Goal() - 1 - core.Tile(i)
	}
	return board
}
