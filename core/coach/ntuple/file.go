package ntuple

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"game2048/core/coach/packed"
	"game2048/core/internal/wire"
)

// A weights file is this header, whose last byte is the version; one DEFLATE
// stream that holds the weights and then the floors of each of a frame's Layouts, each as a signed varint; and the CRC-32 of
// both. The version changes with the features and with Unit.
const header = "2048net\x02"

// Errors of Decode.
var (
	ErrDamaged = errors.New("weights file is damaged or cut short")
	ErrVersion = errors.New("weights file is of another kind or version")
)

// Encode returns the file of a frame's networks.
func Encode(networks []*Network) []byte {
	var varints []byte
	for _, n := range networks {
		for _, weight := range slices.Concat(n.Weights, n.Floors) {
			varints = binary.AppendVarint(varints, int64(weight))
		}
	}
	// Nothing here can fail: the level is valid and the destination is memory.
	file := bytes.NewBufferString(header)
	deflater, _ := flate.NewWriter(file, flate.DefaultCompression)
	deflater.Write(varints)
	deflater.Close()
	return wire.Seal(file.Bytes())
}

// Decode reads what Encode wrote.
func Decode(frame packed.Frame, file []byte) (networks []*Network, err error) {
	data, whole := wire.Unseal(file)
	if !whole {
		return nil, ErrDamaged
	}
	stream, known := bytes.CutPrefix(data, []byte(header))
	if !known {
		return nil, ErrVersion
	}
	varints := bufio.NewReaderSize(flate.NewReader(bytes.NewReader(stream)), 1<<16)
	for _, layout := range Layouts(frame) {
		n := NewNetwork(layout)
		if !readWeights(varints, n.Weights) || !readWeights(varints, n.Floors) {
			return nil, ErrDamaged
		}
		networks = append(networks, n)
	}
	if _, err := varints.ReadByte(); err != io.EOF {
		return nil, ErrDamaged
	}
	return networks, nil
}

// readWeights fills weights, and reports whether it could. It reads a buffer at
// a time, since a call for each byte takes wasm most of a second.
func readWeights(varints *bufio.Reader, weights []int16) bool {
	for len(weights) > 0 {
		buffer, _ := varints.Peek(varints.Size()) // shorter at the end of the stream
		read, filled := 0, 0
		for filled < len(weights) && read < len(buffer) {
			weight, length := int64(0), 1
			if buffer[read] != 0 {
				weight, length = binary.Varint(buffer[read:])
			}
			if length <= 0 || weight != int64(int16(weight)) {
				break
			}
			weights[filled] = int16(weight)
			read, filled = read+length, filled+1
		}
		if filled == 0 {
			return false
		}
		varints.Discard(read)
		weights = weights[filled:]
	}
	return true
}
