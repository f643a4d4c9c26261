package puzzle

import (
	_ "embed"

	"game2048/core"
	"game2048/core/save"
)

// book is made by `go run ./scripts/puzzles`. It holds records as Append writes
// them: Weeks weeks of daily puzzles, each from Monday to Sunday, and then the
// graded puzzles.
//
//go:embed book.bin
var book string

// Weeks is how long the daily puzzles last before they come round again: more than any year.
const Weeks = 53

const (
	dailies    = 7 * Weeks
	recordSize = 9
)

// Append adds the record of a Survive puzzle, or of one that asks to Make twice
// its largest tile: the cells as sixteen nibbles, then the kind and the moves as two more.
func (p Puzzle) Append(records []byte) []byte {
	for cell := 0; cell < area; cell += 2 {
		records = append(records, byte(p.Board.Cells[cell]|p.Board.Cells[cell+1]<<4))
	}
	return append(records, byte(p.Kind)<<4|byte(p.Moves))
}

func read(index int) Puzzle {
	record := book[index*recordSize:]
	p := Puzzle{Board: core.Board{Size: core.Default().Size}, Kind: Kind(record[8] >> 4), Moves: int(record[8] & 15)}
	for cell := range area {
		p.Board.Cells[cell] = grid(record[cell/2]).at(cell % 2)
	}
	if p.Kind == Make {
		p.Tile = p.Board.Top() + 1
	}
	return p
}

// A Set is the graded puzzles of one kind and one number of moves, the easiest first.
type Set []Puzzle

// Sets returns the graded puzzles: Make and then Survive, each from the fewest moves.
func Sets() (sets []Set) {
	var last Puzzle
	for index := dailies; index < len(book)/recordSize; index++ {
		p := read(index)
		if p.Kind != last.Kind || p.Moves != last.Moves {
			sets = append(sets, nil)
		}
		sets[len(sets)-1] = append(sets[len(sets)-1], p)
		last = p
	}
	return sets
}

// Daily returns the puzzle that everyone gets on a day. Monday's is the easiest.
func Daily(day save.Day) Puzzle {
	const aMonday = 4 // 1970-01-05
	return read((int(day-aMonday)%dailies + dailies) % dailies)
}
