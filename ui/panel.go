package ui

import (
	"math"
	"strconv"

	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/scene"
)

// A panel is one page of the dialog. Its body is built anew for every view.
type panel struct {
	name  string
	title phrase.Phrase
	body  func() *m.Node
}

func (a *App) openPanel(name string, title phrase.Phrase, body func() *m.Node) {
	a.stopClock()
	a.stopAutoplay()
	if a.mode == replayRunning {
		a.mode = replayPaused
	}
	a.panels = append(a.panels, &panel{name, title, body})
}

// ClosePanels is Escape, the phone's Back, or a tap beside the dialog.
func (a *App) ClosePanels() {
	if len(a.panels) > 0 {
		a.act(a.closePanels)
	}
}

func (a *App) closePanels() {
	a.panels = nil
	a.dropComplaint()
}

func (a *App) backPanel() {
	a.panels = a.panels[:len(a.panels)-1]
	a.dropComplaint()
}

// dialog is the showing panel, or nil. The rest of the page is out of reach
// behind it, so it carries the notices and the caption itself.
func (a *App) dialog() *m.Node {
	if len(a.panels) == 0 {
		return nil
	}
	p := a.panels[len(a.panels)-1]
	round := func(id, sign string, label phrase.Phrase, press func()) *m.Node {
		return pressable(m.Text("button.round", sign), id, press).Set("aria-label", a.say(label))
	}
	return m.El("dialog", m.El("div.sheet",
		m.El("div.head",
			m.If(len(a.panels) > 1, round("panel-back", "‹", "Back", a.backPanel)),
			a.pixelHeading(a.say(p.title)).Named("panel-title").Set("tabindex", "-1"),
			round("panel-close", "×", "Close", a.closePanels)),
		a.notices().Set("role", "alert"),
		m.El("div.body", p.body()).Set("tabindex", "0").Set("role", "group").Set("aria-labelledby", "panel-title"),
		m.Text("p.said", a.caption).Named("panel-status").Set("role", "status"),
		a.taskBar(),
	).Named("panel-"+p.name))
}

// pixelHeading sets a title in the canvas's type, on whole device pixels.
func (a *App) pixelHeading(text string) *m.Node {
	path, width, height := scene.HeadingPath(text)
	scale := math.Floor(2 * a.device.Viewport.Ratio)
	return m.El("h2", m.Text("span.unseen", text), drawing(path, width, height).Set("aria-hidden", "true").
		Set("style", "width:"+a.pixels(float64(width)*scale)))
}

func drawing(path string, width, height int) *m.Node {
	return m.El("svg.pixels", m.El("path").Set("d", path)).Set("viewBox", "0 0 "+strconv.Itoa(width)+" "+strconv.Itoa(height))
}

// taskBar shows that the page is busy, or nil.
func (a *App) taskBar() *m.Node {
	if a.task == nil {
		return nil
	}
	return m.Text("div.busy", a.say(a.task.label)).Set("role", "status")
}

// whenScanned builds a body that needs every stored game, or shows how far reading them has come.
func (a *App) whenScanned(body func() *m.Node) func() *m.Node {
	a.scan()
	return func() *m.Node {
		if a.storage.scanned < 1 {
			return a.progress("Reading your games…", a.storage.scanned)
		}
		return body()
	}
}
