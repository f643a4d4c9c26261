// Package host describes the page to the app: what it can do, and what is known
// of the device.
package host

import "time"

// A Host is all that the app can do to the world, beside showing a view. No
// method may call the app back before it returns.
type Host interface {
	// Now is the time in the device's zone at this moment.
	Now() time.Time
	// Local puts another moment in the zone that the device had, or will have, then.
	Local(time.Time) time.Time
	Random() uint64

	// Download offers the browser a file. Nothing tells whether it was kept.
	Download(name string, data []byte)
	// PickFile lets the player choose a file to import.
	PickFile()
	// Share opens the share sheet where there is one, and otherwise copies the message's Plain form.
	Share(Message)
	// Copy writes to the clipboard, and reports to the app whether it could.
	Copy(text string)
	Vibrate(time.Duration)
	Sound([]Tone)
	// Persist asks the browser not to evict the site's storage.
	Persist()

	// StartCoach makes a new worker in place of any earlier one.
	StartCoach()
	AskCoach(question []byte)
}

// A Device is what the app knows of where it runs.
type Device struct {
	Languages     []string
	Address       string // of the page, without a fragment
	Dark          bool
	MoreContrast  bool
	ReducedMotion bool
	Touch         bool // the main pointer is a finger
	Keyboard      bool // there is a mouse, or a key has been pressed
	CanVibrate    bool
	IOS           bool // where unused storage is deleted, unless the game is installed
	InApp         bool // a view inside another app, which cannot install the game
	Installed     bool
}

// A Tone is a short note that fades out.
type Tone struct {
	Hertz         float64
	Delay, Length time.Duration
	Volume        float64 // from 0 to 1
}

// A Message is something to share.
type Message struct {
	Text, Link string
	Picture    []Patch // goes along where the share sheet takes files
}

// Plain is the message as one text.
func (m Message) Plain() string {
	if m.Text == "" {
		return m.Link
	}
	return m.Text + "\n" + m.Link
}

// A Patch is a rounded box with a line of text in its middle. The first of a
// picture gives its size. Colours are as CSS writes them; with no Fill there is only the text.
type Patch struct {
	X, Y, Width, Height, Radius float64
	Fill, Ink                   string
	Text                        string
	TextSize                    float64
}
