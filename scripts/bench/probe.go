package main

import (
	"embed"
	"net/http"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"game2048/scripts/internal/browser"
)

//go:embed js
var scriptFiles embed.FS

var scripts = browser.Scripts{Files: scriptFiles}

// phone is the device of every measurement. Each page has a browser of its own,
// with caches on disk as a player's are.
var phone = browser.Options{
	Width: 390, Height: 844, Script: scripts.Call("probe"), OwnProcess: true,
	Expect: []string{"/favicon.ico"}, // which the browser asks for when stock opens a text file
}

// on measures a site in a blank tab, and closes the browser before the next one runs.
func on[V any](t browser.T, site http.Handler, measure func(*browser.Page) V) V {
	return onDevice(t, phone, site, measure)
}

func onDevice[V any](t browser.T, device browser.Options, site http.Handler, measure func(*browser.Page) V) (value V) {
	browser.Check(t, browser.Standalone(func(t browser.T) {
		device.Server = browser.Serve(t, site)
		p := device.Blank(t)
		p.Run(`void document.createElement("canvas").getContext("webgl2")`) // waits for the browser's own start
		p.Frame()
		value = measure(p)
	}))
	return value
}

// load opens a link afresh, and returns the time in ms until it can be played.
func load(p *browser.Page, link string) float64 {
	p.Leave()
	p.Navigate(link)
	return browser.Eval[float64](p, "probe.playable")
}

// loadCanvas opens a link afresh, and waits until Ebiten draws.
func loadCanvas(p *browser.Page, link string) {
	load(p, link)
	p.Run("probe.firstDraw")
}

// settle lets a page finish what it does after starting.
func settle() { time.Sleep(1500 * time.Millisecond) }

// cpu is the processor time in ms that a clock counts during a step:
// "ThreadTime" for the page's main thread, "ProcessTime" for its whole process,
// "TaskDuration" for the main thread's tasks alone.
func cpu(p *browser.Page, clock string, step func()) float64 {
	browser.Call(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	defer browser.Call(p, performance.Disable, cdp.Empty{})
	read := func() float64 {
		for _, metric := range browser.Call(p, performance.GetMetrics, cdp.Empty{}).Metrics {
			if metric.Name == clock {
				return metric.Value * 1000
			}
		}
		return absent
	}
	before := read()
	step()
	return read() - before
}

// timed measures from the input that a step gives until the page meets a
// condition, beside the longest task on the way: 0 if none took over 50 ms.
func timed(p *browser.Page, figure string, step func(), condition string) row {
	p.Run("void probe.time(() => " + condition + ")")
	step()
	timing := browser.Eval[struct{ Total, Longest float64 }](p, "probe.timing")
	return row{figure, "ms", timing.Total, longestTask, timing.Longest, absent}
}
