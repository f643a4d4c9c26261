package ui

import (
	"time"

	"game2048/ui/scene"
)

// A Host is the page: all that the App can do to the world. No method may call
// the App back before it returns.
type Host interface {
	Now() time.Time
	Random() uint64
	// Show makes the page match the view. It ends every action.
	Show(*View)

	Download(name string, data []byte)
	// PickFile lets the player choose a file for App.Import.
	PickFile()
	// Share opens the share sheet where there is one, and otherwise acts as Copy.
	Share(text string)
	// Copy writes to the clipboard and reports to App.Copied.
	Copy(text string)
	Vibrate()
	// Persist asks the browser not to evict the site's storage.
	Persist()

	// StartCoach makes a new worker, which reports to the App's Coach methods.
	StartCoach()
	AskCoach(question []byte)
}

// A Device is what the App knows of where it runs.
type Device struct {
	Viewport      scene.Viewport
	Languages     []string
	Zone          *time.Location
	Address       string // of the page, without a fragment
	Dark          bool
	MoreContrast  bool
	ReducedMotion bool
	Touch         bool
	CanVibrate    bool
	IOS           bool // where unused storage is deleted, unless the game is installed
	Installed     bool
	NoCanvas      bool // the mirror has to be visible
}
