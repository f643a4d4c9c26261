package main

import (
	"io/fs"
	"net/http"
	"os"
	"sync"

	"game2048/scripts/internal/browser"
	"game2048/scripts/internal/site"
)

// A subject is a site to measure, built on first use.
type subject func() (http.Handler, error)

var (
	emptyGame = ebitenPage("game2048/scripts/bench/empty")
	example   = ebitenPage("github.com/hajimehoshi/ebiten/v2/examples/2048") // a tool in go.mod, which keeps what it imports
	original  = served(func() (site.Site, error) {
		folder, files := os.DirFS(*originalFolder), site.Site{}
		return files, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[name], err = fs.ReadFile(folder, name)
			}
			return err
		})
	})
)

// ebitenPage builds a program as ours is built, into the plainest page that runs it.
func ebitenPage(pkg string) subject {
	page := `<!doctype html><link rel="icon" href="data:,"><script src="wasm_exec.js"></script><body><script>` +
		scripts.Call("start") + "</script>"
	return served(func() (site.Site, error) {
		program, err := site.Compile(pkg)
		if err != nil {
			return nil, err
		}
		runtime, err := site.Runtime()
		return site.Site{"index.html": []byte(page), "wasm_exec.js": runtime, "game.wasm": program}, err
	})
}

func served(build func() (site.Site, error)) subject {
	return sync.OnceValues(func() (http.Handler, error) {
		built, err := build()
		return built.Handler(), err
	})
}

func (s subject) site(t browser.T) http.Handler {
	handler, err := s()
	browser.Check(t, err)
	return handler
}

// ofOriginal measures the original game, if its folder was given.
func ofOriginal(t browser.T, measure func(http.Handler) float64) float64 {
	if *originalFolder == "" {
		return absent
	}
	return measure(original.site(t))
}
