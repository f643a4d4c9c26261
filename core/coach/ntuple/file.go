package ntuple

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"

	"game2048/core/internal/wire"
)

// A weights file is this header, whose last byte is the version; one DEFLATE
// stream that holds every weight in order as a signed varint; and the CRC-32 of
// both. The version changes with the features and with Unit.
const header = "2048net\x02"

// Errors of Decode.
var (
	ErrDamaged = errors.New("weights file is damaged or cut short")
	ErrVersion = errors.New("weights file is of another kind or version")
)

// Encode returns the network's file.
func (n *Network) Encode() []byte {
	var varints []byte
	for _, weight := range n {
		varints = binary.AppendVarint(varints, int64(weight))
	}
	// Nothing here can fail: the level is valid and the destination is memory.
	file := bytes.NewBufferString(header)
	deflater, _ := flate.NewWriter(file, flate.DefaultCompression)
	deflater.Write(varints)
	deflater.Close()
	return wire.Seal(file.Bytes())
}

// Decode reads what Encode wrote.
func Decode(file []byte) (*Network, error) {
	data, whole := wire.Unseal(file)
	if !whole {
		return nil, ErrDamaged
	}
	stream, known := bytes.CutPrefix(data, []byte(header))
	if !known {
		return nil, ErrVersion
	}
	varints := bufio.NewReader(flate.NewReader(bytes.NewReader(stream)))
	n := new(Network)
	for i := range n {
		weight, err := binary.ReadVarint(varints)
		if n[i] = int16(weight); err != nil || int64(n[i]) != weight {
			return nil, ErrDamaged
		}
	}
	if _, err := varints.ReadByte(); err != io.EOF {
		return nil, ErrDamaged
	}
	return n, nil
}
