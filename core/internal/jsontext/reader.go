// Package jsontext reads and quotes JSON without reflection. It stands in for
// encoding/json, which would add over 150 KB to the game's download.
package jsontext

import (
	"bytes"
	"strconv"
)

// MaxDepth is how deep objects and arrays may nest.
const MaxDepth = 64

// A Kind is the type of a value.
type Kind uint8

// The kinds. None stands where no value begins, and after a failure.
const (
	None Kind = iota
	Null
	Bool
	Number
	String
	Array
	Object
)

// A Reader takes values off the front of a text, one after another. After
// damage or a value of another kind than was asked for, Failed is true and every
// read gives zero, so callers check once. A copy of a Reader reads on by itself.
//
//	for in.EnterObject(); in.NextMember(); {
//		if in.Name() == "score" {
//			score = in.Uint()
//		} else {
//			in.Skip()
//		}
//	}
//
// All state is in the Reader, so such a loop can be left and taken up later.
type Reader struct {
	rest    []byte
	name    []byte // of the current member, still quoted
	depth   int
	entered bool // nothing has been read since an opening bracket
	failed  bool
}

// NewReader reads data, which it neither copies nor changes.
func NewReader(data []byte) *Reader { return &Reader{rest: data} }

// Failed reports whether some read has failed.
func (r *Reader) Failed() bool { return r.failed }

// Done reports whether all has been read but white space, without a failure.
func (r *Reader) Done() bool {
	r.front()
	return !r.failed && r.depth == 0 && len(r.rest) == 0
}

// Unread is the number of bytes left.
func (r *Reader) Unread() int { return len(r.rest) }

// Peek tells the kind of the next value by its first byte.
func (r *Reader) Peek() Kind {
	switch c := r.front(); {
	case c == '{':
		return Object
	case c == '[':
		return Array
	case c == '"':
		return String
	case c == 'n':
		return Null
	case c == 't' || c == 'f':
		return Bool
	case c == '-' || isDigit(c):
		return Number
	}
	return None
}

// EnterObject reads the opening of an object. NextMember walks it.
func (r *Reader) EnterObject() { r.enter("{") }

// NextMember moves to the next member, whose value must then be read or
// skipped. At the object's end it leaves the object and returns false.
func (r *Reader) NextMember() bool {
	if !r.next("}") {
		return false
	}
	r.name = r.quoted()
	r.expect(":")
	return !r.failed
}

// Name is the name of the member that NextMember last moved to.
func (r *Reader) Name() string { return unquote(r.name) }

// EnterArray reads the opening of an array. NextElement walks it.
func (r *Reader) EnterArray() { r.enter("[") }

// NextElement is NextMember for an array.
func (r *Reader) NextElement() bool { return r.next("]") }

// Text reads a string. Bytes that are not UTF-8 and lone surrogates become U+FFFD.
func (r *Reader) Text() string { return unquote(r.quoted()) }

// Uint reads a number that is written in digits alone and fits a uint64.
func (r *Reader) Uint() uint64 {
	n, err := strconv.ParseUint(string(r.number()), 10, 64)
	if err != nil {
		r.fail()
		return 0
	}
	return n
}

// Bool reads true or false.
func (r *Reader) Bool() bool {
	if r.front() == 't' {
		r.expect("true")
		return !r.failed
	}
	r.expect("false")
	return false
}

// Skip checks the next value, of any kind, and returns its text.
func (r *Reader) Skip() []byte {
	kind := r.Peek()
	start := r.rest
	switch kind {
	case Object:
		for r.EnterObject(); r.NextMember(); {
			r.Skip()
		}
	case Array:
		for r.EnterArray(); r.NextElement(); {
			r.Skip()
		}
	case String:
		r.quoted()
	case Number:
		r.number()
	case Bool:
		r.Bool()
	default:
		r.expect("null")
	}
	return r.since(start)
}

func (r *Reader) fail() { r.rest, r.failed = nil, true }

// since is what was read since the rest was start.
func (r *Reader) since(start []byte) []byte {
	if r.failed {
		return nil
	}
	return start[:len(start)-len(r.rest)]
}

// front passes white space and returns the next byte, or 0 at the end.
func (r *Reader) front() byte {
	for i, c := range r.rest {
		if c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			r.rest = r.rest[i:]
			return c
		}
	}
	r.rest = nil
	return 0
}

// take reads token if it comes at once.
func (r *Reader) take(token string) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, []byte(token))
	return found
}

// expect reads white space and token.
func (r *Reader) expect(token string) {
	r.front()
	if !r.take(token) {
		r.fail()
	}
}

func (r *Reader) enter(bracket string) {
	r.expect(bracket)
	r.depth, r.entered = r.depth+1, true
	if r.depth > MaxDepth {
		r.fail()
	}
}

func (r *Reader) next(closing string) bool {
	first := r.entered
	r.entered = false
	r.front()
	if r.take(closing) {
		r.depth--
		return false
	}
	if !first {
		r.expect(",")
	}
	return !r.failed
}

func (r *Reader) number() []byte {
	r.front()
	start := r.rest
	r.take("-")
	if !r.take("0") {
		r.digits()
	}
	if r.take(".") {
		r.digits()
	}
	if r.take("e") || r.take("E") {
		_ = r.take("+") || r.take("-")
		r.digits()
	}
	return r.since(start)
}

// digits reads one or more.
func (r *Reader) digits() {
	n := 0
	for n < len(r.rest) && isDigit(r.rest[n]) {
		n++
	}
	r.rest = r.rest[n:]
	if n == 0 {
		r.fail()
	}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// quoted checks a string and returns what stands between its quotes.
func (r *Reader) quoted() []byte {
	r.expect(`"`)
	text := r.rest
	for i := 0; i < len(text) && text[i] >= ' '; i++ {
		switch text[i] {
		case '"':
			r.rest = text[i+1:]
			return text[:i]
		case '\\':
			_, size := unescape(text[i:])
			if size == 0 {
				r.fail()
				return nil
			}
			i += size - 1
		}
	}
	r.fail()
	return nil
}
