package font

import (
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"High school": "High|school", "Lecturer": "Lectur|er (split)", "to be or": "to be|or",
		"诺奖得主": "诺奖得|主", "你赢了！": "你赢|了！", "": "",
	} {
		lines, split := Wrap(text, 6*HalfWidth)
		got := strings.Join(lines, "|")
		if split {
			got += " (split)"
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
