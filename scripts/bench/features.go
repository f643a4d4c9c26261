package main

import (
	"fmt"

	"game2048/core/exchange"
	"game2048/scripts/internal/browser"
)

func clicking(p *browser.Page, selector string) func() { return func() { p.Click(selector) } }

func uploading(p *browser.Page, file []byte) func() { return func() { p.Upload("#import-file", file) } }

func showsMove(move int) string { return browser.Query(fmt.Sprintf(`#moves[data-value="%d"]`, move)) }

func measureLibrary(t browser.T) []row {
	return on(t, browser.Site(t), func(p *browser.Page) (rows []row) {
		for _, games := range []int{20, 2000} {
			time := func(action string, step func(), condition string) {
				rows = append(rows, timed(p, fmt.Sprintf("%s, %d games", action, games), step, condition))
			}
			stock(p, library(games, circled(4, 1, 10)))
			load(p, "")
			p.Click("#menu")
			time("Open history", clicking(p, "#open-history"), browser.Query("#game-0"))
			p.Click("#panel-back")
			time("Open records", clicking(p, "#open-records"), browser.Query("#records-rules"))
			p.Click("#panel-back")
			p.Click("#open-files")
			_, backup := p.Download(func() {
				time("Back up", clicking(p, "#backup"), browser.Query("#panel-status")+".textContent")
			})
			stock(p, storage{})
			load(p, "")
			time("Restore", uploading(p, backup), showsMove(10))
		}
		return rows
	})
}

func measureReplay(t browser.T) []row {
	return on(t, browser.Site(t), func(p *browser.Page) (rows []row) {
		load(p, "")
		for _, moves := range []int{6000, 60_000} {
			file, err := exchange.WriteVerse(circled(8, uint64(moves), moves))
			browser.Check(t, err)
			rows = append(rows, timed(p, fmt.Sprintf("Import a replay, %d moves", moves), uploading(p, file), showsMove(moves)))
			p.Run(browser.Query("#scrubber") + ".focus()")
			seek := func() { p.Press("PageDown") } // a tenth of the way back
			rows = append(rows, timed(p, fmt.Sprintf("Seek, %d moves", moves), seek, showsMove(moves-moves/10)))
		}
		return rows
	})
}
