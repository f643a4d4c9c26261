package review

import (
	"strings"
	"testing"

	"game2048/core"
	"game2048/core/reason"
	"game2048/core/review"
	"game2048/ui/phrase"
	"game2048/ui/words"
)

var english = words.Words{Language: phrase.English}

func TestWhy(t *testing.T) {
	for want, r := range map[string]reason.Reason{
		"Moving up loses at once 1 time in 4.":                                                       {Kind: reason.LosesAtOnce, Chance: 0.25},
		"Moving up loses at once every time, and moving left only 90% of the time.":                  {Kind: reason.LosesAtOnce, Chance: 1, OtherChance: 0.9},
		"Moving up loses within 3 moves, 26% of the time, so the 512 has to leave its corner.":       {Kind: reason.LosesSoon, Count: 3, Chance: 0.26, GivesUp: 9},
		"Moving up takes the 1024 from its corner, where a new tile then lands 1 time in 3.":         {Kind: reason.OpensCorner, Tile: 10, Chance: 1.0 / 3},
		"Moving left lines up two 64s.":                                                              {Kind: reason.Pairs, Tile: 7},
		"The only move is left, so the 512 has to leave its corner.":                                 {Kind: reason.OnlyMove, GivesUp: 9, NoChoice: true},
		"Every move takes the 512 from its corner.":                                                  {GivesUp: 9, NoChoice: true},
		"Every move takes the 512 from its corner. Moving up leaves the 2 buried behind the 256.":    {Kind: reason.Buries, Tile: 1, OtherTile: 8, GivesUp: 9, NoChoice: true},
		"Moving left is better than moving up, but the reason is subtle.":                            {},
		"Moving left leaves 3 empty cells, and moving up only 1, so the 64 has to leave its corner.": {Kind: reason.Crowds, Count: 1, OtherCount: 3, GivesUp: 6},
	} {
		r.Better, r.Worse = core.Left, core.Up
		if got := Why(english, r); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestEveryKindHasItsOwnSentenceAboutItsSubject(t *testing.T) {
	for _, language := range []phrase.Language{phrase.English, phrase.Simplified, phrase.Traditional} {
		w, said := words.Words{Language: language}, map[string]bool{}
		for kind := range reason.Kind(reason.Kinds) {
			r := reason.Reason{Kind: kind, Better: core.Left, Worse: core.Down, Tile: 5, OtherTile: 8, Chance: 0.5, Count: 2}
			text := Why(w, r)
			if said[text] || !strings.Contains(text, w.Direction(r.Subject())) || (Aside(w, r) == "") != (kind == reason.Subtle) {
				t.Errorf("%v in %s: %s", kind, language, text)
			}
			said[text] = true
		}
	}
}

func TestLuck(t *testing.T) {
	for share, want := range map[int]string{2: "moves lost it, not luck", 36: "about 40% of its fall was bad luck", 97: "; bad luck lost it"} {
		got := luck(english, review.Fall{Target: 11, From: 232, Chance: 99, Luck: share})
		if !strings.HasPrefix(got, "At move 233 the chance of 2048 was 99%") || !strings.Contains(got, want) {
			t.Errorf("with %d%% luck: %s", share, got)
		}
	}
}
