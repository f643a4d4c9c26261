package save

import (
	"errors"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/internal/wire"
)

// version is the format of every value written, and of the backup file.
const version = 2

// ErrDamaged reports stored data that cannot be trusted. Data from a later
// version gives core.ErrNewer.
var ErrDamaged = errors.New("stored data is damaged")

// seal makes a stored value of data. Its checksum covers the key too.
func seal(key string, data []byte) string {
	whole := make([]byte, 0, len(key)+len(data)+4)
	whole = wire.Seal(append(append(whole, key...), data...))
	return pack(version, whole[len(key):])
}

// unseal returns what seal was given, or what version 1 sealed.
func unseal(key, value string) ([]byte, error) {
	written, sealed, err := unpack(value)
	if err != nil {
		return nil, err
	}
	if (written == 1) != isVersion1Key(key) {
		return nil, ErrDamaged
	}
	if written == 1 {
		key = ""
	}
	data, whole := wire.Unseal(append([]byte(key), sealed...))
	if !whole || len(data) < len(key) {
		return nil, ErrDamaged
	}
	return data[len(key):], nil
}

// pack writes a version, a colon, and bytes as that version's text.
func pack(written int, sealed []byte) string {
	if written == 1 {
		return "1:" + encodeVersion1(sealed)
	}
	return string(appendWide([]byte(strconv.Itoa(written)+":"), sealed))
}

func unpack(value string) (written int, sealed []byte, err error) {
	head, text, _ := strings.Cut(value, ":")
	written, _ = strconv.Atoi(head)
	ok := false
	switch {
	case written > version && text != "":
		return 0, nil, core.ErrNewer
	case written == version:
		sealed, ok = decodeWide(text)
	case written == 1:
		sealed, ok = decodeVersion1(text)
	}
	if !ok {
		return 0, nil, ErrDamaged
	}
	return written, sealed, nil
}

// Browsers charge for storage by the UTF-16 character, so each carries wideBits.
// The characters from firstWide on include no surrogate and no control.
const (
	wideBits  = 15
	wideMask  = 1<<wideBits - 1
	firstWide = 0x3400
	wideBytes = 3   // in UTF-8
	spareByte = "." // ends a text whose padding would read as one more byte
)

func appendWide(text, data []byte) []byte {
	text = append(make([]byte, 0, len(text)+(len(data)*8/wideBits+2)*wideBytes), text...)
	var bits, count uint32
	for _, b := range data {
		bits, count = bits<<8|uint32(b), count+8
		if count >= wideBits {
			count -= wideBits
			text = appendWideCharacter(text, bits>>count)
		}
	}
	if count > 0 {
		text = appendWideCharacter(text, bits<<(wideBits-count))
	}
	if count > 0 && wideBits-count >= 8 {
		text = append(text, spareByte...)
	}
	return text
}

func appendWideCharacter(text []byte, bits uint32) []byte {
	c := firstWide + bits&wideMask
	return append(text, 0xe0|byte(c>>12), 0x80|byte(c>>6)&0x3f, 0x80|byte(c)&0x3f)
}

func decodeWide(text string) ([]byte, bool) {
	text, spare := strings.CutSuffix(text, spareByte)
	data := make([]byte, 0, len(text)/wideBytes*2)
	var bits, count uint32
	for _, c := range text {
		if c < firstWide || c > firstWide+wideMask {
			return nil, false
		}
		bits, count = bits<<wideBits|uint32(c-firstWide), count+wideBits
		for count >= 8 {
			count -= 8
			data = append(data, byte(bits>>count))
		}
	}
	if spare && len(data) > 0 {
		data = data[:len(data)-1]
	}
	return data, true
}

func appendText(data []byte, text string) []byte {
	return append(wire.Append(data, uint64(len(text))), text...)
}

func readText(in *wire.Reader) string { return string(in.Bytes(in.Int(len(in.Rest)))) }
