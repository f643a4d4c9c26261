package ntuple

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"slices"

	"game2048/core/coach/packed"
	"game2048/core/coach/weights"
)

// The body of a file is one DEFLATE stream that holds the weights and then the
// floors of each of a frame's Layouts, each as a signed varint.

// Encode returns the file of a frame's networks.
func Encode(networks []*Network) []byte {
	var varints []byte
	for _, n := range networks {
		for _, weight := range slices.Concat(n.Weights, n.Floors) {
			varints = binary.AppendVarint(varints, int64(weight))
		}
	}
	// Nothing here can fail: the level is valid and the destination is memory.
	var body bytes.Buffer
	deflater, _ := flate.NewWriter(&body, flate.DefaultCompression)
	deflater.Write(varints)
	deflater.Close()
	return weights.NTuple.Seal(body.Bytes())
}

// Decode reads what Encode wrote.
func Decode(frame packed.Frame, file []byte) (networks []*Network, err error) {
	stream, err := weights.NTuple.Open(file)
	if err != nil {
		return nil, err
	}
	varints := bufio.NewReaderSize(flate.NewReader(bytes.NewReader(stream)), 1<<16)
	for _, layout := range Layouts(frame) {
		n := NewNetwork(layout)
		if !readWeights(varints, n.Weights) || !readWeights(varints, n.Floors) {
			return nil, weights.ErrDamaged
		}
		networks = append(networks, n)
	}
	if _, err := varints.ReadByte(); err != io.EOF {
		return nil, weights.ErrDamaged
	}
	return networks, nil
}

// readWeights fills table, and reports whether it could. It reads a buffer at
// a time, since a call for each byte takes wasm most of a second.
func readWeights(varints *bufio.Reader, table []int16) bool {
	for len(table) > 0 {
		buffer, _ := varints.Peek(varints.Size()) // shorter at the end of the stream
		read, filled := 0, 0
		for filled < len(table) && read < len(buffer) {
			weight, length := int64(0), 1
			if buffer[read] != 0 {
				weight, length = binary.Varint(buffer[read:])
			}
			if length <= 0 || weight != int64(int16(weight)) {
				break
			}
			table[filled] = int16(weight)
			read, filled = read+length, filled+1
		}
		if filled == 0 {
			return false
		}
		varints.Discard(read)
		table = table[filled:]
	}
	return true
}
