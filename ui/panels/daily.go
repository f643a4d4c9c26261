package panels

import (
	"strconv"
	"strings"
	"time"

	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/poster"
	"game2048/ui/words"
)

// Daily shows one day's game, and a calendar of the others.
type Daily struct {
	door.Env
	day   save.Day // the chosen one
	month save.Day // any day of the one that shows
}

// NewDaily opens on a day.
func NewDaily(env door.Env, day save.Day) *Daily { return &Daily{env, day, day} }

// Title implements door.Panel.
func (*Daily) Title() (string, phrase.Phrase) { return "daily", "Daily game" }

// Due implements door.Timed: the time to the next game shows in minutes.
func (p *Daily) Due() time.Time { return p.Host.Now().Truncate(time.Minute).Add(time.Minute) }

// Tick implements door.Timed.
func (*Daily) Tick() {}

// Body implements door.Panel.
func (p *Daily) Body(f form.Form) *m.Node {
	if reading := p.Reading(); reading != nil {
		return reading
	}
	attempts, streak := p.Library.Attempts(), p.Library.Streak()
	minutes := int((p.untilTomorrow() + time.Minute - 1) / time.Minute)
	return m.El("div",
		form.Figures(
			f.Measure("daily-streak", "Streak", words.Grouped(streak), uint64(streak)),
			f.Figure("Days played", words.Grouped(len(attempts))),
			f.Figure("Best", words.Grouped(p.Library.Best(save.DailySlot())))),
		p.chosen(f, attempts[p.day]).Named("day-chosen"),
		f.Note("The next game comes in {} h {} min.", minutes/60, minutes%60).Named("daily-next"),
		p.calendar(f, attempts),
		f.Note("Everyone gets the same game each day. No undo, no hints, and your first attempt is the one that counts."))
}

// untilTomorrow allows for a change of the clocks before midnight.
func (p *Daily) untilTomorrow() time.Duration {
	midnight, now := (p.Today() + 1).Date(), p.Host.Now()
	moment := now
	for range 2 {
		_, offset := p.Host.Local(moment).Zone()
		moment = midnight.Add(-time.Duration(offset) * time.Second)
	}
	return max(moment.Sub(now), 0)
}

func (p *Daily) chosen(f form.Form, attempt *save.Attempt) *m.Node {
	day, section := p.day, m.El("section", m.Text("h3", p.day.String()))
	forFun := f.Button("daily-again", "Play it for fun", func() { p.Games.PractiseDay(day) })
	switch {
	case attempt == nil && day == p.Today():
		return section.Add(form.Buttons(f.Primary("daily-play", "Play today’s game", p.Games.PlayToday)))
	case attempt == nil:
		return section.Add(form.Buttons(forFun))
	}
	buttons := form.Buttons()
	if attempt.CanContinue() {
		buttons.Add(f.Primary("daily-play", "Continue", func() { p.Games.Resume(attempt.Game.Ref) }))
	} else {
		buttons.Add(forFun)
	}
	if attempt.Game != nil && (attempt.Ended || attempt.Won) {
		buttons.Add(f.Primary("daily-share", "Share result", func() {
			if r := p.Games.Load(attempt.Game.Ref); r != nil {
				p.Host.Share(poster.Result(p.Env, r))
			}
		}))
	}
	return section.Add(
		form.Figures(f.Figure("Score", words.Grouped(attempt.Score)), f.Figure("Top tile", attempt.Top.String()), f.Figure("Moves", words.Grouped(attempt.Moves))),
		m.If(!day.Open(p.Host.Now()) && !attempt.OnTime, f.Note("A game that is finished after its day does not count for the streak.")),
		buttons)
}

// calendar colours each day that was played as its top tile. Weeks begin on Monday.
func (p *Daily) calendar(f form.Form, attempts map[save.Day]*save.Attempt) *m.Node {
	date, today := p.month.Date(), p.Today()
	first := p.month - save.Day(date.Day()-1)
	next := save.DayOf(first.Date().AddDate(0, 1, 0))
	grid := m.El("div.calendar")
	for name := range strings.SplitSeq(f.Say("Mo|Tu|We|Th|Fr|Sa|Su"), "|") {
		grid.Add(m.Text("small", name))
	}
	for range (first.Date().Weekday() + 6) % 7 {
		grid.Add(m.El("span"))
	}
	for day := first; day < next; day++ {
		number := strconv.Itoa(int(day-first) + 1)
		if day > today {
			grid.Add(m.Text("span", number))
			continue
		}
		cell := m.El("button", m.Text("span", number))
		if attempt := attempts[day]; attempt != nil {
			f.Painted(cell.Add(m.Text("small", attempt.Top.String())), attempt.Top)
		}
		grid.Add(form.Pressable(cell, "day-"+day.String(), func() { p.day = day }).Set("aria-describedby", "month").SetIf(day == p.day, "aria-current", "date"))
	}
	month := strings.Split(f.Say("January|February|March|April|May|June|July|August|September|October|November|December"), "|")[date.Month()-1]
	return m.El("div",
		m.El("div.month",
			f.Round("month-before", form.Back, "Previous month", func() { p.month = max(first-1, 0) }),
			m.Text("b", f.Say("{} {}", month, date.Year())).Named("month"),
			form.Enabled(f.Round("month-after", form.Forward, "Next month", func() { p.month = min(next, today) }), next <= today)),
		grid)
}
