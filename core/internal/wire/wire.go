// Package wire reads and writes the checksummed varint records that game codes
// and saves are made of.
package wire

import (
	"encoding/binary"
	"hash/crc32"
)

// Append adds numbers as unsigned varints.
func Append(data []byte, numbers ...uint64) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, n)
	}
	return data
}

// Flags packs booleans into a number, the first in the lowest bit.
func Flags(flags ...bool) (n uint64) {
	for i, set := range flags {
		if set {
			n |= 1 << i
		}
	}
	return n
}

// Seal appends the CRC-32 of data.
func Seal(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Unseal returns what Seal was given, and whether the checksum holds.
func Unseal(sealed []byte) (data []byte, ok bool) {
	n := len(sealed) - crc32.Size
	if n < 0 {
		return nil, false
	}
	return sealed[:n], crc32.ChecksumIEEE(sealed[:n]) == binary.LittleEndian.Uint32(sealed[n:])
}

// A Reader takes values off the front of Rest. After a value that is missing or
// out of range, Failed is set and every read gives zero, so callers check once.
type Reader struct {
	Rest   []byte
	Failed bool
}

// Uint reads a number that is at most limit.
func (r *Reader) Uint(limit uint64) uint64 {
	n, size := binary.Uvarint(r.Rest)
	if r.Failed = r.Failed || size <= 0 || n > limit; r.Failed {
		return 0
	}
	r.Rest = r.Rest[size:]
	return n
}

// Int reads a number that is at most limit.
func (r *Reader) Int(limit int) int { return int(r.Uint(uint64(limit))) }

// Flags reads what the function Flags packed.
func (r *Reader) Flags(flags ...*bool) {
	n := r.Uint(1<<len(flags) - 1)
	for i, flag := range flags {
		*flag = n>>i&1 == 1
	}
}

// Bytes reads n bytes, without copying them.
func (r *Reader) Bytes(n int) []byte {
	if r.Failed = r.Failed || n > len(r.Rest); r.Failed {
		return nil
	}
	data := r.Rest[:n]
	r.Rest = r.Rest[n:]
	return data
}
