//go:build js

// The game2048 command is the game, built for the browser. See README.md.
package main

import "game2048/wasm"

func main() {
	wasm.Open()
	select {}
}
