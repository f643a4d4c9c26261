package exchange

import (
	"strings"

	"game2048/core"
)

// boardStringLink turns a pasted board string into a link. The string may follow
// "0x" or end a 2048verse.com/p/ address, and a link's parameters may follow it.
func boardStringLink(text string) (fragment string, ok bool) {
	cells, params, _ := strings.Cut(text, "&")
	if _, path, isAddress := strings.Cut(strings.ToLower(cells), "2048verse.com/p/"); isAddress {
		cells = path[:strings.IndexAny(path+"/", "/?#")]
	} else if !consistsOf(cells, alphanumerics) {
		return "", false
	}
	return "board=" + trimHexPrefix(cells) + "&" + params, true
}

// parseBoard reads the board of a link, where "0x" is a prefix only if it is
// not two of the cells.
func parseBoard(cells string, size core.Size) (core.Board, error) {
	if board, err := core.ParseBoard(cells, size); err == nil {
		return board, nil
	}
	return core.ParseBoard(trimHexPrefix(cells), size)
}

func trimHexPrefix(cells string) string { return strings.TrimPrefix(strings.ToLower(cells), "0x") }
