// Package reason says why one move is better than another. It does not judge
// moves: it is told which is better, and looks for a fact about the board that
// is true of one move and not of the other.
package reason

import "game2048/core"

// A Kind is a kind of fact. Kinds are stored, so new ones go at the end.
type Kind uint8

// The kinds. Each comment says what is true, in the fields of a Reason.
const (
	Subtle        Kind = iota // no fact was found
	OnlyMove                  // no other move is legal
	LosesAtOnce               // Worse ends the game with Chance, and Better with OtherChance
	LosesSoon                 // the same within Count moves, however well they are played
	OpensCorner               // Worse takes Tile from its corner, where a new tile lands with Chance
	RegainsCorner             // Better puts Tile in a corner
	LeavesOnly                // after Worse, with Chance, the one legal move is Forced, which takes Tile from its corner
	UnlocksRow                // Worse lets the home row slide, which was locked
	LocksRow                  // Better locks the home row
	Buries                    // Worse leaves Tile under OtherTile, seen from the home row
	Traps                     // Worse leaves Tile with no neighbour below OtherTile
	StartsChain               // Better lines up three or more tiles that merge in turn into Tile
	Pairs                     // Better lines up two tiles that merge into Tile
	Merges                    // Better makes Tile
	Separates                 // Worse leaves Tile apart from OtherTile, the next larger on the board
	LeavesEdge                // Worse leaves Tile, the largest, away from every edge
	Crowds                    // Worse leaves Count empty cells, and Better leaves OtherCount
	KeepsMerges               // Better leaves Count merges for one move to make, and Worse only OtherCount
	Wedges                    // Worse leaves Tile between two tiles of OtherTile or more

	Kinds = iota // the number of kinds
)

var names = [Kinds]string{
	"subtle", "only-move", "loses-at-once", "loses-soon", "opens-corner", "regains-corner",
	"leaves-only", "unlocks-row", "locks-row", "buries", "traps", "starts-chain", "pairs", "merges", "separates",
	"leaves-edge", "crowds", "keeps-merges", "wedges",
}

// String is the kind's stable name.
func (k Kind) String() string { return names[k] }

// Praises reports whether the fact is about the better move, and not the worse.
func (k Kind) Praises() bool {
	switch k {
	case OnlyMove, RegainsCorner, LocksRow, StartsChain, Pairs, Merges, KeepsMerges:
		return true
	}
	return false
}

// A Reason is a fact that tells two moves apart. Its Kind says which of the
// numbers it uses. Masks have bit n set for cell n.
type Reason struct {
	Kind          Kind
	Better, Worse core.Direction

	Tile, OtherTile     core.Tile
	Chance, OtherChance float64 // from 0 to 1
	Count, OtherCount   int
	Forced              core.Direction

	Cells uint64 // the tiles meant, on the board before either move
	After uint64 // the cells meant, once the Subject has slid

	// GivesUp is the largest tile if Better is forced to take it from its corner,
	// and else 0. Either there is NoChoice, or Worse would keep it and the fact is the price.
	GivesUp  core.Tile
	NoChoice bool // every legal move takes it out
}

// Subject is the move that the fact is about.
func (r Reason) Subject() core.Direction {
	if r.Kind.Praises() {
		return r.Better
	}
	return r.Worse
}

// Explain finds the weightiest fact that speaks for better and against worse.
// It is Subtle unless they are two different legal moves.
func Explain(board core.Board, fourPercent int, better, worse core.Direction) Reason {
	c := compare(board, fourPercent, better, worse)
	var r Reason
	if better != worse && c.better != board && c.worse != board {
		r = c.weightiest()
	}
	r.Better, r.Worse = better, worse
	r.Cells = origins(board, r.Subject(), r.After)
	if r.Kind == UnlocksRow {
		r.Cells = r.After // the row as it stands, which the move may empty
	}
	if c.home.held && cornerOfTop(&c.better) == 0 {
		r.NoChoice = !Cornered(slid(board, Likely(board)[0]))
		if r.NoChoice || Cornered(c.worse) {
			r.GivesUp = c.top
		}
	}
	return r
}

// Hint explains the best move against the one that a player who keeps the
// largest tile in a corner would most likely make in its place. If no fact tells
// those two apart, it tries the less likely moves.
func Hint(board core.Board, fourPercent int, best core.Direction) Reason {
	first := Explain(board, fourPercent, best, best)
	first.Kind = OnlyMove
	for _, rival := range Likely(board) {
		if rival == best {
			continue
		}
		r := Explain(board, fourPercent, best, rival)
		if r.Kind != Subtle || r.GivesUp != 0 && !r.NoChoice {
			return r
		}
		if first.Kind == OnlyMove {
			first = r
		}
	}
	return first
}

// Likely lists the legal moves in the order of a corner player's habit: toward
// the home row, toward the corner, along the row, and away from it, but any that
// keeps the largest tile in a corner before any that does not.
func Likely(board core.Board) []core.Direction {
	h := homeOf(&board)
	var keeping, leaving []core.Direction
	for _, d := range [...]core.Direction{h.toRow, h.toCorner, opposite(h.toCorner), opposite(h.toRow)} {
		switch after := slid(board, d); {
		case after == board:
		case cornerOfTop(&after) != 0:
			keeping = append(keeping, d)
		default:
			leaving = append(leaving, d)
		}
	}
	return append(keeping, leaving...)
}

// Cornered reports whether a corner holds the largest tile.
func Cornered(board core.Board) bool { return cornerOfTop(&board) != 0 }
