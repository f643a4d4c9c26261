package jsontext

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"testing"
)

// tree reads a value into the types of encoding/json.
func tree(in *Reader) any {
	switch in.Peek() {
	case Object:
		object := map[string]any{}
		for in.EnterObject(); in.NextMember(); {
			name := in.Name()
			object[name] = tree(in)
		}
		return object
	case Array:
		array := []any{}
		for in.EnterArray(); in.NextElement(); {
			array = append(array, tree(in))
		}
		return array
	case String:
		return in.Text()
	case Bool:
		return in.Bool()
	case Number:
		return json.Number(in.Skip())
	}
	in.Skip()
	return nil
}

func FuzzReaderAgreesWithEncodingJSON(f *testing.F) {
	for _, text := range []string{
		` {"a": [1, -0.5e+3, true, false, null, {}], "\u0062": [[]], "a\n": ""} `,
		`"\ud83d\ude00 \ud83d\u0041 \ude00 \/\b\f\r\t\\\" é` + "\xff\"",
		`[1,]`, `[,1]`, `{"a":1,}`, `{"a" 1}`, `[1}`, `[[] 1]`, `01`, `1.`, `-`, `1e`, `tru`, `"\x"`, `"\u+123"`, "\"\n\"", `"a`, ``, "1\x00",
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) > MaxDepth {
			return
		}
		in, skipper, valid := NewReader(data), NewReader(data), json.Valid(data)
		got, raw := tree(in), skipper.Skip()
		if in.Done() != valid || skipper.Done() != valid {
			t.Fatalf("%q: read %v, skipped %v, valid %v", data, in.Done(), skipper.Done(), valid)
		}
		if !valid {
			return
		}
		var want any
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if decoder.Decode(&want) != nil || !reflect.DeepEqual(got, want) || !bytes.Equal(raw, bytes.TrimSpace(data)) {
			t.Fatalf("%q: got %#v from %q, want %#v", data, got, raw, want)
		}
	})
}

func FuzzQuote(f *testing.F) {
	f.Add("a\"\\\n\x00\x1f é😀\xff")
	f.Fuzz(func(t *testing.T, text string) {
		quoted, want := AppendQuote(nil, text), string([]rune(text))
		var got string
		if json.Unmarshal(quoted, &got) != nil || got != want || NewReader(quoted).Text() != want {
			t.Fatalf("%q became %s", text, quoted)
		}
	})
}

func TestDepthIsBounded(t *testing.T) {
	for depth, want := range map[int]bool{MaxDepth: true, MaxDepth + 1: false, 1_000_000: false} {
		in := NewReader([]byte(strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth)))
		in.Skip()
		if in.Done() != want {
			t.Errorf("depth %d: read %v", depth, in.Done())
		}
	}
}

func TestARunOfValues(t *testing.T) {
	in := NewReader([]byte("{\"a\":1}\n[2]{} 18446744073709551615 "))
	got := string(in.Skip()) + string(in.Skip()) + string(in.Skip())
	if got != `{"a":1}[2]{}` || in.Done() || in.Uint() != 1<<64-1 || !in.Done() {
		t.Errorf("got %s; failed: %v", got, in.Failed())
	}
}

func TestAFailureSticks(t *testing.T) {
	for _, text := range []string{`-1`, `1.5`, `1e3`, `"1"`, `18446744073709551616`} {
		in := NewReader([]byte(text + " 7"))
		first, second := in.Uint(), in.Uint()
		if first != 0 || second != 0 || !in.Failed() || in.Done() || in.Peek() != None {
			t.Errorf("%s was read as a uint64", text)
		}
	}
}

func BenchmarkWalk10MB(b *testing.B) {
	data := []byte(`{"":""`)
	for i := 0; len(data) < 10<<20; i++ {
		data = append(AppendQuote(append(data, ','), strconv.Itoa(i)), ':')
		data = AppendQuote(data, strings.Repeat("value", 100))
	}
	data = append(data, '}')
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		in := NewReader(data)
		for in.EnterObject(); in.NextMember(); {
			in.Name()
			in.Text()
		}
		if !in.Done() {
			b.Fatal("not read")
		}
	}
}
