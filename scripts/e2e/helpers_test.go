package e2e

import (
	"image"
	"maps"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/core/save"
	"game2048/core/save/savetest"
	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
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

// countFrames is a script that counts the page's animation frames, and notes when the last ran.
const countFrames = `{
	const request = requestAnimationFrame.bind(window);
	Object.assign(globalThis, {frameCount: 0, lastFrame: 0});
	const draw = WebGL2RenderingContext.prototype.drawElements;
	WebGL2RenderingContext.prototype.drawElements = function (...args) { lastFrame = performance.now(); draw.apply(this, args); };
	requestAnimationFrame = (f) => { frameCount++; return request(f); };
}`

// still returns a screenshot once all motion has ended. The page must run countFrames.
func still(p *browser.Page) image.Image {
	p.Frame()
	p.WaitFor("performance.now() - lastFrame > 150")
	return p.Screenshot()
}

func colourAt(picture image.Image, x, y int) theme.Color {
	r, g, b, _ := picture.At(x, y).RGBA()
	return theme.Color(r>>8<<16 | g>>8<<8 | b>>8)
}

// wantPixels checks the canvas under each cell of the mirror: its middle holds
// the tile's fill and ink and nothing between them, as only sharp text does.
func wantPixels(t *testing.T, p *browser.Page, colours *theme.Theme) {
	t.Helper()
	picture, ratio := still(p), browser.Eval[float64](p, "devicePixelRatio")
	boxes := browser.Eval[[]browser.Box](p, `[...document.querySelectorAll("#board td")].map(td => td.getBoundingClientRect().toJSON())`)
	board := coretest.Board(p.Mirror().Board)
	for cell, tile := range board.Tiles() {
		want := map[theme.Color]bool{colours.Cell: true}
		if tile != 0 {
			want = map[theme.Color]bool{colours.Tile(tile).Fill: true, colours.Tile(tile).Ink: true}
		}
		box, got := boxes[cell], map[theme.Color]bool{}
		for y := int((box.Y + box.Height*0.15) * ratio); y < int((box.Y+box.Height*0.85)*ratio); y++ {
			for x := int((box.X + box.Width*0.15) * ratio); x < int((box.X+box.Width*0.85)*ratio); x++ {
				got[colourAt(picture, x, y)] = true
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("at ratio %v, cell %d has the colours %v, want %v", ratio, cell, got, want)
		}
	}
}

// catchSharing is a script that keeps what the page shares or copies.
const catchSharing = `navigator.share = async ({text}) => { globalThis.shared = text; };
	navigator.clipboard.writeText = async (text) => { globalThis.shared = text; };`

// sharedFragment takes the link that catchSharing kept.
func sharedFragment(p *browser.Page) string {
	return browser.Eval[string](p, "new URL(shared).hash")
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
	return `if (location.protocol === "http:" && !localStorage.length) Object.assign(localStorage, ` + browser.Quote(storage.Items) + ")"
}
