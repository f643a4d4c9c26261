package panels

import (
	"slices"
	"strings"

	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/words"
	"game2048/ui/work"
)

// historyPage is the number of games listed at once.
const historyPage = 20

// History lists the games. What it deletes can be brought back until the page closes.
type History struct {
	door.Env
	page    int
	deleted []save.Deletion // the last is the next to come back
}

// Title implements door.Panel.
func (*History) Title() (string, phrase.Phrase) { return "history", "History" }

// FromTop returns the panel on its first page.
func (p *History) FromTop() *History {
	p.page = 0
	return p
}

// Body implements door.Panel.
func (p *History) Body(f form.Form) *m.Node {
	if reading := p.Reading(); reading != nil {
		return reading
	}
	games := p.Library.History()
	pages := max((len(games)+historyPage-1)/historyPage, 1)
	p.page = min(p.page, pages-1)
	list := m.El("ul.games").Named("games")
	for _, e := range games[p.page*historyPage : min((p.page+1)*historyPage, len(games))] {
		list.Add(p.row(f, e))
	}
	pager := m.El("div").Named("pager")
	if pages > 1 {
		name := func(page int) string {
			return f.Say("{} of {}", page+1, pages) + words.Dot + words.Date(p.Host.Local(games[page*historyPage].Started))
		}
		pager.Add(f.Number("history-page", "Page", p.page, form.Span(0, pages-1), name, func(page int) { p.page = page }))
	}
	return m.El("div",
		m.El("div.pinned", m.If(len(p.deleted) > 0, f.Primary("undelete", "Undo delete", p.undelete))),
		pager,
		list,
		m.If(len(games) == 0, f.Note("Games that you finish or set aside will be listed here.")),
		m.If(len(games) > 0, form.Buttons(f.Button("open-room", "Make room…", func() { p.Visit(door.Room) }))))
}

// row names each button by its game, so that a list which has changed cannot lead a press to another.
func (p *History) row(f form.Form, e *save.Entry) *m.Node {
	id := "game-" + e.Name()
	facts := []string{f.Game(e.Ref), f.Say("Moves: {}", words.Grouped(e.Moves))}
	if e.OnceWon {
		facts = append(facts, f.Say("won"))
	}
	if help := f.Marks(e.Marks); help != "" {
		facts = append(facts, f.Say("with {}", help))
	}
	buttons := form.Buttons(
		m.If(!e.Over && e.Origin != save.Received, f.Primary(id+"-resume", "Resume", p.opening(e, func() { p.Games.Resume(e.Ref) }))),
		m.If(e.Moves > 0, f.Button(id+"-replay", "Replay", p.loading(e, p.Session.WatchFromStart))),
		m.If(e.Over && e.Moves > 0, f.Button(id+"-review", "Review", p.loading(e, p.review))),
		f.Round(id+"-delete", form.Bin, "Delete", func() { p.delete(e) }))
	for _, button := range buttons.Children {
		button.Set("aria-describedby", id)
	}
	return m.El("li",
		f.Tile("span", e.Top),
		m.El("div", m.Text("b", words.Grouped(e.Score)), m.Text("time", words.Moment(p.Host.Local(e.Started))), m.Text("small", strings.Join(facts, words.Dot))).Named(id),
		buttons).Named(id + "-row")
}

// opening puts a progress bar before a game that is long enough to hold the page.
func (p *History) opening(e *save.Entry, open func()) func() {
	const long = 20_000 // moves
	if e.Logged < long {
		return open
	}
	return func() { p.Run(work.Once("Opening…", open)) }
}

func (p *History) loading(e *save.Entry, use func(*save.Record)) func() {
	return p.opening(e, func() {
		if r := p.Games.Load(e.Ref); r != nil {
			use(r)
		}
	})
}

func (p *History) review(r *save.Record) {
	p.Session.Watch(r)
	p.Visit(door.Review)
}

func (p *History) delete(e *save.Entry) {
	if !p.Library.Deletable(e) {
		p.Inform(p.Say("This daily game can still be finished, and the day has no second deal, so it stays for now."))
		return
	}
	p.deleted = append(p.deleted, p.Games.Delete(e.Ref))
	p.Inform(p.Say("Game deleted. Your records stay as they are."))
}

func (p *History) undelete() {
	last := len(p.deleted) - 1
	p.Library.Undelete(p.deleted[last])
	p.deleted = slices.Delete(p.deleted, last, last+1)
	p.Inform(p.Say("The game is back."))
}
