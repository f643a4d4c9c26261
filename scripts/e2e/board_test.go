package e2e

import (
	"fmt"
	"image"
	"math"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"game2048/core"
	"game2048/core/coretest"
	"game2048/scripts/internal/browser"
	"game2048/ui/theme"
)

// everyColour is a position with tiles of all kinds, which can move every way.
const everyColour = "#board=0010234587659abc&seed=7"

var watchCanvas = scripts.Call("watchcanvas") + ";"

const (
	onCanvas    = `"canvas" in document.body.dataset`
	loseContext = `document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`
)

// restingBoard returns a screenshot once all motion has ended. The page must run watchCanvas.
func restingBoard(p *browser.Page) image.Image {
	p.WaitFor("await " + scripts.Call("boardatrest"))
	return p.Screenshot()
}

func pixelAt(picture image.Image, x, y float64) theme.Color {
	r, g, b, _ := picture.At(int(x), int(y)).RGBA()
	return theme.Color(r>>8<<16 | g>>8<<8 | b>>8)
}

// apart is the largest difference in a channel, from 0 to 255.
func apart(a, b theme.Color) float64 {
	r1, g1, b1 := a.RGB()
	r2, g2, b2 := b.RGB()
	return 255 * max(math.Abs(float64(r1-r2)), math.Abs(float64(g1-g2)), math.Abs(float64(b1-b2)))
}

// cellBoxes are the table's cells, in device pixels.
func cellBoxes(p *browser.Page) []browser.Box {
	return browser.Eval[[]browser.Box](p, scripts.Call("cellboxes"))
}

// wantBoardSeen checks the screen at each cell of the table: it has the tile's
// fill, and ink across its middle.
func wantBoardSeen(t *testing.T, p *browser.Page, colors *theme.Theme) {
	t.Helper()
	picture, boxes := restingBoard(p), cellBoxes(p)
	board := coretest.Board(p.Mirror().Board)
	for cell, tile := range board.Tiles() {
		box, want := boxes[cell], theme.Paint{Fill: colors.Cell, Ink: colors.Cell}
		if tile != 0 {
			want = colors.Tile(tile)
		}
		fill, nearestInk := pixelAt(picture, box.Centre().X, box.Y+box.Height*0.8), 255.0
		for y := box.Y + box.Height*0.4; y < box.Y+box.Height*0.6; y++ {
			for x := box.X + box.Width*0.2; x < box.X+box.Width*0.8; x++ {
				nearestInk = min(nearestInk, apart(pixelAt(picture, x, y), want.Ink))
			}
		}
		if apart(fill, want.Fill) > 16 || nearestInk > 8 {
			t.Fatalf("cell %d has the fill %v and comes within %.0f of the ink; want %v", cell, fill, nearestInk, want)
		}
	}
}

// playAlong presses arrows in the page and in a game of the same seed, and compares them.
func playAlong(t *testing.T, p *browser.Page, game *core.Game, presses int) {
	t.Helper()
	for i := range presses {
		p.Press(browser.Arrows[i%4])
		_ = game.Move(core.Directions[i%4]) // a blocked move does nothing in either
	}
	if got := p.Mirror(); got.Board != game.Now().Board.String() || got.Moves != game.Cursor() {
		t.Fatalf("the page shows %+v, want %v after %d moves", got, game.Now().Board, game.Cursor())
	}
}

func seedSeven() *core.Game { return core.New(core.Default(), 7) }

// withRenderer serves the site without a service worker, and lets a function
// decide whether each request for the renderer succeeds.
func withRenderer(t *testing.T, allow func(*http.Request) bool) *browser.Server {
	site := browser.Site(t)
	return browser.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "renderer") && !allow(r) {
			http.Error(w, "not now", http.StatusServiceUnavailable)
			return
		}
		site.ServeHTTP(w, r)
	}))
}

const noServiceWorker = `delete Navigator.prototype.serviceWorker;`

func TestCanvasFollowsMovesThemesAndResizes(t *testing.T) {
	p := browser.Options{Script: watchCanvas}.Open(t, everyColour)
	p.WaitFor(onCanvas)
	wantBoardSeen(t, p, theme.Light)
	p.Press("ArrowLeft")
	wantBoardSeen(t, p, theme.Light)
	p.Media(true, false)
	p.Resize(700, 400, 0)
	p.Wait("html[data-theme=dark]")
	wantBoardSeen(t, p, theme.Dark)
}

