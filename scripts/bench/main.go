// Bench measures the game beside its peers in real Chromium, and prints one
// table of medians. docs/performance.md gives the method.
//
//	go run ./scripts/bench [-original FOLDER] [-ziap FOLDER] [-only GROUP,...] [-runs N]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"game2048/scripts/internal/browser"
)

var (
	originalFolder = flag.String("original", "", "`folder` with a clone of gabrielecirulli/2048")
	ziapFolder     = flag.String("ziap", "", "`folder` with a clone of ziap/2048-ai")
	runs           = flag.Int("runs", 3, "`times` to measure each figure")
)

// A group measures related rows once.
type group struct {
	name    string
	measure func(browser.T) []row
	once    bool // too slow to repeat, and steady without
}

var groups = []group{
	{name: "start", measure: measureStart},
	{name: "idle", measure: measureIdle, once: true},
	{name: "move", measure: measureMove},
	{name: "frame", measure: measureFrame},
	{name: "latency", measure: measureLatency, once: true},
	{name: "long", measure: measureLongGames, once: true},
	{name: "memory", measure: measureMemory, once: true},
	{name: "library", measure: measureLibrary, once: true},
	{name: "replay", measure: measureReplay, once: true},
	{name: "coach", measure: measureCoach, once: true},
}

func main() {
	log.SetFlags(log.Ltime)
	var names []string
	for _, g := range groups {
		names = append(names, g.name)
	}
	only := flag.String("only", strings.Join(names, ","), "`groups` of rows to measure")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	if *runs < 1 || slices.ContainsFunc(chosen, func(name string) bool { return !slices.Contains(names, name) }) {
		flag.Usage()
		os.Exit(2)
	}

	var table []row
	status := 0
	for _, g := range groups {
		if !slices.Contains(chosen, g.name) {
			continue
		}
		log.Println("measuring", g.name)
		rows, err := g.medians()
		table = append(table, rows...)
		if err != nil {
			log.Printf("%s failed: %v", g.name, err)
			status = 1
		}
	}
	browser.Shutdown()
	fmt.Print(format(table))
	os.Exit(status)
}

func (g group) medians() ([]row, error) {
	var samples [][]row
	for len(samples) == 0 || !g.once && len(samples) < *runs {
		err := browser.Standalone(func(t browser.T) { samples = append(samples, g.measure(t)) })
		if err != nil {
			return nil, err
		}
	}
	return medianRows(samples), nil
}
