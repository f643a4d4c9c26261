package site

import "testing"

func TestSegmentsAreJoinedAndTheRestIsKept(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	const two = "\x0b\x0e\x02" + "\x00\x41\x07\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
	const one = "\x0b\x0e\x01" + "\x00\x41\x00\x0b\x08\x00\x00ab\x00\x00\x00c"
	got, err := joinSegments([]byte(before + two + after))
	if err != nil || string(got) != before+one+after {
		t.Errorf("got %q, %v", got, err)
	}
	for name, section := range map[string]string{
		"cut off": two[:len(two)-1],
		"passive": "\x0b\x04\x01" + "\x01\x01a",
	} {
		if _, err := joinSegments([]byte(before + section)); err == nil {
			t.Errorf("a section that is %s is accepted", name)
		}
	}
}
