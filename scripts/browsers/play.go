package main

import (
	"bytes"
	"embed"
	"fmt"
	"image/png"
	"time"

	"game2048/core"
	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
)

const seed = 7

//go:embed js
var scriptFiles embed.FS

var scripts = browser.Scripts{Files: scriptFiles}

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
	s.waitFor("the service worker", "navigator.serviceWorker.controller")
	for _, file := range []string{"/game.", "/renderer."} {
		if downloads := server.Requests(file); len(downloads) != 1 {
			s.t.Errorf("want one download, got %v", downloads)
		}
	}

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

	s.wantHint("a hint")
	server.Stop()
	open("")
	s.wantGame("a reload offline", game)
	s.wantTilesDrawn(game.Now().Board)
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

// wantTilesDrawn waits for the canvas to take over, and finds each tile's colour in its cell of a screenshot.
func (s *session) wantTilesDrawn(board core.Board) (picture []byte) {
	s.waitFor("the canvas", browser.Query("body[data-canvas]"))
	time.Sleep(time.Second) // the canvas fades in, and the table out
	picture = decode[[]byte](s, s.do(screenshot, nil))
	pixels, err := png.Decode(bytes.NewReader(picture))
	browser.Check(s.t, err)
	points := evaluate[[][2]int](s, scripts.Call("cells"))
	for cell, tile := range board.Tiles() {
		if tile == 0 {
			continue
		}
		r, g, b, _ := pixels.At(points[cell][0], points[cell][1]).RGBA()
		got, want := theme.Color(r>>8<<16|g>>8<<8|b>>8), theme.Light.Tile(tile).Fill
		if !alike(got, want) {
			s.t.Errorf("the %v in cell %d is drawn in %v, want about %v", tile, cell, got, want)
		}
	}
	return picture
}

// alike allows for a tile's shading.
func alike(a, b theme.Color) bool {
	const tolerance = 8 // of 255
	for shift := 0; shift < 24; shift += 8 {
		difference := int(a>>shift&255) - int(b>>shift&255)
		if difference < -tolerance || difference > tolerance {
			return false
		}
	}
	return true
}
