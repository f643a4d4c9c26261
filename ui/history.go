package ui

import (
	"strconv"
	"strings"

	"game2048/core/save"
	m "game2048/ui/markup"
)

// historyPage is the number of games listed at once.
const historyPage = 20

func (a *App) openHistory() {
	shown := 0 // page
	a.openPanel("history", "History", a.whenScanned(func() *m.Node {
		var games []*save.Entry
		for e := range a.library.Entries(save.All) {
			if !e.Deleted && !e.Untouched() {
				games = append(games, e)
			}
		}
		pages := max((len(games)+historyPage-1)/historyPage, 1)
		shown = min(shown, pages-1)
		list := m.El("ul.games")
		for i, e := range games[shown*historyPage : min((shown+1)*historyPage, len(games))] {
			// Named, so that a held key cannot go on to delete the row that moves up.
			list.Add(a.historyRow("game-"+strconv.Itoa(i), e).Named("state-" + e.Stamp.String()))
		}
		pager := m.El("div")
		if pages > 1 {
			pager.Add(a.field("Page", numberList("history-page", &shown, span(0, pages-1), func(page int) string {
				return a.say("%d of %d", page+1, pages) + dot + a.date(games[page*historyPage], "2006-01-02")
			})))
		}
		return m.El("div",
			m.El("div.pinned", m.If(len(a.deleted) > 0, a.primary("undelete", "Undo delete", a.undelete))),
			pager,
			list,
			m.If(len(games) == 0, a.note("Games that you finish or set aside will be listed here.")))
	}))
}

func (a *App) date(e *save.Entry, layout string) string {
	return e.Started.In(a.device.Zone).Format(layout)
}

func (a *App) historyRow(id string, e *save.Entry) *m.Node {
	facts := []string{a.gameName(e.Ref), a.say("Moves: %s", grouped(e.Moves))}
	if e.Won {
		facts = append(facts, a.say("won"))
	}
	if names := a.markNames(e.Marks); names != nil {
		facts = append(facts, a.say("with %s", a.list(names)))
	}
	action := func(name string, button *m.Node) *m.Node {
		return button.Named(id+"-"+name).Set("aria-describedby", id)
	}
	with := func(use func(*save.Record)) func() { return func() { a.load(e.Ref, use) } }
	return m.El("li",
		a.painted(m.Text("span.tile", e.Top.String()), e.Top),
		m.El("div", m.Text("b", grouped(e.Score)), m.Text("time", a.date(e, "2006-01-02 15:04")), m.Text("small", strings.Join(facts, dot))).Named(id),
		m.El("div.buttons",
			m.If(!e.Over && e.Origin != save.Received, action("resume", a.primary("", "Resume", func() { a.resume(e.Ref) }))),
			m.If(e.Moves > 0, action("replay", a.button("", "Replay", with(a.watchFromStart)))),
			m.If(e.Over && e.Moves > 0, action("review", a.button("", "Review", with(a.reviewGame)))),
			action("delete", a.button("", "Delete", with(a.delete)))))
}

func (a *App) delete(r *save.Record) {
	if r == a.game {
		panels := a.panels
		a.resumeOrDeal(func(other save.Ref) bool { return other.ID != r.ID && playable(other) })
		a.panels = panels
	}
	a.library.Delete(r)
	a.deleted = append(a.deleted, r)
	a.inform("Game deleted. Your records stay as they are.")
}

func (a *App) undelete() {
	last := len(a.deleted) - 1
	a.library.Undelete(a.deleted[last])
	a.deleted = a.deleted[:last]
	a.inform("The game is back.")
}
