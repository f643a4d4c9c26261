package ui_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/core/save/savetest"
	"game2048/ui"
)

func TestAnIdleTabFollowsAndAStaleOneCatchesUp(t *testing.T) {
	a := open(t, "#seed=7&size=5x5")
	idle, stale := a.reopen(), a.reopen()
	a.play(60)
	idle.StorageChanged()
	idle.wait(time.Second)
	idle.want(a.seen())
	for _, arrow := range arrows {
		stale.press(arrow)
	}
	if moves := a.reopen().number("moves"); moves <= 60 {
		t.Errorf("the game is at move %d", moves)
	}
}

// lagging is one process's copy of a shared storage. Its writes reach the
// others late, as between browser processes, which is when tabs really diverge.
type lagging struct {
	*savetest.Storage
	outbox []func(*savetest.Storage)
}

func (l *lagging) Set(key, value string) error {
	l.outbox = append(l.outbox, func(s *savetest.Storage) { s.Items[key] = value })
	return l.Storage.Set(key, value)
}

func (l *lagging) Remove(key string) {
	l.outbox = append(l.outbox, func(s *savetest.Storage) { s.Remove(key) })
	l.Storage.Remove(key)
}

func TestInterleavedTabsLoseNoMoveAndNoBest(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var tabs [3]*tab
	var stores [3]*lagging
	for i := range tabs {
		p := open(t, "")
		stores[i] = &lagging{Storage: savetest.New()}
		p.storage, p.App = stores[i].Storage, ui.Start(p, stores[i], p.device)
		tabs[i] = p
	}
	deliver := func(from int) {
		for i, p := range tabs {
			for _, write := range stores[from].outbox {
				if i != from {
					write(p.storage)
				}
			}
		}
		stores[from].outbox = nil
	}
	shown, best, diverged := map[core.Board]bool{}, 0, false
	for range 1000 {
		i := random.IntN(3)
		switch p, roll := tabs[i], random.IntN(100); {
		case roll < 65:
			before := p.number("best")
			if p.press(arrows[roll%4]); p.number("best") < before {
				t.Fatalf("the best fell from %d to %d", before, p.number("best"))
			} else if p.number("moves") > 0 {
				shown[p.board()], best = true, max(best, p.number("score"))
			}
		case roll < 67:
			p.click("new")
		case roll < 80:
			p.StorageChanged()
			p.wait(time.Second)
		default:
			deliver(i)
		}
	}
	for i := range tabs {
		deliver(i)
	}
	library, ids := tabs[0].library(), map[save.Stamp]bool{}
	for e := range library.Entries(save.All) {
		diverged, ids[e.ID] = diverged || ids[e.ID], true
		r, err := library.Load(e.Ref)
		if err != nil {
			t.Fatal(err)
		}
		for n := range r.Game.Len() + 1 {
			delete(shown, r.Game.At(n).Board)
		}
	}
	if got := tabs[0].reopen().number("best"); len(shown) > 0 || got != best || !diverged {
		t.Errorf("%d boards are in no stored game; best %d, want %d; diverged: %v", len(shown), got, best, diverged)
	}
}

func TestADamagedSaveIsKeptAndReported(t *testing.T) {
	p := open(t, "#seed=7")
	p.play(20)
	for key := range p.storage.Items {
		p.storage.Items[key] = "{}"
	}
	best, keys := p.number("best"), p.storage.Keys()
	p = p.reopen()
	p.play(3)
	p.contains(p.notice(), "damaged")
	if p.number("best") != best || slices.ContainsFunc(keys, func(key string) bool { return p.storage.Items[key] != "{}" }) {
		t.Errorf("best is %d, want %d; storage holds %v", p.number("best"), best, p.storage.Items)
	}
}

func TestDamageToAnOldGameIsFoundSoonAfterStart(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	p.play(5)
	p.OpenLink("#seed=8")
	p.play(5)
	p.click("new")
	p.play(5)
	for key := range p.storage.Items {
		if strings.Contains(key, "game/own/3x3") {
			p.storage.Items[key] = "2:later"
		}
	}
	again := p.reopen()
	again.wait(time.Second)
	again.want(p.seen())
	again.contains(again.notice(), "newer version")
}

func TestPlayGoesOnInAFullStorageAndSavingResumes(t *testing.T) {
	p := open(t, "#seed=7")
	p.storage.Quota = 1
	p.play(20)
	p.contains(p.notice(), "not being saved")
	p.click("unsaved-backup")
	p.wait(time.Second)
	elsewhere := open(t, "")
	elsewhere.Import(p.file)
	elsewhere.want(p.seen())

	p.click("dismiss-unsaved")
	p.contains(p.view.Screen.Caption, "Not being saved")
	p.storage.Quota = 0
	p.wait(5 * time.Second)
	p.reopen().want(p.seen())
	if p.notice() != "" || !p.view.Alarm.IsZero() {
		t.Errorf("notice %q, alarm %v", p.notice(), p.view.Alarm)
	}
}

func TestRestoreKeepsTheGameInPlay(t *testing.T) {
	here, there := open(t, "#seed=7"), open(t, "#seed=8&size=5x5")
	here.play(10)
	there.now = there.now.Add(time.Hour)
	there.play(30)
	game := here.seen()
	here.Import(there.library().Backup())
	here.want(game)
	here.reopen().want(game)
	here.click("rules", "preset-5x5")
	here.want(there.seen())

	there.play(30)
	here.Import(there.library().Backup())
	here.want(there.seen())
}

func TestStorageIsProtectedOnceAGameIsWorthKeeping(t *testing.T) {
	p := open(t, "#seed=7&size=6x6")
	p.device.IOS = true
	p.SetDevice(p.device)
	if p.play(49); p.persisted != 0 || p.view.Screen.Caption != "" {
		t.Fatal("asked too early")
	}
	p.play(5)
	p.contains(p.view.Screen.Caption, "Home Screen", "backup")
	again := p.reopen()
	if again.play(5); p.persisted != 1 || again.persisted != 0 || again.view.Screen.Caption != "" {
		t.Errorf("asked %d and %d times, then said %q", p.persisted, again.persisted, again.view.Screen.Caption)
	}
}
