package labels

import (
	"slices"
	"testing"
)

func TestSplitHoweverTheLinesEnd(t *testing.T) {
	want := []string{"a b", "", "猫"}
	for _, text := range []string{"a b\n\n猫", "a b\r\n\r\n猫\r\n", "a b\r\r猫", "\ufeff a\tb \u2028\u3000\u2029猫\n\n"} {
		if got := Split(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestABlankFirstLineKeepsTheFirstNumber(t *testing.T) {
	if got := Split("\n\ncat\n"); !slices.Equal(got, []string{"", "", "cat"}) {
		t.Errorf("got %q", got)
	}
}

func TestDrawableDropsWhatWouldBeGarbage(t *testing.T) {
	got := Drawable([]string{"Größe", "😀", "e\u0301", "שלום", "한글", "seventeen letters", "\x00"})
	if want := []string{"Größe", "", "", "", "한글", "", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestACutLinkIsRefused(t *testing.T) {
	payload := Encode("Pets", []string{"cat", "dog", "猫"})
	for n := range len(payload) {
		if _, labels, err := Decode(payload[:n]); err == nil {
			t.Errorf("cut to %d, it reads as %q", n, labels)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(Encode("Pets", []string{"cat", "", "猫"}))
	f.Fuzz(func(t *testing.T, payload string) {
		name, labels, err := Decode(payload)
		if err != nil {
			return
		}
		if again, same, err := Decode(Encode(name, labels)); err != nil || again != name || !slices.Equal(same, labels) {
			t.Fatalf("%q came back as %q", labels, same)
		}
	})
}