// Scaling a canvas would blend the two colours at each straight edge.
func TestCanvasIsSharpAndLiesOnTheTable(t *testing.T) {
	for _, ratio := range []float64{1, 1.25, 2, 3} {
		t.Run(fmt.Sprint(ratio), func(t *testing.T) {
			p := browser.Options{Width: 333, ForcedScale: ratio, Desktop: true, Script: watchCanvas}.Open(t, "#board=0000000000000011&seed=7")
			p.WaitFor(onCanvas)
			picture := restingBoard(p)
			for cell, box := range cellBoxes(p)[:8] {
				left, top, middle := math.Round(box.X), math.Round(box.Y), box.Centre()
				right, bottom := left+math.Round(box.Width), top+math.Round(box.Height)
				for _, edge := range [][4]float64{
					{left - 1, middle.Y, left, middle.Y}, {right, middle.Y, right - 1, middle.Y},
					{middle.X, top - 1, middle.X, top}, {middle.X, bottom, middle.X, bottom - 1},
				} {
					outside, inside := pixelAt(picture, edge[0], edge[1]), pixelAt(picture, edge[2], edge[3])
					if apart(outside, theme.Light.Board) > 2 || apart(inside, theme.Light.Cell) > 2 {
						t.Fatalf("cell %d at %+v has %v outside and %v inside the edge at %v", cell, box, outside, inside, edge)
					}
				}
			}
		})
	}
}

func TestCanvasLeansWithTheFinger(t *testing.T) {
	p := browser.Options{Script: watchCanvas}.Open(t, "#board=0000007000000000&seed=7")
	p.WaitFor(onCanvas)
	tile := cellBoxes(p)[6]
	finger := tile.Centre()
	p.Touch("touchStart", finger)
	p.Touch("touchMove", browser.Point{X: finger.X - 60, Y: finger.Y})
	got := pixelAt(restingBoard(p), tile.X-tile.Width*0.08, tile.Y+tile.Height*0.8)
	if apart(got, theme.Light.Tile(7).Fill) > 16 {
		t.Errorf("the gap to the tile's left is %v", got)
	}
	p.Touch("touchCancel")
	got = pixelAt(restingBoard(p), tile.X-tile.Width*0.08, tile.Y+tile.Height*0.8)
	if apart(got, theme.Light.Board) > 16 {
		t.Errorf("with the finger gone it is %v", got)
	}
}

func TestCanvasTakesOverWithoutATrace(t *testing.T) {
	arrive := make(chan struct{})
	server := withRenderer(t, func(r *http.Request) bool {
		select {
		case <-arrive:
		case <-r.Context().Done():
		}
		return true
	})
	p, game := browser.Options{Server: server, Script: watchCanvas + noServiceWorker}.Open(t, "#seed=7"), seedSeven()
	playAlong(t, p, game, 4)
	wantBoardSeen(t, p, theme.Light)

	page := scripts.Call("pagetraits")
	before := browser.Eval[string](p, page)
	close(arrive)
	for deadline := time.Now().Add(time.Minute); !p.Is(onCanvas) && time.Now().Before(deadline); {
		playAlong(t, p, game, 4)
		for game.Cursor() > 8 { // so that the game outlasts any wait
			p.Press("Ctrl+z")
			game.Seek(game.Cursor() - 1)
		}
	}
	playAlong(t, p, game, 4)
	wantBoardSeen(t, p, theme.Light)
	if after := browser.Eval[string](p, page); after != before {
		t.Errorf("the page was\n%s\nand is\n%s", before, after)
	}
	if !p.Is(onCanvas + ` && (c => c.ariaHidden === "true" && c.tabIndex < 0 && getComputedStyle(c).pointerEvents === "none")(document.querySelector("#stage canvas"))`) {
		t.Error("the canvas is missing, or within reach of input")
	}
}

