package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the binary format of WebAssembly.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
)

var errWasmLayout = errors.New("the linker's output is not laid out as expected")

// joinSegments returns the same program with its initial memory in one piece.
//
// Go's linker cuts that memory at every run of zeros, into as many as 100,000
// segments. Their headers gzip far worse than the zeros do, and a browser
// takes longer to decode and copy them one by one.
func joinSegments(program []byte) ([]byte, error) {
	r := wasmReader{rest: program}
	joined := slices.Clone(r.bytes(wasmHeaderSize))
	for len(r.rest) > 0 && r.err == nil {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			// One segment, for memory 0, at address 0.
			section = appendSized([]byte{1, 0, opI32Const, 0, opEnd}, memory)
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	return joined, r.err
}

// initialMemory is what the segments of a data section put in memory.
func initialMemory(section []byte) (memory []byte, err error) {
	r := wasmReader{rest: section}
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(0, opI32Const)
		address := r.number() // signed, but never negative
		r.expect(opEnd)
		content := r.bytes(r.number())
		missing := max(address+len(content)-len(memory), 0)
		memory = append(memory, make([]byte, missing)...)
		copy(memory[address:], content)
	}
	return memory, r.err
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// A wasmReader yields zeros after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errWasmLayout }

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *wasmReader) bytes(count int) []byte {
	if count > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *wasmReader) expect(want ...byte) {
	if !slices.Equal(r.bytes(len(want)), want) {
		r.fail()
	}
}
