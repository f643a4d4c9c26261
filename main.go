//go:build js

// The game2048 command is the game, built for the browser. See README.md.
package main

import (
	"game2048/ui/canvas"
	"game2048/wasm"
)

func main() {
	page := wasm.Open()
	page.Run(func() error { return canvas.Run(page) })
}
