package weights

import (
	"errors"
	"math"
	"slices"
	"testing"
)

func TestLogistic(t *testing.T) {
	for logOdds := -reach; logOdds < reach; logOdds += 7 {
		exact := func(x float64) float64 { return 1 / (1 + math.Exp(-x/Unit)) }
		if got, want := Logistic(logOdds), exact(float64(logOdds)); math.Abs(float64(got)/want-1) > 1e-5 {
			t.Fatalf("Logistic(%d) = %v, want %v", logOdds, got, want)
		}
		if got, want := FineLogistic(8*logOdds+3, 3), exact(float64(logOdds)+3.0/8); math.Abs(float64(got)/want-1) > 1e-5 {
			t.Fatalf("FineLogistic of %d and 3/8 = %v, want %v", logOdds, got, want)
		}
	}
	if low, high := Logistic(-1<<30), Logistic(1<<30); low <= 0 || high >= 1 {
		t.Errorf("extremes are %v and %v", low, high)
	}
}

func TestOpen(t *testing.T) {
	good := Neural.Seal([]byte("body"))
	if body, err := Neural.Open(good); string(body) != "body" || err != nil {
		t.Errorf("got %q, %v", body, err)
	}
	flipped := slices.Clone(good)
	flipped[len(good)/2] ^= 1
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":          {nil, ErrDamaged},
		"cut short":      {good[:len(good)-1], ErrDamaged},
		"one bit wrong":  {flipped, ErrDamaged},
		"another format": {NTuple.Seal([]byte("body")), ErrVersion},
	} {
		if _, err := Neural.Open(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
