package main

import (
	"net/http"

	"github.com/chromedp/cdproto/network"

	"game2048/scripts/internal/browser"
)

// A visit is a first one over a slow line, and a second one from the cache. Times are in ms.
type visit struct{ megabytes, paint, cold, cached float64 }

func firstVisit(p *browser.Page, installed func()) (v visit) {
	slowLine := func(conditions ...*network.Conditions) {
		browser.Call(p, network.EmulateNetworkConditionsByRule,
			network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: append([]*network.Conditions{}, conditions...)})
	}
	slowLine(&network.Conditions{Latency: 60, DownloadThroughput: 9e6 / 8, UploadThroughput: 9e6 / 8})
	v.cold = load(p, "")
	v.paint = browser.Eval[float64](p, `performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0`)
	slowLine()
	installed()
	v.megabytes = float64(p.Server.Sent()) / 1e6
	settle()
	v.cached = load(p, "")
	return v
}

func measureStart(t browser.T) []row {
	peer := func(site http.Handler) visit {
		return on(t, site, func(p *browser.Page) visit { return firstVisit(p, func() {}) })
	}
	var stocked float64
	ours := on(t, browser.Site(t), func(p *browser.Page) visit {
		v := firstVisit(p, p.WaitInstalled)
		stock(p, library(2000, longGame()))
		stocked = load(p, "")
		return v
	})
	empty, ebiten := peer(emptyGame.site(t)), peer(example.site(t))
	firstTile := ofOriginal(t, func(site http.Handler) float64 { return peer(site).cold })
	return []row{
		{"First visit, gzipped", "MB", ours.megabytes, "", 0, 3.6},
		{"", "MB", ours.megabytes, "empty game", empty.megabytes, absent},
		{"", "MB", ours.megabytes, "example", ebiten.megabytes, absent},
		{"Something to look at, 9 Mbit/s", "ms", ours.paint, "original's first tile", firstTile, 1},
		{"First playable frame, 9 Mbit/s", "ms", ours.cold, "empty game", empty.cold, 1.15},
		{"", "ms", ours.cold, "example", ebiten.cold, absent},
		{"First playable frame, cached", "ms", ours.cached, "empty game", empty.cached, 1.15},
		{"", "ms", ours.cached, "example", ebiten.cached, absent},
		{"The same with 2,000 games and 30,000 moves", "ms", stocked, "empty game", empty.cached, 1.15},
	}
}
