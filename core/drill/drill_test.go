package drill_test

import (
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coretest"
	"game2048/core/drill"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

func TestTheNamedFormations(t *testing.T) {
	for formation, want := range map[int]string{
		0: ". . . . / . . . . / 1024 512 256 . / 8192 4096 2048 .",
		1: ". . . . / . . . . / . . 256 512 / 8192 4096 2048 1024",
	} {
		d := drill.Formations[formation].Drills()[1]
		if d.Board() != coretest.Grid(want) || d.String() != []string{"L3-256", "442-256"}[formation] || d.Goal().Value() != 16384 {
			t.Errorf("%v is %v, for %v", d, d.Board(), d.Goal())
		}
	}
}

func TestDealsAreFreshPlayableAndInFormation(t *testing.T) {
	const deals = 100
	for _, formation := range drill.Formations {
		for _, d := range formation.Drills() {
			seen := map[core.Board]bool{}
			for seed := range uint64(deals) {
				game := d.Deal(seed)
				board := game.Now().Board
				seen[board] = true
				for cell, big := range d.Board().Cells {
					if big != 0 && board.Cells[cell] != big || big == 0 && board.Cells[cell] >= d.Build {
						t.Fatalf("%v dealt %v", d, board)
					}
				}
				if coretest.Play(game, 1).Cursor() != 1 || coach.Target(board, game.Rules().Goal) != d.Goal() {
					t.Fatalf("%v dealt %v, which cannot be played for its goal", d, board)
				}
			}
			if len(seen) < deals*95/100 {
				t.Errorf("%v dealt %d different boards in %d", d, len(seen), deals)
			}
		}
	}
}

func TestMatchRate(t *testing.T) {
	advice := coach.Advice{Target: 14, Chances: [4]float32{0.8, 0.799, 0.78, 0.4}}
	var match drill.Match
	for i, move := range []struct {
		advice      coach.Advice
		played      core.Direction
		missed      bool
		rate, combo int
	}{
		{advice, core.Up, false, 100, 1},
		{advice, core.Right, false, 100, 2},
		{coach.Advice{}, core.Left, false, 100, 2},
		{coach.Advice{Target: 14}, core.Left, false, 100, 3},
		{advice, core.Left, true, 50, 0},
		{advice, core.Down, false, 49, 0},
		{advice, core.Left, true, 24, 0},
	} {
		missed := match.Add(move.advice, move.played)
		if missed != move.missed || match.Rate() != move.rate || match.Combo != move.combo {
			t.Errorf("move %d: missed %v, rate %d, combo %d", i, missed, match.Rate(), match.Combo)
		}
	}
	if match.Moves != 6 || match.Misses != 2 {
		t.Errorf("%d moves and %d misses", match.Moves, match.Misses)
	}
}

func TestTheBestWinStands(t *testing.T) {
	library, drills := save.Open(savetest.New(), time.Now, 1), drill.Formations[0].Drills()
	for _, rate := range []int{9, 87, 40} {
		drills[0].KeepWin(library, rate)
	}
	best, won := drills[0].Best(library)
	_, otherWon := drills[1].Best(library)
	if best != 87 || !won || otherWon {
		t.Errorf("best %d, won %v and %v", best, won, otherWon)
	}
}
