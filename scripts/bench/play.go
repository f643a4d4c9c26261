package main

import (
	"fmt"
	"net/http"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"

	"game2048/core"
	"game2048/scripts/internal/browser"
)

func measureIdle(t browser.T) []row {
	const seconds = 5
	type rest struct{ frames, cpu float64 }
	idle := func(p *browser.Page) rest {
		loadCanvas(p, "")
		settle()
		settle() // the compiler's threads run on for a while
		p.Run("probe.frames = 0")
		used := cpu(p, "ProcessTime", func() { time.Sleep(seconds * time.Second) })
		return rest{browser.Eval[float64](p, "probe.frames"), used / seconds}
	}
	ours, theirs := on(t, browser.Site(t), idle), on(t, example.site(t), idle)
	return []row{
		{"Idle for 5 s", "frames", ours.frames, "", 0, 0},
		{"Idle CPU", "ms/s", ours.cpu, "example", theirs.cpu, 0.1},
	}
}

// pressKeys goes round the arrows, with a pause after each.
func pressKeys(p *browser.Page, count int, apart time.Duration) {
	for i := range count {
		p.Press(browser.Arrows[i%4])
		time.Sleep(apart)
	}
}

const moveGap = 300 * time.Millisecond

func warmUp(p *browser.Page) {
	pressKeys(p, 8, moveGap/3)
	settle()
}

func measureMove(t browser.T) []row {
	const moves = 16
	perMove := func(p *browser.Page) float64 {
		warmUp(p)
		return cpu(p, "ThreadTime", func() { pressKeys(p, moves, moveGap) }) / moves
	}
	ours := on(t, browser.Site(t), func(p *browser.Page) float64 {
		loadCanvas(p, "")
		return perMove(p)
	})
	theirs := ofOriginal(t, func(site http.Handler) float64 {
		return on(t, site, func(p *browser.Page) float64 {
			load(p, "")
			return perMove(p)
		})
	})
	return []row{{"Main-thread CPU a move, with motion and save", "ms", ours, "original", theirs, 0.7}}
}

func measureFrame(t browser.T) []row {
	sharp := phone
	sharp.Scale = 3
	perFrame := onDevice(t, sharp, browser.Site(t), func(p *browser.Page) float64 {
		loadCanvas(p, "#seed=1")
		warmUp(p)
		p.Throttle(4)
		p.Run("probe.drawnFrames = 0")
		used := cpu(p, "TaskDuration", func() { pressKeys(p, 16, moveGap) })
		return used / browser.Eval[float64](p, "probe.drawnFrames")
	})
	return []row{{"Main thread a frame, 4x throttling, pixel ratio 3", "ms", perFrame, "", 0, 6}}
}

func measureLatency(t browser.T) []row {
	late := on(t, browser.Site(t), func(p *browser.Page) float64 {
		loadCanvas(p, "#seed=1&size=5x5")
		settle()
		p.Run("probe.watchKeys()")
		for i := range 100 {
			p.Press(browser.Arrows[i%4])
			time.Sleep(40 * time.Millisecond)
			if i%2 == 1 {
				p.WaitFor("await probe.resting()")
			}
		}
		return browser.Eval[float64](p, "probe.lateKeys")
	})
	return []row{{"Of 100 keys, half from idle, not drawn by the next frame", "keys", late, "", 0, 1}}
}

func measureLongGames(t browser.T) []row {
	return on(t, browser.Site(t), func(p *browser.Page) []row {
		p.Media(false, true) // motion costs the same at any length, and would hide the rest
		short, long, large := moveAndUndo(p, circled(4, 1, 10)), moveAndUndo(p, longGame()), moveAndUndo(p, circled(8, 1, 1000))
		return []row{
			{"CPU a move or undo at move 30,000", "ms", long, "at move 10", short, 1.2},
			{"CPU a move or undo on 8x8, at move 1,000", "ms", large, "4x4 at move 10", short, 2},
		}
	})
}

// moveAndUndo resumes a game, then tries each move that it allows and takes it back.
func moveAndUndo(p *browser.Page, game *core.Game) float64 {
	stock(p, library(0, game))
	loadCanvas(p, "")
	actions := 0
	play := func(least int) {
		for actions = 0; actions < least; {
			for _, d := range core.Directions {
				board := game.Now().Board
				if _, moved := board.Slide(d); moved {
					p.Press(browser.Arrows[d])
					p.Frame()
					p.Press("Ctrl+z")
					p.Frame()
					actions += 2
				}
			}
		}
	}
	play(30) // warms the compiler
	used := cpu(p, "ThreadTime", func() { play(50) })
	p.WaitFor(showsMove(game.Cursor()))
	return used / float64(actions)
}

func measureMemory(t browser.T) []row {
	return on(t, browser.Site(t), func(p *browser.Page) []row {
		stock(p, fastestAutoplay())
		loadCanvas(p, "#seed=1&size=6x6")
		autoplay(p, 1000)
		early, programs := megabytesInUse(p), megabytesOfPrograms(p)
		began := time.Now()
		autoplay(p, 50_000)
		perMove := time.Since(began).Seconds() * 1000 / 49_000
		for i := range 100 {
			p.Resize(320+i*7%300, 480+i*13%400, 0)
			p.Frame()
		}
		p.Resize(phone.Width, phone.Height, 0)
		return []row{
			{"Memory of the game's program, after 1,000 moves", "MB", programs[0], "", 0, absent},
			{"Memory of the renderer's", "MB", programs[1], "", 0, absent},
			{"All memory after 50,000 moves and 100 resizes", "MB", megabytesInUse(p), "after 1,000 moves", early, 1.2},
			{"Autoplay at its fastest on 6x6, a move", "ms", perMove, "", 0, absent},
		}
	})
}

// autoplay lets the coach play up to a move. Waiting in stages fails soon if it stops.
func autoplay(p *browser.Page, move int) {
	p.Press("p")
	for stage := p.Mirror().Moves; stage < move; {
		stage = min(stage+1000, move)
		p.WaitFor(fmt.Sprintf(`await new Promise(done => setTimeout(done, 200)) ?? %s.dataset.value >= %d`, browser.Query("#moves"), stage))
	}
	p.Press("p")
}

// megabytesOfPrograms is the wasm memory of the game and of the renderer.
func megabytesOfPrograms(p *browser.Page) [2]float64 {
	return browser.Eval[[2]float64](p, "probe.memories.map(memory => memory.buffer.byteLength / 1e6)")
}

// megabytesInUse adds the programs' memory to the page's heaps after a collection.
func megabytesInUse(p *browser.Page) float64 {
	browser.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
	heap, programs := browser.Call(p, runtime.GetHeapUsage, cdp.Empty{}), megabytesOfPrograms(p)
	return (heap.UsedSize+heap.EmbedderHeapUsedSize)/1e6 + programs[0] + programs[1]
}
