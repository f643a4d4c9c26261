package core_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"game2048/core"
	"game2048/core/coretest"
)

// The model is a list of each move's given time and spawn.
func TestTimesAndPlacedSpawnsSurviveBranchingAndStorage(t *testing.T) {
	type move struct {
		took core.Millis
		step core.Step
	}
	random := rand.New(rand.NewPCG(5, 5))
	for seed := range uint64(40) {
		g := core.New(core.Classic(randomBoard(random).Size), seed)
		var line []move
		for range 400 {
			at, d, took := g.Cursor(), core.Direction(random.IntN(4)), core.Millis(random.IntN(1<<random.IntN(28))*10)
			spawn := core.Spawn{Cell: uint8(random.IntN(g.Rules().Size.Area())), Tile: core.Tile(random.IntN(2) + 1)}
			placed, redo := random.IntN(20) == 0, at < len(line) && line[at].step.Direction == d
			if random.IntN(4) == 0 {
				took = core.Untimed
			}
			var err error
			if placed {
				err, redo = g.MoveRecorded(d, spawn, took), redo && line[at].step.Spawn == spawn
			} else {
				err = g.MoveTimed(d, took)
			}
			if err == nil && placed && g.Step(at).Spawn != spawn {
				t.Fatalf("seed %d: placed %v, got %v", seed, spawn, g.Step(at).Spawn)
			}
			if err == nil && !redo {
				line = append(line[:at], move{took, g.Step(at)})
			}
			if random.IntN(15) == 0 {
				g.Seek(at + random.IntN(40) - 25)
			}
		}
		stored, err := core.Decode(g.Append(nil))
		linked, linkErr := core.ParseCode(g.Code())
		if err != nil || linkErr != nil || stored.Len() != len(line) || stored.Now() != g.Now() || !linked.Extends(g) {
			t.Fatalf("seed %d: %v, %v", seed, err, linkErr)
		}
		sum, whole, fours := core.Millis(0), true, 0
		for n, want := range line {
			sum, whole, fours = sum+max(want.took, 0), whole && want.took >= 0, fours+int(want.step.Spawn.Tile-1)
			for _, game := range []*core.Game{g, stored} {
				took, known := game.Took(n)
				elapsed, all := game.Elapsed(n + 1)
				if took != max(want.took, 0) || known != (want.took >= 0) || elapsed != sum || all != whole || game.Step(n) != want.step {
					t.Fatalf("seed %d, move %d: took %d, %v of %d, %v; want %d of %d", seed, n, took, known, elapsed, all, want.took, sum)
				}
			}
			stored.Seek(n + 1)
			if _, known := linked.Took(n); known || stored.Fours() != float64(fours)/float64(n+1) {
				t.Fatalf("seed %d, move %d: timed in a link: %v; share of 4s %v", seed, n, known, stored.Fours())
			}
		}
	}
}

func TestElapsedDoesNotDrift(t *testing.T) {
	for _, each := range []core.Millis{0, 1, 104, 105, 333, core.MaxTook} {
		g := coretest.Timed(coretest.Play(core.New(coretest.Square(8), 1), 3000), func(int) core.Millis { return each })
		for n := range g.Len() + 1 {
			if got, known := g.Elapsed(n); !known || max(got-each*core.Millis(n), each*core.Millis(n)-got) > 5 {
				t.Fatalf("%d moves of %d ms make %d, %v", n, each, got, known)
			}
		}
	}
}

func TestAPlacedSpawnExtendsTheSeededMovesBeforeIt(t *testing.T) {
	before := coretest.Play(core.New(coretest.Square(8), 1), 100)
	after, other := before.Played(), before.Played()
	slid := after.Now().Board
	slid.Slide(core.Left)
	spawn := slid.Draw(9, 0, 0)
	if after.MoveSpawning(core.Left, spawn) != nil || other.MoveSpawning(core.Left, core.Spawn{Cell: spawn.Cell, Tile: 2}) != nil {
		t.Fatal("the move was refused")
	}
	if !after.Extends(before) || after.Extends(other) || after.Seeded() || !before.Seeded() {
		t.Errorf("extends its past: %v, another spawn: %v", after.Extends(before), after.Extends(other))
	}
}

// paced is 30,000 moves whose times are log-normal, like a person's.
func paced(median float64) *core.Game {
	random := rand.New(rand.NewPCG(6, 6))
	return coretest.Timed(coretest.Play(core.New(coretest.Square(8), 1), 30_000), func(int) core.Millis {
		return core.Millis(median * math.Exp(random.NormFloat64()))
	})
}

func TestALongTimedGameIsSmall(t *testing.T) {
	const limit = 55_000 // leaves room in 60 KB for an entry, at 15 bits in two bytes
	untimed := coretest.Play(core.New(coretest.Square(8), 1), 30_000)
	for _, median := range []float64{150, 500, 1500, 3000} {
		g := paced(median)
		size := len(g.Append(nil))
		t.Logf("median %v ms: %d bytes", median, size)
		if size > limit || g.Code() != untimed.Code() {
			t.Errorf("median %v ms: %d bytes, and a code of %d", median, size, len(g.Code()))
		}
	}
}

func TestRecordedSpawnsTakeUnderAByte(t *testing.T) {
	seeded := paced(500)
	recorded := core.New(seeded.Rules(), seeded.Seed())
	for n, spawn := range seeded.Spawns(seeded.Len()) {
		took, _ := seeded.Took(n)
		if err := recorded.MoveRecorded(seeded.Direction(n), spawn, took); err != nil {
			t.Fatal(err)
		}
	}
	size := len(recorded.Append(nil))
	t.Logf("%d bytes", size)
	if extra := size - len(seeded.Append(nil)); extra > seeded.Len()*7/8 {
		t.Errorf("the spawns take %d bytes", extra)
	}
}

func BenchmarkMoveAndAppend(b *testing.B) {
	g := paced(500)
	for _, at := range []int{30_000, 100} {
		g.Seek(at - 1)
		d, data := g.Direction(at-1), []byte(nil)
		b.Run(strconv.Itoa(at), func(b *testing.B) {
			for b.Loop() {
				g.Seek(at - 1)
				for d = (d + 1) % 4; g.MoveTimed(d, 500) != nil; {
					d = (d + 1) % 4
				}
				data = g.Append(data[:0])
			}
		})
	}
}
