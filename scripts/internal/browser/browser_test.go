package browser

import (
	"math"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestMain(m *testing.M) {
	defer Shutdown()
	m.Run()
}

func openJournal(t *testing.T, o Options) *Page {
	o.Server = Serve(t, http.FileServer(http.Dir("testdata")))
	return o.Open(t, "")
}

type entry struct {
	Type, ID string
	Time     float64 // ms
}

func journal(p *Page, types ...string) []entry {
	p.Frame()
	return slices.DeleteFunc(Eval[[]entry](p, "journal"), func(e entry) bool { return !slices.Contains(types, e.Type) })
}

func TestASwipeComesInStepsAtAFingersPace(t *testing.T) {
	p := openJournal(t, Options{})
	p.Swipe(Point{60, 300}, 120, 0)
	events := journal(p, "pointerdown", "pointermove", "pointerup")
	if len(events) != 6 || math.Abs(events[5].Time-events[0].Time-68) > 3 {
		t.Errorf("want four moves within 68 ms, got %v", events)
	}
}

func TestOnlyADoubleTapHurriesOntoANewControl(t *testing.T) {
	for name, test := range map[string]struct {
		press   func(*Page)
		hurried bool
	}{
		"double tap": {func(p *Page) { p.DoubleTap("#first") }, true},
		"taps":       {func(p *Page) { p.Tap("#first"); p.Tap("#second") }, false},
		"clicks":     {func(p *Page) { p.Click("#first"); p.Click("#second") }, false},
	} {
		p := openJournal(t, Options{})
		test.press(p)
		clicks := journal(p, "click")
		if len(clicks) != 2 || clicks[1].ID != "second" || (clicks[1].Time-clicks[0].Time < 350) != test.hurried {
			t.Errorf("%s: got %v", name, clicks)
		}
	}
}

func TestAPinchZoomsInAndOut(t *testing.T) {
	p := openJournal(t, Options{})
	p.Pinch(Point{160, 300}, 60, 240)
	p.WaitFor("visualViewport.scale > 1.5")
	p.Pinch(Point{160, 300}, 300, 20)
	p.WaitFor("visualViewport.scale === 1")
}

func TestAKilledBrowserComesBackOnItsProfile(t *testing.T) {
	p := openJournal(t, Options{OwnProcess: true})
	p.Run(`new Promise(done => indexedDB.open("kept").onsuccess = () => done())`)
	p = p.KillBrowser()
	p.Go("")
	if !p.Is(`(await indexedDB.databases())[0]?.name === "kept"`) {
		t.Error("the profile is another")
	}
}

func TestGoogleChromeComesBeforeChromiumAndAfterTheUsersChoice(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"chromium", "google-chrome"} {
		Check(t, os.WriteFile(filepath.Join(folder, name), nil, 0o755))
	}
	t.Setenv("PATH", folder)
	for choice, want := range map[string]string{"": filepath.Join(folder, "google-chrome"), "mine": "mine"} {
		t.Setenv("CHROME", choice)
		if got := executable(); got != want {
			t.Errorf("with CHROME=%q the browser is %q", choice, got)
		}
	}
}
