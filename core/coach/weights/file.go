// Package weights is what both kinds of network share: the cover of their
// files, and the scale of their results.
package weights

import (
	"bytes"
	"errors"

	"game2048/core/internal/wire"
)

const magic = "2048net"

// A Format says what a file's body holds. A new one is needed whenever the
// meaning of a weight changes.
type Format byte

// The formats in use.
const (
	NTuple Format = 2
	Neural Format = 3
)

// Errors of reading a file.
var (
	ErrDamaged = errors.New("weights file is damaged or cut short")
	ErrVersion = errors.New("weights file is of another kind or version")
)

func (f Format) header() []byte { return append([]byte(magic), byte(f)) }

// Seal returns the file with this body.
func (f Format) Seal(body []byte) []byte { return wire.Seal(append(f.header(), body...)) }

// Open returns the body of a file.
func (f Format) Open(file []byte) (body []byte, err error) {
	data, whole := wire.Unseal(file)
	if !whole {
		return nil, ErrDamaged
	}
	body, known := bytes.CutPrefix(data, f.header())
	if !known {
		return nil, ErrVersion
	}
	return body, nil
}
