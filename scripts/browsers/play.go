package main

import (
	"bytes"
	"fmt"
	"image/png"
	"time"

	"game2048/core"
	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
)

const seed = 7

// play runs every check, and returns a screenshot of the game.
func play(s *session, server *browser.Server) []byte {
	game := core.New(core.Default(), seed)
	// Opening the same address is the reload here: Firefox's Refresh command bypasses the service worker.
	open := func(link string) {
		evaluate[bool](s, "window.left = true")
		s.do(navigate, object{"url": server.Origin + browser.Folder + link})
		s.waitFor("a new page", "!window.left")
	}
	open(fmt.Sprint("#seed=", seed))
	s.wantGame("the deal", game)

	for range 10 {
		for _, d := range core.Directions {
			s.press(d)
			game.Move(d)
		}
	}
	s.wantGame("40 arrow keys", game)
	s.drag("#board", -80)
	game.Move(core.Left)
	s.wantGame("a drag to the left", game)
	s.drag("#undo", 0)
	game.Seek(game.Cursor() - 1)
	s.wantGame("undo", game)
	open("")
	s.wantGame("a reload", game)
	picture := s.wantTilesDrawn(game.Now().Board)

	s.waitFor("the service worker", "navigator.serviceWorker.controller")
	if downloads := len(server.Requests(".wasm")); downloads != 1 {
		s.t.Errorf("the game was downloaded %d times", downloads)
	}
	s.wantHint("a hint")
	server.Stop()
	open("")
	s.wantGame("a reload offline", game)
	s.wantHint("a hint offline")
	return picture
}

func (s *session) wantGame(after string, game *core.Game) {
	now := game.Now()
	s.waitFor(after, fmt.Sprintf(`(m => m.State === "playing" && !m.Notice && m.Board === "%v" && m.Score === %d && m.Moves === %d)(%s)`,
		now.Board, now.Score, game.Cursor(), browser.MirrorScript))
}

func (s *session) wantHint(what string) {
	s.drag("#hint", 0)
	s.waitFor(what, browser.Query("#board[data-hint]"))
}

// wantTilesDrawn finds each tile's colour in its cell of a screenshot, drawn by the canvas.
func (s *session) wantTilesDrawn(board core.Board) (picture []byte) {
	time.Sleep(time.Second) // the tiles grow in
	picture = decode[[]byte](s, s.do(screenshot, nil))
	pixels, err := png.Decode(bytes.NewReader(picture))
	browser.Check(s.t, err)
	points := evaluate[[][2]int](s, `[...document.querySelectorAll("#board td")].map(cell => cell.getBoundingClientRect())
		.map(box => [box.x + box.width / 2, box.y + box.height / 6].map(at => Math.round(at * devicePixelRatio)))`)
	for cell, tile := range board.Tiles() {
		r, g, b, _ := pixels.At(points[cell][0], points[cell][1]).RGBA()
		if got := theme.Color(r>>8<<16 | g>>8<<8 | b>>8); tile != 0 && got != theme.Light.Tile(tile).Fill {
			s.t.Errorf("the %v in cell %d is drawn in %v", tile, cell, got)
		}
	}
	if !evaluate[bool](s, `document.querySelector("canvas")?.getContext("webgl2") != null`) {
		s.t.Errorf("no WebGL2, so the canvas was not tried")
	}
	return picture
}
