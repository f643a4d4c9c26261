package exchange

import (
	"errors"
	"slices"
	"strings"

	"game2048/core"
)

// A 2048verse replay is the header "ROWSxCOLUMNS-1_", where anything without an
// underscore may stand for the 1, and then records: two for the starting tiles
// and one a move. A record is three digits in base 128, the highest first:
//
//	bits 0-1    the move: up, down, left, right
//	bits 2-3    the new tile: 0 for a 2, 1 for a 4
//	bits 4-6    its column
//	bits 7-9    its row
//	bits 10-12  the bucket of the time taken
//	bits 13-20  the number of steps into that bucket
//
// The site's files are Latin-1; pasted or re-saved ones are Unicode.
const (
	recordDigits  = 3
	startingTiles = 2
	// The digits, in Latin-1: alphanumerics, then U+00C0 to U+00FF, U+00A4 and U+00BE.
	verseDigits = alphanumerics +
		"\xc0\xc1\xc2\xc3\xc4\xc5\xc6\xc7\xc8\xc9\xca\xcb\xcc\xcd\xce\xcf\xd0\xd1\xd2\xd3\xd4\xd5\xd6\xd7\xd8\xd9\xda\xdb\xdc\xdd\xde\xdf" +
		"\xe0\xe1\xe2\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xea\xeb\xec\xed\xee\xef\xf0\xf1\xf2\xf3\xf4\xf5\xf6\xf7\xf8\xf9\xfa\xfb\xfc\xfd\xfe\xff" +
		"\xa4\xbe"
	// latin1Proof goes in our headers for readers that guess the encoding and try
	// Latin-1 last, as 2048EndgameTablebase does. FF is illegal in UTF-8, GB18030,
	// Big5, Shift JIS and EUC-KR; DC DC, at an even offset, is a lone surrogate in UTF-16.
	latin1Proof = "\xff\xdc\xdc"
)

var verseMoves = []core.Direction{core.Up, core.Down, core.Left, core.Right}

// Reasons why a game does not fit a 2048verse replay.
var (
	ErrVerseStart  = errors.New("game does not start from two new tiles and no score")
	ErrVersePoints = errors.New("game counts its points tenfold")
)

// A verseTime is a bucket times 256 plus its steps, so a larger one is longer.
type verseTime int

const unknownTime verseTime = 7<<8 | 255

var bucketBases = [8]core.Millis{0, 256, 1024, 4096, 16384, 65536, 266734, 1053166}
var bucketSteps = [8]core.Millis{1, 3, 12, 48, 192, 768, 3072, 12288}

func (t verseTime) millis() core.Millis {
	if t == unknownTime {
		return core.Untimed
	}
	return bucketBases[t>>8] + bucketSteps[t>>8]*core.Millis(t&255)
}

// A verseClock is how far the times written so far fall short of the true ones.
type verseClock core.Millis

// round returns the step below or above a time, whichever keeps the total truer.
func (c *verseClock) round(took core.Millis) verseTime {
	bucket := len(bucketBases) - 1
	for bucketBases[bucket] > took {
		bucket--
	}
	t := verseTime(bucket<<8) + verseTime(min((took-bucketBases[bucket])/bucketSteps[bucket], 255))
	if t >= unknownTime-1 {
		return unknownTime - 1
	}
	owed := took + core.Millis(*c)
	if t.millis() < took && owed-t.millis() > (t+1).millis()-owed {
		t++
	}
	*c = verseClock(owed - t.millis())
	return t
}

// cutVerse splits a replay at the end of its header.
func cutVerse(text string) (size, records string, isVerse bool) {
	size, rest, _ := strings.Cut(text, "-")
	rows := span(size, decimals)
	cols, crossed := strings.CutPrefix(strings.ToLower(size[len(rows):min(len(size), len(rows)+4)]), "x")
	_, records, isVerse = strings.Cut(rest, "_")
	return size, records, isVerse && rows != "" && crossed && consistsOf(cols, decimals)
}

func readVerse(sizeText, text string, seed uint64) (Import, error) {
	size, err := core.ParseSize(sizeText)
	if err != nil {
		return Import{}, err
	}
	r, record, digits := newRecording(size), uint64(0), 0
	damaged := func() (Import, error) {
		if digits < startingTiles*recordDigits {
			return Import{}, ErrDamaged
		}
		return Import{}, r.blame(ErrDamaged)
	}
	for _, c := range withoutBlanks(text) {
		digit := strings.IndexByte(verseDigits, byte(c))
		if digit < 0 || c > 0xff {
			return damaged()
		}
		record, digits = record<<7|uint64(digit), digits+1
		if digits%recordDigits != 0 {
			continue
		}
		spawn := r.spawnAt(record>>7&7, record>>4&7, record>>2&3)
		if digits <= startingTiles*recordDigits {
			err = r.deal(spawn)
		} else {
			err = r.add(move{verseMoves[record&3], spawn, verseTime(record>>10&7<<8 | record>>13&255).millis()})
		}
		if err != nil {
			return Import{}, err
		}
	}
	if digits < startingTiles*recordDigits || digits%recordDigits != 0 {
		return damaged()
	}
	return r.play(seed)
}

// WriteVerse writes every move in the game's log, with its time, as a 2048verse file.
func WriteVerse(g *core.Game) ([]byte, error) {
	start, size := g.Start(), g.Rules().Size
	if g.Rules().Tenfold {
		return nil, ErrVersePoints
	}
	file, tiles := []byte(size.String()+"-1"+latin1Proof+"_"), 0
	add := func(direction core.Direction, spawn core.Spawn, t verseTime) {
		row, col := int(spawn.Cell)/size.Cols, int(spawn.Cell)%size.Cols
		record := int(t&255<<13|t>>8<<10) | row<<7 | col<<4 | int(spawn.Tile-1)<<2 | slices.Index(verseMoves, direction)
		file = append(file, verseDigits[record>>14], verseDigits[record>>7&127], verseDigits[record&127])
	}
	for cell, tile := range start.Board.Tiles() {
		if tile != 0 {
			add(core.Up, core.Spawn{Cell: uint8(cell), Tile: tile}, unknownTime)
			tiles++
		}
	}
	if tiles != startingTiles || start.Board.Top() > 2 || start.Score != 0 {
		return nil, ErrVerseStart
	}
	var clock verseClock
	for n, spawn := range g.Spawns(g.Len()) {
		t := unknownTime
		if took, known := g.Took(n); known {
			t = clock.round(took)
		}
		add(g.Direction(n), spawn, t)
	}
	return file, nil
}
