package main

import (
	"net/http"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/network"

	"game2048/scripts/internal/browser"
)

// A visit is a first one over a slow line, and a second one from the cache. Times are in ms.
type visit struct {
	megabytes    float64
	paint        float64
	cold, cached start
}

// A start is when a page could be played and when WebGL first drew, and the longest task between.
type start struct{ playable, drawn, longestTask float64 }

func slowLine(p *browser.Page, on bool) {
	conditions := []*network.Conditions{}
	if on {
		conditions = append(conditions, &network.Conditions{Latency: 60, DownloadThroughput: 9e6 / 8, UploadThroughput: 9e6 / 8})
	}
	browser.Call(p, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: conditions})
}

// startCanvas times the start of a page that draws with WebGL, and lets it settle.
func startCanvas(p *browser.Page) start {
	s := start{playable: load(p, ""), drawn: browser.Eval[float64](p, "probe.firstDraw")}
	settle()
	s.longestTask = browser.Eval[float64](p, "probe.playable.then(probe.longestTask)")
	return s
}

func visitTwice(p *browser.Page, waitInstalled func()) (v visit) {
	slowLine(p, true)
	v.cold = startCanvas(p)
	v.paint = browser.Eval[float64](p, `performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0`)
	slowLine(p, false)
	waitInstalled()
	v.megabytes = float64(p.Server.Sent()) / 1e6
	v.cached = startCanvas(p)
	return v
}

// megabytesToPlay counts what the server has sent when the game runs, with the renderer held back.
func megabytesToPlay(t browser.T) float64 {
	site := browser.Site(t)
	withoutRenderer := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/renderer.") {
			<-r.Context().Done()
		} else {
			site.ServeHTTP(w, r)
		}
	})
	return on(t, withoutRenderer, func(p *browser.Page) float64 {
		load(p, "")
		settle()
		return float64(p.Server.Sent()) / 1e6
	})
}

func measureStart(t browser.T) []row {
	peer := func(site http.Handler) visit {
		return on(t, site, func(p *browser.Page) visit { return visitTwice(p, func() {}) })
	}
	var stocked float64
	ours := on(t, browser.Site(t), func(p *browser.Page) visit {
		v := visitTwice(p, p.WaitInstalled)
		stock(p, veteran())
		startCanvas(p) // fills the journal, as play would have
		stocked = load(p, "")
		return v
	})
	empty, ebiten := peer(emptyGame.site(t)), peer(example.site(t))
	firstTile := ofOriginal(t, func(site http.Handler) float64 {
		return on(t, site, func(p *browser.Page) float64 {
			slowLine(p, true)
			return load(p, "")
		})
	})
	return []row{
		{"Until playable, gzipped", "MB", megabytesToPlay(t), "", 0, 1.4},
		{"Whole first visit, gzipped", "MB", ours.megabytes, "", 0, 4.4},
		{"", "MB", ours.megabytes, "empty game", empty.megabytes, absent},
		{"", "MB", ours.megabytes, "example", ebiten.megabytes, absent},
		{"Something to look at, 9 Mbit/s", "ms", ours.paint, "original's first tile", firstTile, 1},
		{"Playable, 9 Mbit/s", "ms", ours.cold.playable, "empty game", empty.cold.playable, 0.55},
		{"", "ms", ours.cold.playable, "example", ebiten.cold.playable, absent},
		{"", "ms", ours.cold.playable, "original", firstTile, absent},
		{"Playable, cached", "ms", ours.cached.playable, "empty game", empty.cached.playable, 0.8},
		{"", "ms", ours.cached.playable, "example", ebiten.cached.playable, absent},
		{"The same with 2,000 games and 30,000 moves", "ms", stocked, "empty game", empty.cached.playable, 0.8},
		{"Ebiten takes over, 9 Mbit/s", "ms", ours.cold.drawn, longestTask, ours.cold.longestTask, absent},
		{"Ebiten takes over, cached", "ms", ours.cached.drawn, longestTask, ours.cached.longestTask, absent},
	}
}

// veteran is the storage of a player with 2,000 games, in the middle of a very long one.
var veteran = sync.OnceValue(func() storage { return library(2000, longGame()) })
