package save

import (
	"encoding/ascii85"
	"errors"
	"strconv"
	"strings"

	"game2048/core"
	"game2048/core/internal/wire"
)

// version is the format of every value and of the backup file.
const version = 1

// ErrDamaged reports stored data that cannot be trusted. Data from a later
// version gives core.ErrNewer.
var ErrDamaged = errors.New("stored data is damaged")

// seal makes a stored value: the version, a colon, then data and its CRC-32 in
// Ascii85, which is denser than base64.
func seal(data []byte) string {
	data = wire.Seal(data)
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	return strconv.Itoa(version) + ":" + string(text[:ascii85.Encode(text, data)])
}

func unseal(value string) ([]byte, error) {
	head, text, _ := strings.Cut(value, ":")
	written, err := strconv.Atoi(head)
	if err == nil && written > version {
		return nil, core.ErrNewer
	}
	sealed := make([]byte, len(text)+4*strings.Count(text, "z")+4) // a z stands for four zeros
	n, _, err := ascii85.Decode(sealed, []byte(text), true)
	data, whole := wire.Unseal(sealed[:n])
	if written != version || err != nil || !whole {
		return nil, ErrDamaged
	}
	return data, nil
}

// A Stamp orders writes and tells tabs apart: Unix milliseconds, then tabBits
// that each tab draws at random.
type Stamp uint64

const tabBits = 20

func (s Stamp) String() string { return strconv.FormatUint(uint64(s), 36) }

// parseStamp reads exactly what String wrote.
func parseStamp(text string) (Stamp, bool) {
	n, err := strconv.ParseUint(text, 36, 63)
	return Stamp(n), err == nil && Stamp(n).String() == text
}
