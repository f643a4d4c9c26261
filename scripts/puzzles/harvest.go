package main

import (
	"cmp"
	"slices"

	"game2048/core"
	"game2048/core/puzzle"
)

// A shelf is the puzzles of one kind and length.
type shelf struct {
	kind     puzzle.Kind
	moves    int
	graded   int // how many go into its graded set
	weekdays int // how many days of the week it serves, following those of the shelves before it
}

var shelves = []shelf{
	{puzzle.Make, 2, 30, 0},
	{puzzle.Make, 3, 50, 1},
	{puzzle.Make, 4, 50, 2},
	{puzzle.Make, 5, 50, 2},
	{puzzle.Make, 6, 40, 1},
	{puzzle.Make, 7, 20, 1},
	{puzzle.Survive, 2, 20, 0},
	{puzzle.Survive, 3, 30, 0},
	{puzzle.Survive, 4, 30, 0},
	{puzzle.Survive, 5, 20, 0},
	{puzzle.Survive, 6, 20, 0},
}

func (s shelf) size() int { return s.graded + s.weekdays*puzzle.Weeks }

// What a puzzle must be, besides sharp.
const (
	smallestTop = core.Tile(6)
	mostEmpty   = 4
	fewestLegal = 3
	mostEffort  = 2500 // keeps every answer quick on a phone
)

type rated struct {
	puzzle.Puzzle
	difficulty int
}

// A harvest holds the puzzles found so far for each shelf.
type harvest [][]rated

func newHarvest() harvest { return make(harvest, len(shelves)) }

func (h harvest) complete() bool {
	for i, s := range shelves {
		if len(h[i]) < s.size() {
			return false
		}
	}
	return true
}

func (h harvest) holds(board core.Board) bool {
	return slices.ContainsFunc(h, func(found []rated) bool {
		return slices.ContainsFunc(found, func(r rated) bool { return r.Board == board })
	})
}

// gather takes at most one puzzle for each largest tile of a game, so that no
// puzzle is the tail of another. The longest have first pick.
func (h harvest) gather(boards []core.Board) {
	boards = slices.DeleteFunc(boards, func(b core.Board) bool {
		return b.Top() < smallestTop || empty(b) > mostEmpty || len(legal(b)) < fewestLegal || h.holds(b)
	})
	used := map[core.Tile]bool{}
	for i, s := range slices.Backward(shelves) {
		for _, board := range slices.Backward(boards) {
			if len(h[i]) == s.size() || used[board.Top()] {
				continue
			}
			p := puzzle.Puzzle{Board: board, Kind: s.kind, Moves: s.moves}
			if s.kind == puzzle.Make {
				p.Tile = board.Top() + 1
			}
			if !p.Sharp() {
				continue
			}
			difficulty, effort := rate(p)
			if effort <= mostEffort && difficulty >= s.moves {
				h[i] = append(h[i], rated{p, difficulty})
				used[board.Top()] = true
			}
		}
	}
}

// book puts the puzzles in the order of the file. A shelf that serves two days
// gives its harder half to the later one.
func (h harvest) book() []puzzle.Puzzle {
	book := make([]puzzle.Puzzle, 7*puzzle.Weeks)
	weekday := 0
	for i, s := range shelves {
		for _, r := range easiestFirst(h[i][:s.graded]) {
			book = append(book, r.Puzzle)
		}
		for n, r := range easiestFirst(h[i][s.graded:]) {
			const stride = 20 // shares no factor with Weeks, and mixes easy weeks with hard ones
			book[n*stride%puzzle.Weeks*7+weekday+n/puzzle.Weeks] = r.Puzzle
		}
		weekday += s.weekdays
	}
	return book
}

func easiestFirst(puzzles []rated) []rated {
	slices.SortStableFunc(puzzles, func(a, b rated) int { return cmp.Compare(a.difficulty, b.difficulty) })
	return puzzles
}
