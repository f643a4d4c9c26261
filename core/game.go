package core

import (
	"errors"
	"slices"

	"game2048/core/internal/wire"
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

// stride is the number of moves between kept places: the most that a seek replays.
const stride = 32

// A place is a position of a game, with what its moves add up to and where the
// next one stands in the logs.
type place struct {
	Position
	moves    int
	fours    int
	spawnBit int // counts seeded spawns too, so it holds if they are recorded later
	clock    clock
}

// A Game is rules, a start, a seed, a log of moves with their times, and a
// cursor into that log. Moves past the cursor are what redo plays.
type Game struct {
	rules      Rules
	seed       uint64
	directions wire.Bits
	times      wire.Bits
	spawns     wire.Bits // of the first moves, where they are recorded and not drawn from the seed
	recorded   int       // the number of those moves
	carry      Millis
	kept       []place // kept[i] is the place after i*stride moves
	now        place
}

const directionBits = 2

// New deals a game from its seed. The rules must be Valid.
func New(rules Rules, seed uint64) *Game {
	start := Position{Board: Board{Size: rules.Size}}
	for n := -2; n < 0; n++ {
		spawn := start.Board.Draw(seed, n, rules.FourPercent)
		start.Board.Cells[spawn.Cell] = spawn.Tile
	}
	return begin(rules, seed, start)
}

// NewAt begins a game from a given position.
func NewAt(rules Rules, seed uint64, start Position) (*Game, error) {
	if !rules.Valid() || start.Board.Size != rules.Size {
		return nil, ErrRules
	}
	if top := start.Board.Top(); top == 0 || top > MaxStartTile || start.Score > MaxStartScore {
		return nil, ErrStart
	}
	return begin(rules, seed, start), nil
}

func begin(rules Rules, seed uint64, start Position) *Game {
	first := place{Position: start}
	return &Game{rules: rules, seed: seed, kept: []place{first}, now: first}
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// Seed returns the seed of the game's spawns.
func (g *Game) Seed() uint64 { return g.seed }

// Start is the position before the first move.
func (g *Game) Start() Position { return g.kept[0].Position }

// Now is the position at the cursor.
func (g *Game) Now() Position { return g.now.Position }

// Cursor is the number of moves that lead to Now.
func (g *Game) Cursor() int { return g.now.moves }

// Len is the number of moves in the log, undone ones included.
func (g *Game) Len() int { return g.directions.Len / directionBits }

// Seeded reports whether every spawn comes from the seed, and none from a recording or a hand.
func (g *Game) Seeded() bool { return g.recorded == 0 }

// Fours is the share of 4s, from 0 to 1, among the spawns of the moves up to
// the cursor. It is 0 before the first move.
func (g *Game) Fours() float64 { return float64(g.now.fours) / float64(max(g.now.moves, 1)) }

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
func (g *Game) Move(d Direction) error { return g.play(d, nil, Untimed) }

// MoveTimed is Move for a move that took so long. One that is redone keeps its first time.
func (g *Game) MoveTimed(d Direction, took Millis) error { return g.play(d, nil, took) }

// MoveSpawning is Move with a given spawn in place of the seed's.
func (g *Game) MoveSpawning(d Direction, spawn Spawn) error { return g.play(d, &spawn, Untimed) }

// MoveRecorded is Move with a given spawn and time.
func (g *Game) MoveRecorded(d Direction, spawn Spawn, took Millis) error {
	return g.play(d, &spawn, took)
}

func (g *Game) play(d Direction, given *Spawn, took Millis) error {
	switch n := g.Cursor(); {
	case n < g.Len() && g.Direction(n) == d && (given == nil || g.Step(n).Spawn == *given):
		g.advance(&g.now)
		return nil
	case n >= MaxMoves:
		return ErrTooLong
	case g.stopped():
		return ErrOver
	}
	slid := g.now.Board
	merged, moved := slid.Slide(d)
	if !moved {
		return ErrBlocked
	}
	if given != nil && (int(given.Cell) >= slid.Area() || slid.Cells[given.Cell] != 0 || given.Tile < 1 || given.Tile > 2) {
		return ErrSpawn
	}
	g.dropUndone()
	if given != nil {
		g.recordDrawn()
		g.record(&slid, *given)
	}
	g.directions.Add(uint64(d), directionBits)
	g.now.clock.write(&g.times, g.round(took))
	g.now.Board = slid
	g.settle(&g.now, merged)
	if g.Cursor()%stride == 0 {
		g.kept = append(g.kept, g.now)
	}
	return nil
}

func (g *Game) dropUndone() {
	g.directions.Cut(g.Cursor() * directionBits)
	g.times.Cut(g.now.clock.bit)
	g.spawns.Cut(g.now.spawnBit)
	g.recorded = min(g.recorded, g.Cursor())
	g.kept = g.kept[:g.Cursor()/stride+1]
}

// recordDrawn records the seed's spawns up to the cursor, since recorded ones
// must come first.
func (g *Game) recordDrawn() {
	if g.recorded == g.Cursor() {
		return
	}
	for p := g.placeAt(g.recorded); p.moves < g.Cursor(); {
		spawn := g.advance(&p)
		slid := p.Board
		slid.Cells[spawn.Cell] = 0
		g.record(&slid, spawn)
	}
}

func (g *Game) record(slid *Board, spawn Spawn) {
	var free vacancies
	free.find(slid)
	free.write(&g.spawns, spawn)
	g.recorded++
}

// advance takes a place past its logged move.
func (g *Game) advance(p *place) Spawn {
	merged, _ := p.Board.Slide(g.Direction(p.moves))
	return g.settle(p, merged)
}

// settle completes the move of a place whose board has slid.
func (g *Game) settle(p *place, merged uint64) (spawn Spawn) {
	var free vacancies
	free.find(&p.Board)
	if p.moves < g.recorded {
		spawn = free.read(&g.spawns, p.spawnBit)
	} else {
		spawn = free.draw(g.seed, p.moves, g.rules.FourPercent)
	}
	p.Board.Cells[spawn.Cell] = spawn.Tile
	p.Score += g.rules.Points(merged)
	p.moves++
	p.fours += int(spawn.Tile - 1)
	p.spawnBit += free.width()
	p.clock.read(&g.times)
	return spawn
}

// nearest is the last known place that is at most n moves in.
func (g *Game) nearest(n int) *place {
	kept := &g.kept[n/stride]
	if kept.moves <= g.Cursor() && g.Cursor() <= n {
		return &g.now
	}
	return kept
}

func (g *Game) placeAt(n int) place {
	p := *g.nearest(n)
	for p.moves < n {
		g.advance(&p)
	}
	return p
}

// At is the position after n moves, for n from 0 to Len.
func (g *Game) At(n int) Position { return g.placeAt(n).Position }

// Seek puts the cursor after move n, or at the nearer end of the log.
func (g *Game) Seek(n int) { g.now = g.placeAt(min(max(n, 0), g.Len())) }

// Direction is the move played from position n, for n below Len.
func (g *Game) Direction(n int) Direction {
	return Direction(g.directions.At(n*directionBits, directionBits))
}

// Step tells what the move played from position n did, for n below Len.
func (g *Game) Step(n int) Step {
	p := g.placeAt(n)
	step, _ := p.Board.Step(g.Direction(n))
	p.Board = step.After
	step.Spawn = g.settle(&p, step.Points)
	step.After, step.Points = p.Board, g.rules.Points(step.Points)
	return step
}

// Spawns returns the spawns of the first n moves, for n up to Len.
func (g *Game) Spawns(n int) []Spawn {
	spawns, p := make([]Spawn, n), g.kept[0]
	for i := range spawns {
		spawns[i] = g.advance(&p)
	}
	return spawns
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
	c.directions, c.times, c.spawns, c.kept = g.directions.Clone(), g.times.Clone(), g.spawns.Clone(), slices.Clone(g.kept)
	c.dropUndone()
	return &c
}

// Extends reports whether g holds the whole log of other from the same start,
// whatever the times.
func (g *Game) Extends(other *Game) bool {
	n := other.Len()
	if g.rules != other.rules || g.seed != other.seed || g.Start() != other.Start() || g.Len() < n {
		return false
	}
	for i := range n {
		if g.Direction(i) != other.Direction(i) {
			return false
		}
	}
	n = min(n, max(g.recorded, other.recorded))
	return slices.Equal(g.Spawns(n), other.Spawns(n))
}
