package ui_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/save"
	"game2048/core/save/savetest"
)

func TestAnIdleTabFollowsAndAStaleOneCatchesUp(t *testing.T) {
	a := open(t, "#seed=7&size=5x5")
	idle, stale := a.Reopen(), a.Reopen()
	a.Play(60)
	idle.StorageChanged()
	idle.Wait(time.Second)
	idle.Want(a.Seen())
	for _, arrow := range arrows {
		stale.Keys(arrow)
	}
	if moves := a.Reopen().Number("moves"); moves <= 60 {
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
		p.Storage = stores[i].Storage
		tabs[i] = p.Start(stores[i], "", "")
	}
	deliver := func(from int) {
		for i, p := range tabs {
			for _, write := range stores[from].outbox {
				if i != from {
					write(p.Storage)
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
			before := p.Number("best")
			p.Keys(arrows[roll%4])
			if p.Number("best") < before {
				t.Fatalf("the best fell from %d to %d", before, p.Number("best"))
			} else if p.Number("moves") > 0 {
				shown[p.Board()], best = true, max(best, p.Number("score"))
			}
		case roll < 67:
			p.Click("new")
		case roll < 70: // a new tab opens the latest game, and so shares it with another
			tabs[i] = p.Start(stores[i], "", "")
		case roll < 80:
			p.StorageChanged()
			p.Wait(time.Second)
		default:
			deliver(i)
		}
	}
	for i := range tabs {
		deliver(i)
	}
	library, ids := tabs[0].Library(), map[save.Stamp]bool{}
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
	if got := tabs[0].Reopen().Number("best"); len(shown) > 0 || got != best || !diverged {
		t.Errorf("%d boards are in no stored game; best %d, want %d; diverged: %v", len(shown), got, best, diverged)
	}
}

func TestADamagedSaveIsKeptAndReported(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(20)
	for key := range p.Storage.Items {
		p.Storage.Items[key] = "{}"
	}
	best, keys := p.Number("best"), p.Storage.Keys()
	p = p.Reopen()
	p.Play(3)
	p.Contains(p.Notice(), "damaged")
	if p.Number("best") != best || slices.ContainsFunc(keys, func(key string) bool { return p.Storage.Items[key] != "{}" }) {
		t.Errorf("best is %d, want %d; storage holds %v", p.Number("best"), best, p.Storage.Items)
	}
}

func TestDamageToAnOldGameIsFoundSoonAfterStart(t *testing.T) {
	p := open(t, "#seed=7&size=3x3")
	p.Play(5)
	p.OpenLink("#seed=8")
	p.Play(5)
	p.Click("new")
	p.Play(5)
	for key := range p.Storage.Items {
		if strings.Contains(key, "play/own/3x3") {
			p.Storage.Items[key] = "9:later"
		}
	}
	again := p.Reopen()
	again.Wait(time.Second)
	again.Want(p.Seen())
	again.Contains(again.Notice(), "newer version")
}

func TestPlayGoesOnInAFullStorageAndSavingResumes(t *testing.T) {
	p := open(t, "#seed=7")
	p.Storage.Quota = 1
	p.Play(20)
	p.Contains(p.Notice(), "not being saved")
	p.Click("unsaved-backup", "backup")
	p.Wait(time.Second)
	p.Back()
	elsewhere := open(t, "")
	restore(elsewhere, p.File)
	elsewhere.Want(p.Seen())

	p.Click("dismiss-unsaved")
	p.Contains(p.Caption(), "Not being saved")
	p.Storage.Quota = 0
	p.Wait(5 * time.Second)
	p.Reopen().Want(p.Seen())
	if p.Notice() != "" || !p.View.Alarm.IsZero() {
		t.Errorf("notice %q, alarm %v", p.Notice(), p.View.Alarm)
	}
}

func TestRestoreKeepsTheGameInPlay(t *testing.T) {
	here, there := open(t, "#seed=7"), open(t, "#seed=8&size=5x5")
	here.Play(10)
	there.Time = there.Time.Add(time.Hour)
	there.Play(30)
	game := here.Seen()
	restore(here, backUp(there))
	here.Want(game)
	here.Reopen().Want(game)
	here.Click("rules", "preset-5x5")
	here.Want(there.Seen())

	there.Play(30)
	restore(here, backUp(there))
	here.Want(there.Seen())
}

func TestStorageIsProtectedOnceAGameIsWorthKeeping(t *testing.T) {
	p := open(t, "#seed=7&size=6x6")
	p.Device.IOS = true
	p.SetDevice(p.Device)
	p.Play(49)
	if p.Persisted != 0 || p.Caption() != "" {
		t.Fatal("asked too early")
	}
	p.Play(5)
	p.Contains(p.Caption(), "Home Screen", "backup")
	again := p.Reopen()
	again.Play(5)
	if p.Persisted != 1 || again.Persisted != 0 || again.Caption() != "" {
		t.Errorf("asked %d and %d times, then said %q", p.Persisted, again.Persisted, again.Caption())
	}
}

func TestTheNoticeOfDamageStandsUntilItIsClosed(t *testing.T) {
	p := open(t, "#seed=7")
	p.Play(20)
	for key := range p.Storage.Items {
		p.Storage.Items[key] = "{}"
	}
	p = p.Reopen()
	p.OpenLink("#seed=x")
	p.Contains(p.Notice(), "damaged", "seed")
	p = p.Reopen()
	p.Wait(time.Second)
	p.Click("dismiss-damage")
	p = p.Reopen()
	p.Wait(time.Second)
	if p.Notice() != "" {
		t.Errorf("it still says %q", p.Notice())
	}
}

// counting counts the writes of whole games.
type counting struct {
	*savetest.Storage
	games int
}

func (c *counting) Set(key, value string) error {
	if strings.Contains(key, "/play/") {
		c.games++
	}
	return c.Storage.Set(key, value)
}

func TestFastAutoplayIsStoredAFewTimesASecondAndLeavesOtherTabsTheirGames(t *testing.T) {
	a := open(t, "#seed=7&size=6x6")
	storage := &counting{Storage: a.Storage}
	a = a.Start(storage, "", "")
	a.Click("auto", "pace", "pace")
	a.Answer()
	b := a.Reopen()
	b.OpenLink("#seed=9")
	b.Play(5)
	own := b.Seen()
	storage.games = 0
	for range 400 {
		a.Answer()
		a.Wait(5 * time.Millisecond)
	}
	b.Time = a.Time
	b.StorageChanged()
	b.Wait(time.Second)
	b.Want(own)
	a.Keys("KeyX")
	a.Reopen().Want(a.Seen())
	b.Reload().Want(own)
	if games := len(a.Library().History()); storage.games < 4 || storage.games > 10 || a.Number("moves") < 400 || games != 2 {
		t.Errorf("%d moves took %d writes and left %d games", a.Number("moves"), storage.games, games)
	}
}

func TestTheJournalBringsBackWhatAKilledBrowserLost(t *testing.T) {
	p, journal := open(t, "#seed=7"), savetest.Journal{}
	p.Recover(journal, nil)
	p.Play(18)
	onDisk := maps.Clone(p.Storage.Items)
	p.Play(20)
	p.Click("new")
	p.Play(27)
	p.Storage.Items = onDisk
	again := p.Reopen()
	again.Recover(journal, maps.Clone(journal))
	again.Want(p.Seen())
	again.Click("menu", "go-back")
	if moves, games := again.Number("moves"), len(again.Library().History()); moves != 38 || games != 2 {
		t.Errorf("the earlier game has %d moves, among %d games", moves, games)
	}
}

func TestLeavingAsksOnlyWhilePlayIsUnsaved(t *testing.T) {
	p := open(t, "")
	p.Storage.Quota = 1
	p.Click("new")
	untouched := p.View.Unsaved
	p.Play(1)
	played := p.View.Unsaved
	p.Storage.Quota = 0
	p.Wait(5 * time.Second)
	if untouched || !played || p.View.Unsaved {
		t.Errorf("untouched: %v, played: %v, saved again: %v", untouched, played, p.View.Unsaved)
	}
}

func TestAViewInsideAnAppIsOfferedTextAndNoTip(t *testing.T) {
	p := open(t, "#seed=7&size=6x6")
	p.Device.IOS, p.Device.InApp = true, true
	p.SetDevice(p.Device)
	p.Play(55)
	if p.Caption() != "" {
		t.Errorf("it says %q", p.Caption())
	}
	p.Click("menu", "open-backup", "backup-text")
	p.Wait(time.Second)
	elsewhere := open(t, "#open=backup")
	elsewhere.Fill("import-text", p.Shared.Text)
	elsewhere.Click("import")
	elsewhere.Wait(time.Second)
	elsewhere.Want(p.Seen())
}
