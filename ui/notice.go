package ui

import (
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// A notice says what went wrong and what to do.
type notice struct {
	text    string
	remedy  *m.Node // a button, if there is one to press
	lasting bool    // it outlives the next move or game
}

// complain reports a failure that has changed nothing.
func (a *App) complain(text string) { a.notice = &notice{text: text} }

// alert reports something that the player has to dismiss.
func (a *App) alert(p phrase.Phrase) { a.notice = &notice{text: a.say(p), lasting: true} }

func (a *App) dropComplaint() {
	if a.notice != nil && !a.notice.lasting {
		a.notice = nil
	}
}

// notices lists what the player has to know now.
func (a *App) notices() *m.Node {
	list := m.El("div")
	add := func(text string, remedy *m.Node, id string, dismiss func()) {
		list.Add(m.El("div.toast", m.Text("p", text), m.El("div.buttons", remedy, a.button(id, "OK", dismiss))))
	}
	if a.notice != nil {
		add(a.notice.text, a.notice.remedy, "dismiss", func() { a.notice = nil })
	}
	if a.storage.failing() && !a.storage.dismissed {
		add(a.say("Your game is not being saved: the browser’s storage is full or blocked. You can play on. Keep a backup file, or make room in History."),
			a.backupButton("unsaved-backup"), "dismiss-unsaved", func() { a.storage.dismissed = true })
	}
	return list
}

func (a *App) backupButton(id string) *m.Node {
	return a.button(id, "Save a backup file", a.downloadBackup)
}
