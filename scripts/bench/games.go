package main

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
	"game2048/scripts/internal/browser"
	"game2048/ui/settings"
)

func deal(side int, seed uint64) *core.Game {
	return core.New(coretest.Square(side), seed)
}

// circled is a game of up to so many moves, made by trying the directions in turn.
func circled(side int, seed uint64, moves int) *core.Game {
	game := deal(side, seed)
	for i := 0; game.Len() < moves && !game.Over(); i++ {
		game.Move(core.Directions[i%4])
	}
	return game
}

// longGame is a classic game of 30,000 moves, found by a beam search that sees the spawns coming.
var longGame = sync.OnceValue(func() *core.Game {
	const moves, width = 30_000, 40
	type line struct {
		board    core.Board
		disorder float64
		move     core.Direction
		before   *line
	}
	game := deal(4, 1)
	beam := []*line{{board: game.Now().Board}}
	for n := range moves + 10 { // the last ten prove that the game goes on
		var next []*line
		for _, from := range beam {
			for _, d := range core.Directions {
				board := from.board
				if _, moved := board.Slide(d); moved {
					spawn := board.Draw(game.Seed(), n, game.Rules().FourPercent)
					board.Cells[spawn.Cell] = spawn.Tile
					next = append(next, &line{board, disorder(&board), d, from})
				}
			}
		}
		slices.SortFunc(next, func(a, b *line) int { return cmp.Compare(a.disorder, b.disorder) })
		next = slices.CompactFunc(next, func(a, b *line) bool { return a.board == b.board })
		beam = next[:min(len(next), width)]
	}
	var backwards []core.Direction
	for l := beam[0]; l.before != nil; l = l.before {
		backwards = append(backwards, l.move)
	}
	slices.Reverse(backwards)
	for _, d := range backwards[:moves] {
		game.Move(d)
	}
	return game
})

// disorder is least when the tiles descend along a snake from the top left corner.
func disorder(board *core.Board) (sum float64) {
	for place, cell := range [16]int{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12} {
		sum -= math.Ldexp(float64(board.Cells[cell].Value()), -place)
	}
	return sum
}

// storage is the keys and values to put in a page's localStorage.
type storage = map[string]string

func written(write func(*save.Library)) storage {
	s := savetest.New()
	l := save.Open(s, time.Now, 1)
	write(l)
	_ = l.Flush() // this storage is never full
	return s.Items
}

// library holds so many finished games, and one in play.
func library(finished int, inPlay *core.Game) storage {
	return written(func(l *save.Library) {
		for i := range finished {
			l.Save(save.NewRecord(circled(4, uint64(i), core.MaxMoves), save.Own, time.Now().Add(time.Duration(i-finished)*time.Hour)))
		}
		playing := save.NewRecord(inPlay, save.Own, time.Now())
		playing.Continued = inPlay.Won()
		l.Save(playing)
		settings.Settings{Library: l}.Turn(settings.QuietUndo, true)
	})
}

// fastestAutoplay holds the settings for it.
func fastestAutoplay() storage {
	return written(func(l *save.Library) {
		l.Choose(string(settings.Level), settings.LevelQuick)
		l.Choose("pace", "top")
	})
}

// stock replaces the site's storage, from a page of its origin on which no game runs.
func stock(p *browser.Page, s storage) {
	p.Navigate("LICENSES.txt")
	p.Run(`new Promise(done => indexedDB.deleteDatabase("game2048").onsuccess = () => done())`)
	p.Run("sessionStorage.clear(); localStorage.clear(); void Object.assign(localStorage, " + browser.Quote(s) + ")")
}
