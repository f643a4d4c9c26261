package exchange

import (
	"slices"
	"strings"

	"game2048/core"
)

// An older 2048verse replay is "replay", perhaps "_" or ":", perhaps a size, and
// then one digit in base 128 for each of two starting tiles and for each move:
//
//	bits 0-1  the new tile's row
//	bits 2-3  its column
//	bit 4     set for a 4
//	bits 5-6  the move: up, right, down, left
//
// The digits are ASCII from the space to the tilde, then these of code page 850.
var oldHighDigits = []rune("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá")

// oldDigit returns -1 for a character that is no digit.
func oldDigit(c rune) int {
	if c >= ' ' && c <= '~' {
		return int(c - ' ')
	}
	if c == 0x83 { // where Windows keeps the one digit that Latin-1 lacks
		c = 'ƒ'
	}
	if i := slices.Index(oldHighDigits, c); i >= 0 {
		return '~' - ' ' + 1 + i
	}
	return -1
}

func cutOldVerse(text string) (size, records string, isReplay bool) {
	records, isReplay = strings.CutPrefix(text, "replay")
	if !isReplay {
		return "", "", false
	}
	size, marked := "4x4", strings.HasPrefix(records, "_") || strings.HasPrefix(records, ":")
	if marked {
		records = records[1:]
	}
	if len(records) >= 3 && records[1] == 'x' && consistsOf(records[:1]+records[2:3], decimals) {
		size, records, marked = records[:3], records[3:], true
	}
	// Starting tiles have no move bits, which tells a bare replay from a sentence.
	return size, records, marked || len(records) >= startingTiles && max(records[0], records[1]) < ' '+1<<5
}

func readOldVerse(sizeText, text string, seed uint64) (Import, error) {
	size, err := core.ParseSize(sizeText)
	if err != nil {
		return Import{}, err
	}
	r, dealt := newRecording(size), 0
	written := strings.TrimRightFunc(text, isBlank)
	for _, c := range written + span(text[len(written):], " ") { // spaces that end the last line are moves
		digit := oldDigit(c)
		spawn := r.spawnAt(uint64(digit&3), uint64(digit>>2&3), uint64(digit>>4&1))
		switch {
		case c == '\r' || c == '\n':
		case digit < 0:
			err = r.blame(ErrDamaged)
		case dealt < startingTiles:
			err, dealt = r.deal(spawn), dealt+1
		default:
			err = r.add(move{core.Direction(digit >> 5), spawn, core.Untimed})
		}
		if err != nil {
			return Import{}, err
		}
	}
	if dealt < startingTiles {
		return Import{}, ErrDamaged
	}
	return r.play(seed)
}
