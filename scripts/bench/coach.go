package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"game2048/core"
	"game2048/core/exchange"
	"game2048/core/save"
	"game2048/scripts/internal/browser"
	"game2048/scripts/internal/site"
)

func measureCoach(t browser.T) []row {
	rows := on(t, browser.Site(t), func(p *browser.Page) (rows []row) {
		loadCanvas(p, "#seed=1")
		for _, figure := range []string{"First hint, with the coach's download on loopback", "Next hint"} {
			rows = append(rows, timed(p, figure, clicking(p, "#hint"), browser.Query("#board[data-hint]")))
			p.Press(browser.Arrows[:]...)
		}
		loadCanvas(p, exchange.GameLink(circled(4, 2, 40)))
		p.Press("e")
		p.Wait("#board[data-chances]")
		analysed := showsMove(39) + " && " + browser.Query("#board[data-chances]")
		rows = append(rows, timed(p, "Live analysis of a step in a replay", pressing(p, "Ctrl+z"), analysed))
		today := exchange.PuzzleLink(int(save.DayOf(time.Now())))
		rows = append(rows, timed(p, "Open the day's puzzle", following(p, today), browser.Query("#board[data-puzzle]")))
		long := longGame().Played()
		long.Seek(3000)
		for _, game := range []*core.Game{circled(4, 1, core.MaxMoves), long.Played()} {
			loadCanvas(p, exchange.GameLink(game))
			figure := fmt.Sprintf("Review to the end, %d moves", game.Len())
			rows = append(rows, timed(p, figure, clicking(p, "#review"), browser.Query("#accuracy[data-value]")))
		}
		return rows
	})
	if *ziapFolder == "" {
		return rows
	}
	times := race(t)
	return append(rows,
		row{"Quick coach, CPU a move in wasm", "ms", times["quick"], "ziap", times["ziap"], 0.05},
		row{"Strong coach, CPU a move in wasm", "ms", times["strong"], "ziap", times["ziap"], 0.5})
}

// race returns the ms a move that the coach's own command reports for each player.
func race(t browser.T) map[string]float64 {
	peer, err := filepath.Abs(filepath.Join(*ziapFolder, "zig-out", "main.wasm"))
	browser.Check(t, err)
	command := exec.Command("go", "run", "./scripts/coach", "race", "-ziap", peer, "-games", "2", "-every", "100")
	command.Stderr = os.Stderr
	command.Dir, err = site.Root()
	browser.Check(t, err)
	report, err := command.Output()
	browser.Check(t, err)
	times := map[string]float64{}
	for line := range strings.Lines(string(report)) {
		var player string
		var time float64
		if _, err := fmt.Sscan(line, &player, &time); err == nil {
			times[player] = time
		}
	}
	if times["ziap"] == 0 || times["quick"] == 0 || times["strong"] == 0 {
		t.Fatalf("cannot read the race's report:\n%s", report)
	}
	return times
}
