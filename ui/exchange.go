package ui

import (
	"game2048/core/exchange"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/labels"
	"game2048/ui/panels"
	"game2048/ui/phrase"
	"game2048/ui/work"
)

// MaxFileBytes is the size of the largest file that Import reads.
const MaxFileBytes = exchange.MaxFileBytes

// largeInput is the length in bytes from which reading could hold the page.
const largeInput = 6000

const (
	linkRefused   phrase.Phrase = "This link cannot be opened. {} Your game is unchanged."
	importRefused phrase.Phrase = "Nothing was imported. {}"
)

// IsLink reports whether an address's fragment is meant for OpenLink.
func IsLink(fragment string) bool { return exchange.IsLink(fragment) }

// OpenLink follows a link.
func (a *App) OpenLink(fragment string) { a.act(func() { a.openLink(fragment) }) }

func (a *App) openLink(fragment string) {
	a.take(len(fragment), linkRefused, func() (exchange.Import, error) { return exchange.ParseLink(fragment, a.env.Host.Random()) })
}

// Import takes a picked or dropped file, or pasted text.
func (a *App) Import(data []byte) { a.act(func() { a.importData(data) }) }

func (a *App) importData(data []byte) {
	a.take(len(data), importRefused, func() (exchange.Import, error) { return exchange.Read(data, a.env.Host.Random()) })
}

// RefuseLargeFile stands in for Import where the input is over MaxFileBytes.
func (a *App) RefuseLargeFile() { a.act(func() { a.refuse(importRefused, exchange.ErrTooLarge) }) }

func (a *App) refuse(refusal phrase.Phrase, err error) {
	a.env.Complain(a.env.Say(refusal, a.env.Form().Explain(err)))
}

// take parses the whole input before it changes anything.
func (a *App) take(size int, refusal phrase.Phrase, parse func() (exchange.Import, error)) {
	a.env.Session.StopAutoplay()
	a.narrator.catchUp()
	read := func() {
		imported, err := parse()
		if err == nil {
			err = a.accept(imported)
		}
		if err != nil {
			a.refuse(refusal, err)
		}
	}
	if size > largeInput {
		a.env.Run(work.Once("Importing…", read))
	} else {
		read()
	}
}

func (a *App) accept(imported exchange.Import) error {
	if imported.Game != nil && a.env.Library.SpoilsDaily(imported.Game) {
		return save.ErrSpoiler
	}
	a.env.Complain("")
	switch games := a.env.Games; imported.Kind {
	case exchange.Seeded:
		games.Begin(imported.Game, save.Own)
	case exchange.Position:
		games.Import(imported.Game, save.Practice)
	case exchange.Recording:
		games.Import(imported.Game, save.Received)
	case exchange.Backup:
		panels.Restore(a.env, imported.Backup)
	case exchange.Daily, exchange.Puzzle:
		a.openDay(imported.Kind, save.Day(imported.Day))
	case exchange.Labels:
		name, list, err := labels.Decode(imported.Labels)
		if err != nil {
			return err
		}
		a.env.Close()
		a.places.labels.Edit(imported.Labels, save.LabelSet{Name: name, Labels: list})
	}
	if imported.Panel != "" {
		a.env.Close()
		a.visit(door.Place(imported.Panel))
	}
	return nil
}

func (a *App) openDay(kind exchange.Kind, day save.Day) {
	if day > a.env.Today() {
		a.env.Complain(a.env.Say("It is not {} here yet. Open this link again on that day.", day))
		return
	}
	a.env.Close()
	if kind == exchange.Puzzle {
		a.learn.OpenPuzzle(day)
	} else {
		a.env.Open(panels.NewDaily(a.env, day))
	}
}

// Copied reports whether a text reached the clipboard. If not, it is shown to copy by hand.
func (a *App) Copied(text string, ok bool) {
	a.react(func() {
		if ok {
			a.env.Inform(a.env.Say("Copied to the clipboard."))
		} else if _, showing := a.shell.top().(panels.Copy); !showing {
			a.env.Open(panels.Copy{Env: a.env, Text: text})
		}
	})
}
