// Package poster makes the message that shares a result: words, a line of emoji, a link and a picture.
package poster

import (
	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	"game2048/ui/host"
	"game2048/ui/theme"
	"game2048/ui/words"
)

// Result tells how a game stands. Its link replays the game or, for a daily one, opens that day.
func Result(env door.Env, r *save.Record) host.Message {
	f, now := env.Form(), r.Game.Now()
	name := f.Game(r.Ref)
	if help := f.Marks(r.Marks); help != "" {
		name += words.Dot + f.Say("with {}", help)
	}
	message := host.Message{
		Text:    f.Say("2048 · {}: {} points, top tile {}.", name, words.Grouped(now.Score), now.Board.Top()),
		Link:    env.Device().Address + exchange.GameLink(r.Game.Played()),
		Picture: picture(f, name, now),
	}
	if r.Origin == save.Daily {
		message.Text += " " + f.Say("Streak: {}.", env.Library.Streak())
		message.Link = env.Device().Address + exchange.DailyLink(int(r.Day()))
	}
	message.Text += "\n" + emoji(now.Board)
	return message
}

// emoji is a square for each of the largest tiles, in about its colour.
func emoji(board core.Board) (line string) {
	const most = 8
	// By exponent: cream, orange, red, purple, gold, and then jewels.
	squares := []rune("⬜⬜⬜🟧🟧🟥🟥🟥🟪🟪🟨🌟💎")
	left := most
	for size := board.Top(); size > 0; size-- {
		for _, tile := range board.Tiles() {
			if tile == size && left > 0 {
				line, left = line+string(squares[min(int(tile), len(squares)-1)]), left-1
			}
		}
	}
	return line
}

// picture is always in the light theme, on which a friend's chat app may put anything.
func picture(f form.Form, name string, now core.Position) []host.Patch {
	const width, margin, top, page, ink, muted = 900.0, 70.0, 250.0, "#faf6ee", "#3d332a", "#6d6052"
	const room, gapShare = width - 2*margin, 0.11
	colours, board := theme.Light, now.Board
	pitch := room / (float64(max(board.Rows, board.Cols)) + gapShare)
	gap := pitch * gapShare
	across, down := pitch*float64(board.Cols)+gap, pitch*float64(board.Rows)+gap
	left := (width - across) / 2
	patches := []host.Patch{
		{Width: width, Height: top + down + margin, Fill: page},
		{X: margin, Y: 50, Width: room, Height: 50, Ink: muted, TextSize: 36, Text: "2048" + words.Dot + name},
		{X: margin, Y: 100, Width: room, Height: 120, Ink: ink, TextSize: 96, Text: f.Say("{} points", words.Grouped(now.Score))},
		{X: left, Y: top, Width: across, Height: down, Radius: pitch * 0.2, Fill: colours.Board.String()},
	}
	for cell, tile := range board.Tiles() {
		side := pitch - gap
		patch := host.Patch{
			X: left + gap + float64(cell%board.Cols)*pitch, Y: top + gap + float64(cell/board.Cols)*pitch,
			Width: side, Height: side, Radius: side * 0.14, Fill: colours.Cell.String(),
		}
		if tile != 0 {
			patch.Fill, patch.Ink, patch.Text = colours.Tile(tile).Fill.String(), colours.Tile(tile).Ink.String(), tile.String()
			patch.TextSize = side * min(0.5, 1.3/float64(len(patch.Text)))
		}
		patches = append(patches, patch)
	}
	return patches
}
