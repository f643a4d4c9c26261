package puzzle

import "game2048/core"

// A Verdict is how an attempt stands.
type Verdict uint8

// The verdicts. Those from Refuted on are failures.
const (
	Open     Verdict = iota // the goal is still sure
	Solved                  // the goal is reached
	Refuted                 // the last move fails to the tile that appeared, though not to every tile
	Hopeless                // after the last move the goal is not sure, whichever tile appears
	Adrift                  // the last move left the corner of an Anchored puzzle
)

// Failed reports whether the last move was wrong.
func (v Verdict) Failed() bool { return v >= Refuted }

// An Attempt is a puzzle in play. It answers a right move with the most testing
// spawn, and a wrong one with the spawn that refutes it.
type Attempt struct {
	search  *prover
	script  []core.Spawn
	game    *core.Game
	verdict Verdict
}

// Begin sets the puzzle up. The script, if any, names the spawn that follows
// each right move, wherever its cell is empty.
func (p Puzzle) Begin(script ...core.Spawn) *Attempt {
	a := &Attempt{search: newProver(p), script: script}
	a.Rewind(0)
	return a
}

// Puzzle is what is being attempted.
func (a *Attempt) Puzzle() Puzzle { return a.search.Puzzle }

// Game holds the moves so far. It is for reading only.
func (a *Attempt) Game() *core.Game { return a.game }

// Verdict tells how the attempt stands.
func (a *Attempt) Verdict() Verdict { return a.verdict }

// Left is the number of moves that remain.
func (a *Attempt) Left() int { return a.search.Moves - a.game.Cursor() }

// Effort is the number of positions that the search has had to prove so far.
func (a *Attempt) Effort() int { return len(a.search.known) }

// Solutions lists the moves that work now, the quickest ways only. It is empty
// unless the attempt is Open.
func (a *Attempt) Solutions() (moves []core.Direction) {
	if a.verdict != Open {
		return nil
	}
	now := pack(a.game.Now().Board)
	if a.search.Kind == Survive {
		return a.search.solutions(now, a.Left())
	}
	for within := 1; within <= a.Left() && moves == nil; within++ {
		moves = a.search.solutions(now, within)
	}
	return moves
}

// Move plays d and answers it. It fails with core.ErrOver unless the attempt is
// Open, and with core.ErrBlocked if d changes nothing.
func (a *Attempt) Move(d core.Direction) error {
	if a.verdict != Open {
		return core.ErrOver
	}
	now := pack(a.game.Now().Board)
	slid := now.slide(d)
	if slid == now {
		return core.ErrBlocked
	}
	spawn, verdict := a.answer(slid, a.Left()-1)
	a.verdict = verdict
	return a.game.MoveSpawning(d, spawn)
}

func (a *Attempt) answer(slid grid, left int) (core.Spawn, Verdict) {
	switch {
	case a.search.adrift(slid):
		if slid.at(CornerCell) == 0 {
			return core.Spawn{Cell: CornerCell, Tile: 1}, Adrift
		}
		return a.search.hardest(slid, 0), Adrift
	case a.search.reached(slid):
		return a.scripted(slid, 0), Solved
	case !a.search.sure(slid, left):
		spawn, decisive := a.search.refutation(slid, left)
		if decisive {
			return spawn, Refuted
		}
		return spawn, Hopeless
	case left == 0:
		return a.scripted(slid, 0), Solved
	}
	return a.scripted(slid, left), Open
}

// scripted is the script's spawn for this move if it fits, or else the most testing one.
func (a *Attempt) scripted(slid grid, left int) core.Spawn {
	if n := a.game.Cursor(); n < len(a.script) && slid.at(int(a.script[n].Cell)) == 0 {
		return a.script[n]
	}
	return a.search.hardest(slid, left)
}

// Rewind opens the attempt again after its first n moves, which must have left it Open.
func (a *Attempt) Rewind(n int) {
	played := a.game
	game, err := core.NewAt(core.Default(), 0, core.Position{Board: a.search.Board})
	if err != nil {
		panic("puzzle: the board is not a 4x4 position")
	}
	a.game, a.verdict = game, Open
	for i := range n {
		_ = a.Move(played.Direction(i)) // answers never vary, so it is as legal as before
	}
}
