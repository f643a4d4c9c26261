package core

import (
	"errors"
	"slices"
)

// Limits of a game. Together they keep every score below 2^64.
const (
	MaxMoves      = 1_000_000
	MaxStartTile  = Tile(47)
	MaxStartScore = 1 << 60
)

// Reasons why a game cannot begin or a move cannot be played.
var (
	ErrRules   = errors.New("rules are out of range")
	ErrStart   = errors.New("starting position is empty or out of range")
	ErrBlocked = errors.New("move changes nothing")
	ErrOver    = errors.New("game is over")
	ErrSpawn   = errors.New("new tile is not a 2 or a 4 on an empty cell")
	ErrTooLong = errors.New("game has too many moves")
)

// A Position is a board and the score that came with it.
type Position struct {
	Board Board
	Score uint64
}

// A Step tells what one move did.
type Step struct {
	Direction     Direction
	Before, After Board           // After includes the spawn
	To            [MaxCells]uint8 // where each tile of Before ends
	Spawn         Spawn
	Points        uint64
}

// Merged reports whether the tile at this cell of After was made by a merge.
func (s *Step) Merged(cell int) bool {
	for from, tile := range s.Before.Tiles() {
		if tile != 0 && int(s.To[from]) == cell {
			return tile != s.After.Cells[cell]
		}
	}
	return false
}

// stride is the number of moves between kept positions: the most that a seek replays.
const stride = 32

// A Game is rules, a start, a seed, a log of moves and a cursor into that log.
// Moves past the cursor are what redo plays.
type Game struct {
	rules  Rules
	seed   uint64
	log    moveLog
	spawns []Spawn    // of the first moves, where they come from a recording and not the seed
	kept   []Position // kept[i] is the position after i*stride moves
	cursor int
	now    Position
}

// New deals a game from its seed. The rules must be Valid.
func New(rules Rules, seed uint64) *Game {
	start := Position{Board: Board{Size: rules.Size}}
	for n := -2; n < 0; n++ {
		spawn := start.Board.Draw(seed, n, rules.FourPercent)
		start.Board.Cells[spawn.Cell] = spawn.Tile
	}
	return &Game{rules: rules, seed: seed, kept: []Position{start}, now: start}
}

