package main

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"game2048/core"
	"game2048/scripts/internal/browser"
)

// These write a game as the other sites and apps do. Package exchange describes the formats.

// startingTiles lists the two tiles that a game was dealt.
func startingTiles(game *core.Game) (dealt []core.Spawn) {
	start := game.Start().Board
	for cell, tile := range start.Tiles() {
		if tile != 0 {
			dealt = append(dealt, core.Spawn{Cell: uint8(cell), Tile: tile})
		}
	}
	return dealt
}

// asOldVerse writes a 4x4 game as an older 2048verse replay.
func asOldVerse(game *core.Game) []byte {
	var digits []rune
	for digit := ' '; digit <= '~'; digit++ {
		digits = append(digits, digit)
	}
	digits = append(digits, []rune("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá")...)
	text := []rune("replay_4x4")
	add := func(d core.Direction, s core.Spawn) {
		text = append(text, digits[int(d)<<5|int(s.Tile-1)<<4|int(s.Cell%4)<<2|int(s.Cell/4)])
	}
	for _, spawn := range startingTiles(game) {
		add(0, spawn)
	}
	for n, spawn := range game.Spawns(game.Len()) {
		add(game.Direction(n), spawn)
	}
	return []byte(string(text))
}

// asNext writes a 4x4 game as a replay of 2048-next.
func asNext(game *core.Game) []byte {
	const milliseconds = 120 // a move
	data := []byte("RPL1\x44\x00\x02")
	for _, s := range startingTiles(game) {
		data = append(data, s.Cell|byte(s.Tile-1)<<4)
	}
	for n, s := range game.Spawns(game.Len()) {
		data = append(data, byte(game.Direction(n))|s.Cell<<2|byte(s.Tile-1)<<6, milliseconds)
	}
	data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return base64.StdEncoding.AppendEncode([]byte("REPLAY_v1RPL_B64_"), data)
}

// asAndstatus writes a 4x4 game as an export of andstatus/game2048.
func asAndstatus(game *core.Game) []byte {
	end, pieces := game.Now(), []int{}
	for _, tile := range end.Board.Tiles() {
		pieces = append(pieces, int(tile))
	}
	data := fmt.Appendf(nil, `{"finalBoard":{"pieces":%s,"score":%d},"type":"org.andstatus.game2048:GameRecord:2"}`,
		browser.Quote(pieces), end.Score)
	place := func(s core.Spawn) {
		data = fmt.Appendf(data, `{"moves":[{"move":"place","first":{"piece":%d,"square":{"x":%d,"y":%d}}}]}`, s.Tile, s.Cell%4, s.Cell/4)
	}
	for _, spawn := range startingTiles(game) {
		place(spawn)
	}
	for n, spawn := range game.Spawns(game.Len()) {
		data = fmt.Appendf(data, `{"seconds":%d,"moves":[],"player":"user","ply":"%v"}`, n, game.Direction(n))
		place(spawn)
	}
	return data
}
