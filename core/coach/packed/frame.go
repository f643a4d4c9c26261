package packed

import (
	"iter"
	"math/bits"

	"game2048/core"
)

// A Frame is the part of a Board that a game uses: its top left corner.
// The cells outside stay empty.
type Frame struct {
	core.Size
	cells        Board // the lowest bit of each cell inside
	right, below uint  // how many bits of margin lie on those sides
}

// FrameOf returns the frame for boards of a size and of its transpose, if they
// fit. It has no more rows than columns.
func FrameOf(size core.Size) (f Frame, fits bool) {
	short, long := min(size.Rows, size.Cols), max(size.Rows, size.Cols)
	if long > Side {
		return Frame{}, false
	}
	return newFrame(short, long), true
}

// Transposed is the frame that transposed boards lie in.
func (f *Frame) Transposed() Frame { return newFrame(f.Cols, f.Rows) }

func newFrame(rows, cols int) Frame {
	f := Frame{Size: core.Size{Rows: rows, Cols: cols}, right: 4 * uint(Side-cols), below: 4 * Side * uint(Side-rows)}
	for row := range rows {
		f.cells |= 0x1111 >> f.right << (4 * Side * row)
	}
	return f
}

// Pack puts a board into the frame, transposed if it is taller than wide. Huge
// tiles are halved across gaps to fit; that fails if there are too few gaps.
func (f *Frame) Pack(board core.Board) (b Board, ok bool) {
	tiles := board.Tiles()
	if !makeRoom(tiles) {
		return 0, false
	}
	for row := range board.Rows {
		b |= pack(tiles[row*board.Cols:][:board.Cols]) << (4 * Side * row)
	}
	if board.Size != f.Size {
		b = b.Transposed()
	}
	return b, true
}

// Direction is the move in the frame that matches d on a board of this size.
func (f *Frame) Direction(size core.Size, d core.Direction) core.Direction {
	if size != f.Size {
		return core.Left - d
	}
	return d
}

// Unpack returns b as a board of the frame's size.
func (f *Frame) Unpack(b Board) core.Board {
	board := core.Board{Size: f.Size}
	for i := range board.Tiles() {
		board.Cells[i] = core.Tile(b >> (4 * (i/f.Cols*Side + i%f.Cols)) & MaxTile)
	}
	return board
}

// Slides puts the board after a move in each direction into slid, without a spawn.
// A move that is not legal leaves the board equal to b.
func (f *Frame) Slides(b Board, slid *[4]Board) {
	columns := b.Transposed()
	slid[core.Up] = columns.slide(&slidLeft).Transposed()
	slid[core.Right] = b.slide(&slidRight) >> (f.right % 64)
	slid[core.Down] = columns.slide(&slidRight).Transposed() >> (f.below % 64)
	slid[core.Left] = b.slide(&slidLeft)
}

func (b Board) slide(slid *[rowCount]uint16) Board {
	return Board(slid[uint16(b)]) | Board(slid[uint16(b>>16)])<<16 | Board(slid[uint16(b>>32)])<<32 | Board(slid[b>>48])<<48
}

// Empty returns a board with a 2 on every cell that is empty in b.
func (f *Frame) Empty(b Board) Board { return b.empty() & f.cells }

// Moves yields the board after each legal slide.
func (f *Frame) Moves(b Board) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		var slides [4]Board
		f.Slides(b, &slides)
		for _, slid := range slides {
			if slid != b && !yield(slid) {
				return
			}
		}
	}
}

// Spawns yields b with each tile that can be added, and that tile.
func (f *Frame) Spawns(b Board) iter.Seq2[Board, core.Tile] {
	return func(yield func(Board, core.Tile) bool) {
		for i, empty := Board(1), f.Empty(b); i <= 2; i++ {
			for left := empty; left != 0; left &= left - 1 {
				if !yield(b|(left&-left)*i, core.Tile(i)) {
					return
				}
			}
		}
	}
}

// Spawn adds a tile by the classic rules, chosen by 64 random bits. The board
// must have an empty cell.
func (f *Frame) Spawn(b Board, random uint64) Board {
	empty := f.Empty(b)
	for skip := (random >> 32) * uint64(bits.OnesCount64(uint64(empty))) >> 32; skip > 0; skip-- {
		empty &= empty - 1
	}
	tile := empty & -empty
	if uint32(random) < 1<<32/10 {
		tile *= 2
	}
	return b | tile
}

// Square reports whether a transposed board still fits the frame.
func (f *Frame) Square() bool { return f.Rows == f.Cols }

// Reflections returns b, and b mirrored, flipped and both within the frame.
func (f *Frame) Reflections(b Board) (_, mirrored, flipped, both Board) {
	mirrored = b.Mirrored() >> (f.right % 64)
	return b, mirrored, b.Flipped() >> (f.below % 64), mirrored.Flipped() >> (f.below % 64)
}

// Canonical is the one board that stands for all the symmetries of b.
func (f *Frame) Canonical(b Board) Board {
	least := func(a, b, c, d Board) Board { return min(a, b, c, d) }
	if f.Square() {
		return min(least(f.Reflections(b)), least(f.Reflections(b.Transposed())))
	}
	return least(f.Reflections(b))
}