// NewAt begins a game from a given position.
func NewAt(rules Rules, seed uint64, start Position) (*Game, error) {
	if !rules.Valid() || start.Board.Size != rules.Size {
		return nil, ErrRules
	}
	if top := start.Board.Top(); top == 0 || top > MaxStartTile || start.Score > MaxStartScore {
		return nil, ErrStart
	}
	return &Game{rules: rules, seed: seed, kept: []Position{start}, now: start}, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// Seed returns the seed of the game's spawns.
func (g *Game) Seed() uint64 { return g.seed }

// Start is the position before the first move.
func (g *Game) Start() Position { return g.kept[0] }

// Now is the position at the cursor.
func (g *Game) Now() Position { return g.now }

// Cursor is the number of moves that lead to Now.
func (g *Game) Cursor() int { return g.cursor }

// Len is the number of moves in the log, undone ones included.
func (g *Game) Len() int { return g.log.len }

// Seeded reports whether every spawn comes from the seed, and none from a recording.
func (g *Game) Seeded() bool { return len(g.spawns) == 0 }

// Won reports whether the goal tile stands at the cursor.
func (g *Game) Won() bool { return g.now.Board.Top() >= g.rules.Goal }

// Over reports whether the game has ended at the cursor.
func (g *Game) Over() bool { return g.stopped() || !g.now.Board.CanMove() }

// stopped reports whether the rules end the game because it made its goal.
func (g *Game) stopped() bool {
	return g.rules.StopAtGoal && g.Won() && g.kept[0].Board.Top() < g.rules.Goal
}

// Move plays d at the cursor and drops any undone moves, unless d is the next
// of them. On an error nothing changes.
func (g *Game) Move(d Direction) error { return g.play(d, nil) }

// MoveSpawning appends a move with its recorded spawn. Every earlier move must
// have been recorded too. On an error nothing changes.
func (g *Game) MoveSpawning(d Direction, spawn Spawn) error {
	if len(g.spawns) != g.cursor || g.cursor != g.Len() {
		return ErrSpawn
	}
	return g.play(d, &spawn)
}

func (g *Game) play(d Direction, recorded *Spawn) error {
	switch {
	case g.cursor < g.Len() && g.log.at(g.cursor) == d:
		g.Seek(g.cursor + 1)
		return nil
	case g.cursor >= MaxMoves:
		return ErrTooLong
	case g.stopped():
		return ErrOver
	}
	board := g.now.Board
	merged, moved := board.Slide(d)
	if !moved {
		return ErrBlocked
	}
	if recorded != nil {
		if int(recorded.Cell) >= board.Area() || board.Cells[recorded.Cell] != 0 || recorded.Tile < 1 || recorded.Tile > 2 {
			return ErrSpawn
		}
		g.spawns = append(g.spawns, *recorded)
	} else if g.cursor < g.Len() {
		g.dropUndone()
	}
	g.now.Board = board
	g.settle(&g.now, g.cursor, merged)
	g.log.add(d)
	if g.cursor++; g.cursor%stride == 0 {
		g.kept = append(g.kept, g.now)
	}
	return nil
}

func (g *Game) dropUndone() {
	g.log.cut(g.cursor)
	g.spawns = g.spawns[:min(len(g.spawns), g.cursor)]
	g.kept = g.kept[:g.cursor/stride+1]
}

// settle completes move n on a position that has slid: its spawn and its points.
func (g *Game) settle(p *Position, n int, merged uint64) (spawn Spawn) {
	if n < len(g.spawns) {
		spawn = g.spawns[n]
	} else {
		spawn = p.Board.Draw(g.seed, n, g.rules.FourPercent)
	}
	p.Board.Cells[spawn.Cell] = spawn.Tile
	p.Score += g.rules.Points(merged)
	return spawn
}

// At is the position after n moves, for n from 0 to Len.
func (g *Game) At(n int) Position {
	from, p := n-n%stride, g.kept[n/stride]
	if from <= g.cursor && g.cursor <= n {
		from, p = g.cursor, g.now
	}
	for i := from; i < n; i++ {
		merged, _ := p.Board.Slide(g.log.at(i))
		g.settle(&p, i, merged)
	}
	return p
}

// Seek puts the cursor after move n, or at the nearer end of the log.
func (g *Game) Seek(n int) {
	n = min(max(n, 0), g.Len())
	g.now, g.cursor = g.At(n), n
}

// Direction is the move played from position n, for n below Len.
func (g *Game) Direction(n int) Direction { return g.log.at(n) }

// Step tells what the move played from position n did, for n below Len.
func (g *Game) Step(n int) Step {
	p := g.At(n)
	step := Step{Direction: g.log.at(n), Before: p.Board}
	merged, _ := p.Board.slide(step.Direction, &step.To)
	step.Spawn = g.settle(&p, n, merged)
	step.After, step.Points = p.Board, g.rules.Points(merged)
	return step
}

// Reached is the number of moves after which the top tile was first at least
// tile, or Len+1 if it never was.
func (g *Game) Reached(tile Tile) int {
	low, high := 0, g.Len()+1
	for low < high {
		if mid := (low + high) / 2; g.At(mid).Board.Top() < tile {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return low
}

// Played returns a copy of the game without its undone moves.
func (g *Game) Played() *Game {
	c := *g
	c.log.packed, c.spawns, c.kept = slices.Clone(g.log.packed), slices.Clone(g.spawns), slices.Clone(g.kept)
	c.dropUndone()
	return &c
}

// Extends reports whether g holds the whole log of other from the same start.
func (g *Game) Extends(other *Game) bool {
	n := other.Len()
	if g.rules != other.rules || g.seed != other.seed || g.Start() != other.Start() || g.Len() < n {
		return false
	}
	for i := range n {
		if g.log.at(i) != other.log.at(i) {
			return false
		}
	}
	return slices.Equal(g.spawns[:min(n, len(g.spawns))], other.spawns)
}
