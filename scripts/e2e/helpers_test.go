package e2e

import (
	"fmt"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
	"game2048/scripts/internal/browser"
)

// circle presses n arrows, round and round.
func circle(p *browser.Page, n int) {
	for i := range n {
		p.Press(browser.Arrows[i%4])
	}
}

func tap(p *browser.Page, ids ...string) {
	for _, id := range ids {
		p.Tap("#" + id)
	}
}

func wantMirror(t *testing.T, p *browser.Page, want browser.Mirror) {
	t.Helper()
	if got := p.Mirror(); got != want {
		t.Fatalf("the page shows %+v, want %+v", got, want)
	}
}

func wantGame(t *testing.T, p *browser.Page, game *core.Game) {
	t.Helper()
	now := game.Now()
	if got := p.Mirror(); got.Board != now.Board.String() || got.Score != now.Score || got.Moves != game.Cursor() {
		t.Fatalf("the page shows %+v, want %v with %d after %d moves", got, now.Board, now.Score, game.Cursor())
	}
}

func waitText(p *browser.Page, selector, part string) {
	p.WaitFor(browser.Query(selector) + "?.textContent.includes(" + browser.Quote(part) + ")")
}

// catchSharing is a script that keeps what the page shares or copies in the global "shared".
var catchSharing = scripts.Call("catchsharing") + ";"

// sharedFragment takes the link that catchSharing kept.
func sharedFragment(p *browser.Page) string {
	return browser.Eval[string](p, "new URL(shared.url ?? shared.text).hash")
}

// swipe flicks a finger from the middle of a box.
func swipe(p *browser.Page, from browser.Box, d core.Direction) {
	p.Swipe(from.Centre(), [4]float64{0, 60, 0, -60}[d], [4]float64{-60, 0, 60, 0}[d])
}

// finished returns games that were played to their end.
func finished(n int) (games []*core.Game) {
	for seed := range uint64(n) {
		games = append(games, coretest.Play(core.New(coretest.Square(4), seed), 10_000))
	}
	return games
}

// inRow selects a button of the nth game in History, from 1.
func inRow(n int, button string) string {
	return fmt.Sprintf(`#games li:nth-child(%d) [id$="-%s"]`, n, button)
}

// preload is a script that stores games, the last as the one in play, if storage is empty.
func preload(t *testing.T, games ...*core.Game) string {
	storage := savetest.New()
	library := save.Open(storage, time.Now, 1)
	for _, game := range games {
		r := save.NewRecord(game, save.Own, time.Now())
		r.Continued = game.Won()
		library.Save(r)
	}
	browser.Check(t, library.Flush())
	return scripts.Call("preload", storage.Items) + ";"
}