func TestTableIsTheBoardWithoutWebGL2(t *testing.T) {
	const noWebGL2 = `HTMLCanvasElement.prototype.getContext = () => null;`
	server := browser.Serve(t, browser.Site(t))
	p := browser.Options{Server: server, Script: watchCanvas + noWebGL2 + noServiceWorker}.Open(t, "#seed=7")
	playAlong(t, p, seedSeven(), 12)
	wantBoardSeen(t, p, theme.Light)
	if p.Is(onCanvas) || len(server.Requests("renderer")) > 0 {
		t.Errorf("the renderer was asked for: %v", server.Requests("renderer"))
	}
}

func TestHintShowsOnBothBoards(t *testing.T) {
	p := browser.Options{Script: watchCanvas}.Open(t, everyColour)
	p.WaitFor(onCanvas)
	p.Tap("#hint")
	p.Wait("#board[data-hint]")
	for _, board := range []string{"canvas", "table"} {
		picture, boxes := restingBoard(p), cellBoxes(p)
		first, second := boxes[5].Centre(), boxes[10].Centre()
		if got := pixelAt(picture, (first.X+second.X)/2, (first.Y+second.Y)/2); apart(got, theme.Light.Signal) > 40 {
			t.Errorf("the middle crossing of the %s is %v", board, got)
		}
		wantBoardSeen(t, p, theme.Light)
		p.Run(`delete document.body.dataset.canvas`)
	}
}

func TestCanvasComesAfterAFailedDownload(t *testing.T) {
	var online atomic.Bool
	server := withRenderer(t, func(*http.Request) bool { return online.Load() })
	p := browser.Options{Server: server, Script: watchCanvas + noServiceWorker, Expect: []string{"renderer"}}.Open(t, "#seed=7")
	p.WaitFor(`performance.getEntriesByType("resource").some(entry => entry.name.includes("renderer"))`)
	game := seedSeven()
	playAlong(t, p, game, 8)
	wantBoardSeen(t, p, theme.Light)

	online.Store(true)
	p.Run(`void dispatchEvent(new Event("online"))`)
	p.WaitFor(onCanvas)
	playAlong(t, p, game, 4)
	wantBoardSeen(t, p, theme.Light)
}

// Storage is blocked, so a reload would lose the game.
func TestUnsavedPlayOutlivesTheRenderer(t *testing.T) {
	const noStorage = `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };`
	for name, c := range map[string]struct {
		fault  string
		expect []string
	}{
		"lost context": {fault: loseContext},
		"crash":        {"globalThis.breakDrawing = true", []string{"wasm_exec"}},
	} {
		t.Run(name, func(t *testing.T) {
			p, game := browser.Options{Script: watchCanvas + noStorage, Expect: c.expect}.Open(t, "#seed=7"), seedSeven()
			p.WaitFor(onCanvas)
			playAlong(t, p, game, 8)
			p.Run(`globalThis.first = document.querySelector("canvas");` + c.fault)
			playAlong(t, p, game, 4)
			p.WaitFor(`!first.isConnected`)
			p.Run(`globalThis.breakDrawing = false`)
			playAlong(t, p, game, 4)
			p.WaitFor(onCanvas)
			playAlong(t, p, game, 4)
			wantBoardSeen(t, p, theme.Light)
			if count := p.Count("canvas"); count != 1 {
				t.Errorf("%d canvases", count)
			}
		})
	}
}

func TestCanvasRestsWhenIdleAndLeavesGamepadsAlone(t *testing.T) {
	site := browser.Site(t)
	server := browser.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Permissions-Policy", "gamepad=()")
		site.ServeHTTP(w, r)
	}))
	p := browser.Options{Server: server, Script: watchCanvas}.Open(t, "#seed=7")
	p.WaitFor(onCanvas)
	p.Run("seen.gamepads = 0")
	playAlong(t, p, seedSeven(), 8)
	wantBoardSeen(t, p, theme.Light)
	p.Run("seen.frames = seen.draws = 0")
	time.Sleep(time.Second)
	if seen := browser.Eval[map[string]float64](p, "seen"); seen["frames"]+seen["draws"]+seen["gamepads"] > 0 || !p.Is(onCanvas) {
		t.Errorf("the page has %v; on the canvas: %v", seen, p.Is(onCanvas))
	}
}
