package main

import (
	"fmt"

	"game2048/core/exchange"
	"game2048/scripts/internal/browser"
)

func clicking(p *browser.Page, selector string) func() { return func() { p.Click(selector) } }

func pressing(p *browser.Page, key string) func() { return func() { p.Press(key) } }

func uploading(p *browser.Page, file []byte) func() { return func() { p.Upload("#import-file", file) } }

func following(p *browser.Page, link string) func() { return func() { p.Navigate(link) } }

func showsMove(move int) string { return browser.Query(fmt.Sprintf(`#moves[data-value="%d"]`, move)) }

func says(selector, part string) string {
	return browser.Query(selector) + "?.textContent.includes(" + browser.Quote(part) + ")"
}

func measureLibrary(t browser.T) (rows []row) {
	for _, games := range []int{20, 2000, 20_000} {
		figure := func(action string) string { return fmt.Sprintf("%s, %d games", action, games) }
		backup := on(t, browser.Site(t), func(p *browser.Page) []byte {
			stock(p, library(games, circled(4, 1, 10)))
			loadCanvas(p, "")
			rows = append(rows, timed(p, figure("Open history"), following(p, "#open=history"), browser.Query("#games li")))
			loadCanvas(p, "")
			rows = append(rows, timed(p, figure("Open records"), following(p, "#open=records"), browser.Query("#records-games")))
			loadCanvas(p, "#open=backup")
			_, file := p.Download(func() {
				rows = append(rows, timed(p, figure("Back up"), clicking(p, "#backup"), says("#panel-status", "If no file appears")))
			})
			return file
		})
		rows = append(rows, on(t, browser.Site(t), func(p *browser.Page) row {
			loadCanvas(p, "")
			return timed(p, figure("Restore"), uploading(p, backup), says("#status", "restored and merged"))
		}))
	}
	return rows
}

func measureReplay(t browser.T) []row {
	return on(t, browser.Site(t), func(p *browser.Page) (rows []row) {
		loadCanvas(p, "")
		for _, moves := range []int{6000, 60_000} {
			file, err := exchange.WriteVerse(circled(8, uint64(moves), moves))
			browser.Check(t, err)
			rows = append(rows, timed(p, fmt.Sprintf("Import from 2048verse, %d moves", moves), uploading(p, file), showsMove(moves)))
			p.Run(browser.Query("#scrubber") + ".focus()")
			seek := pressing(p, "PageDown") // a tenth of the way back
			rows = append(rows, timed(p, fmt.Sprintf("Seek, %d moves", moves), seek, showsMove(moves-moves/10)))
		}
		long := longGame()
		for _, format := range []struct {
			name string
			file []byte
		}{
			{"an older 2048verse", asOldVerse(long)}, {"2048-next", asNext(long)}, {"andstatus", asAndstatus(long)},
		} {
			stock(p, storage{}) // or it would be found among the games that are there
			loadCanvas(p, "")
			figure := fmt.Sprintf("Import from %s, %d moves", format.name, long.Len())
			rows = append(rows, timed(p, figure, uploading(p, format.file), showsMove(long.Len())))
		}
		return rows
	})
}
