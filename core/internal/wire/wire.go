// Package wire reads and writes the checksummed varint records that game codes
// and saves are made of. It does without encoding/binary, which imports reflect.
package wire

import "hash/crc32"

// Append adds numbers as unsigned varints.
func Append(data []byte, numbers ...uint64) []byte {
	for _, n := range numbers {
		for ; n >= 0x80; n >>= 7 {
			data = append(data, byte(n)|0x80)
		}
		data = append(data, byte(n))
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

// checksum is the CRC-32 of data, lowest byte first.
func checksum(data []byte) [crc32.Size]byte {
	sum := crc32.ChecksumIEEE(data)
	return [...]byte{byte(sum), byte(sum >> 8), byte(sum >> 16), byte(sum >> 24)}
}

// Seal appends the CRC-32 of data.
func Seal(data []byte) []byte {
	sum := checksum(data)
	return append(data, sum[:]...)
}

// Unseal returns what Seal was given, and whether the checksum holds.
func Unseal(sealed []byte) (data []byte, ok bool) {
	n := len(sealed) - crc32.Size
	if n < 0 {
		return nil, false
	}
	return sealed[:n], checksum(sealed[:n]) == [crc32.Size]byte(sealed[n:])
}

// A Reader takes values off the front of Rest. After a value that is missing or
// out of range, Failed is set and every read gives zero, so callers check once.
type Reader struct {
	Rest   []byte
	Failed bool
}

// Uint reads a number that is at most limit.
func (r *Reader) Uint(limit uint64) uint64 {
	n, size := varint(r.Rest)
	r.Failed = r.Failed || size == 0 || n > limit
	if r.Failed {
		return 0
	}
	r.Rest = r.Rest[size:]
	return n
}

// varint reads the number that begins data. The size is 0 if it is cut short or too large.
func varint(data []byte) (n uint64, size int) {
	const last = 9 // holds the 64th bit
	for i, b := range data {
		if i == last && b > 1 {
			break
		}
		n |= uint64(b&0x7f) << (7 * i)
		if b < 0x80 {
			return n, i + 1
		}
	}
	return 0, 0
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
	r.Failed = r.Failed || n > len(r.Rest)
	if r.Failed {
		return nil
	}
	data := r.Rest[:n]
	r.Rest = r.Rest[n:]
	return data
}
