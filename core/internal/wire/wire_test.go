package wire

import (
	"bytes"
	"encoding/binary"
	"math"
	"testing"
)

func FuzzVarintsAgreeWithEncodingBinary(f *testing.F) {
	largest := binary.AppendUvarint(nil, math.MaxUint64)
	for _, data := range [][]byte{nil, {0x7f}, {0x80}, {0x80, 1, 5}, largest, append(largest[:9:9], 2)} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		in := Reader{Rest: data}
		got := in.Uint(math.MaxUint64)
		want, size := binary.Uvarint(data)
		if got != want || in.Failed != (size <= 0) || !bytes.Equal(in.Rest, data[max(size, 0):]) {
			t.Fatalf("%x: got %d, failed %v; want %d in %d bytes", data, got, in.Failed, want, size)
		}
		if written := Append(nil, want); !bytes.Equal(written, binary.AppendUvarint(nil, want)) {
			t.Fatalf("%d was written as %x", want, written)
		}
	})
}
