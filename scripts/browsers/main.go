// Browsers plays a short game in Firefox and in WebKitGTK, each on a virtual
// screen, and checks it against the rules, after a reload and offline.
//
//	sudo apt-get install firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri
//	go run ./scripts/browsers [-screenshots FOLDER] [firefox] [webkit]
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"game2048/scripts/internal/browser"
)

var starters = map[string]func(browser.T) *session{"firefox": startFirefox, "webkit": startWebKit}

func main() {
	screenshots := flag.String("screenshots", "", "`folder` for a picture of each browser's game")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"firefox", "webkit"}
	}
	status := 0
	for _, name := range names {
		err := browser.Standalone(func(t browser.T) {
			start, known := starters[name]
			if !known {
				t.Fatalf("choose firefox or webkit")
			}
			server := browser.Serve(t, browser.Site(t))
			s := start(t)
			fmt.Println(name, s.version)
			picture := play(s, server)
			if *screenshots != "" {
				browser.Check(t, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o644))
			}
		})
		if err != nil {
			fmt.Printf("FAIL %s: %v\n", name, err)
			status = 1
		} else {
			fmt.Println("ok  ", name)
		}
	}
	os.Exit(status)
}
