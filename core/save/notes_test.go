package save_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"game2048/core/save"
	"game2048/core/save/savetest"
)

func TestEachSettingMergesByItsOwnTime(t *testing.T) {
	now := noon
	a, b := openAt(savetest.New(), &now), openAt(savetest.New(), &now)
	for _, choose := range []func(){
		func() { a.Choose("theme", "light") },
		func() { b.Choose("theme", "dark") },
		func() { a.Choose("language", "zh") },
	} {
		now = now.Add(time.Minute)
		choose()
	}
	fromA, fromB := backup(t, a), backup(t, b)
	restore(t, a, fromB)
	restore(t, b, fromA)
	for _, l := range []*save.Library{a, b} {
		if l.Setting("theme") != "dark" || l.Setting("language") != "zh" {
			t.Errorf("theme %q, language %q", l.Setting("theme"), l.Setting("language"))
		}
	}
}

func TestProgressFromTwoTabsIsAUnion(t *testing.T) {
	now, storage := noon, savetest.New()
	a, b := openAt(storage, &now), openAt(storage, &now)
	a.Keep("puzzles", "1", "tried")
	a.Keep("puzzles", "2", "\x00\xff\n")
	a.Keep("puzzles", "3", "tried")
	now = now.Add(time.Second)
	b.Keep("puzzles", "1", "solved")
	b.Keep("puzzles", "3", "")
	b.Keep("lessons", "corner", "done")
	flush(t, b)
	flush(t, a)
	if got := copied(t, a).Kept("puzzles"); !maps.Equal(got, map[string]string{"1": "solved", "2": "\x00\xff\n"}) {
		t.Errorf("got %q", got)
	}
	a.Keep("puzzles", "4", "solved")
	flush(t, a)
	if len(storage.Items) != 2 {
		t.Errorf("keys are %v", storage.Keys())
	}
}

func TestADeletedLabelSetComesBack(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	set := l.SaveLabelSet(save.LabelSet{Name: "Pets", Labels: []string{"cat"}})
	l.SaveLabelSet(save.LabelSet{Name: "Pets", Labels: []string{"cat"}})
	set.Labels = []string{"猫", "", "dog"}
	l.SaveLabelSet(set)
	file, want := backup(t, l), fmt.Sprint([]save.LabelSet{set})
	for name, bringBack := range map[string]func(){
		"undeleted": func() { l.SaveLabelSet(l.DeletedLabelSets()[0]) },
		"restored":  func() { restore(t, l, file) },
	} {
		l.DeleteLabelSet(set)
		flush(t, l)
		l = open(storage)
		if l.LabelSets() != nil || copied(t, l).LabelSets() != nil {
			t.Error("the set is still listed, or was backed up")
		}
		bringBack()
		same(t, name, fmt.Sprint(l.LabelSets(), l.DeletedLabelSets()), want+" []")
	}
}

func TestRestoredLabelSetsObeyTheLimits(t *testing.T) {
	long := strings.Repeat("猫", 100)
	l := open(savetest.New())
	restore(t, l, fileOf("labels/1", save.Seal("labels/1", []byte(strings.Repeat(long+"\n", 100)))))
	set := l.LabelSets()[0]
	if set.Name != strings.Repeat("猫", 40) || len(set.Labels) != 32 || set.Labels[31] != strings.Repeat("猫", 16) {
		t.Errorf("got %v", set)
	}
}

func TestAReviewGoesWithTheMovesAndItsSummaryStays(t *testing.T) {
	storage := savetest.New()
	l := open(storage)
	first, second := play(t, l, deal(4, 1), 30), play(t, l, deal(4, 2), toTheEnd)
	l.KeepReview(second, []byte("long\xff"), []byte("b"))
	l.KeepReview(first, []byte("short"), []byte("a"))
	play(t, l, turnAside(t, undo(first, 1)), 0)
	if other := copied(t, l); string(other.Review(second)) != "long\xff" || other.Review(first) != nil {
		t.Errorf("reviews are %q and %q", other.Review(first), other.Review(second))
	}

	deletion := l.Delete(first.Ref, second.Ref)
	flush(t, l)
	got := open(storage).Summaries(classic)
	if len(keys(storage, "notes/review/")) > 0 || len(got) != 2 || string(got[0].Data)+string(got[1].Data) != "ab" {
		t.Errorf("summaries are %v, keys %v", got, storage.Keys())
	}
	l.Undelete(deletion)
	if string(l.Review(second)) != "long\xff" {
		t.Error("the review did not come back with its game")
	}
}
