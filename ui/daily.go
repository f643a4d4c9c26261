package ui

import (
	"game2048/core"
	"game2048/core/save"
	m "game2048/ui/markup"
)

func (a *App) today() save.Day { return save.DayOf(a.host.Now().In(a.device.Zone)) }

// playDaily goes on with the day's attempt, or begins it.
func (a *App) playDaily(day save.Day) {
	if e := a.first(func(r save.Ref) bool { return r.Origin == save.Daily && r.Day() == day }); e != nil {
		a.resume(e.Ref)
		return
	}
	a.open(save.NewDaily(day, a.host.Now()))
	a.announce(a.gameName(a.game.Ref) + ". " + a.describeTiles())
}

// practiseDaily plays a day's seed again, outside the records.
func (a *App) practiseDaily(day save.Day) {
	a.beginPractice(core.New(classic, save.NewDaily(day, a.host.Now()).Game.Seed()))
}

// coachBarred reports, and says, that the coach may not look at a game yet.
func (a *App) coachBarred(e *save.Entry) bool {
	barred := e.Origin == save.Daily && !e.Over
	if barred {
		a.inform("The daily game is played without help.")
	}
	return barred
}

func (a *App) dailyResult(e *save.Entry, streak int) string {
	return a.say("2048 daily %v: %s points, top tile %v, %s moves. Streak: %d.", e.Day(), grouped(e.Score), e.Top, grouped(e.Moves), streak) +
		"\n" + a.device.Address
}

func (a *App) openDaily() {
	a.openPanel("daily", "Daily game", a.whenScanned(func() *m.Node {
		attempts, today := a.library.Attempts(), a.today()
		streak := save.Streak(attempts, today)
		body := m.El("div",
			m.Text("p", a.say("Everyone gets the same game each day. No undo, no hints, and your first attempt is the one that counts.")),
			figures(a.say("Streak"), grouped(streak), a.say("Days played"), grouped(len(attempts)), a.say("Best"), grouped(a.library.Best(save.DailySlot()))))
		// A game begun before midnight is still that day's.
		if day := a.game.Day(); a.game.Origin == save.Daily && day != today && attempts[day] != nil {
			body.Add(a.dailySection("earlier", day, attempts[day], streak))
		}
		return body.Add(a.dailySection("daily", today, attempts[today], streak))
	}))
}

func (a *App) dailySection(id string, day save.Day, e *save.Entry, streak int) *m.Node {
	section, play := m.El("div", m.Text("h3", day.String())), func() { a.playDaily(day) }
	if e == nil {
		return section.Add(m.El("div.buttons", a.primary(id+"-play", "Play today’s game", play)))
	}
	ended := e.Over || e.Deleted
	return section.Add(
		figures(a.say("Score"), grouped(e.Score), a.say("Top tile"), e.Top.String(), a.say("Moves"), grouped(e.Moves)),
		m.El("div.buttons",
			m.If(!ended, a.primary(id+"-play", "Continue", play)),
			m.If(ended || e.Won, a.primary(id+"-share", "Share result", func() { a.host.Share(a.dailyResult(e, streak)) })),
			m.If(ended, a.button(id+"-again", "Practise it again", func() { a.practiseDaily(day) }))))
}
