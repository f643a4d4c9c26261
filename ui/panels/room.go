package panels

import (
	"slices"
	"strconv"

	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/words"
	"game2048/ui/work"
)

// Room shows what takes up the storage, and clears many games at once.
type Room struct {
	door.Env
	cleared []*save.Clearing // the last is the next to come back
	busy    bool
}

var kindNames = [...]phrase.Phrase{
	save.ReceivedGames: "Shared games", save.PracticeGames: "Practice games", save.AutoplayedGames: "Autoplayed games",
	save.DailyGames: "Daily games", save.FinishedGames: "Finished games", save.UnfinishedGames: "Unfinished games",
}

// Title implements door.Panel.
func (*Room) Title() (string, phrase.Phrase) { return "room", "Make room" }

// Body implements door.Panel.
func (p *Room) Body(f form.Form) *m.Node {
	if reading := p.Reading(); reading != nil {
		return reading
	}
	body := m.El("div", f.Paragraph("Clearing games frees the room that their moves take. Your records and your streak stay as they are."))
	if p.busy {
		return body
	}
	usage, list := p.Library.Usage(p.Session.Game().Ref), m.El("div.fields").Named("kinds")
	for kind, use := range usage.Kinds {
		if len(use.Games) == 0 {
			continue
		}
		id := "kind-" + strconv.Itoa(kind)
		about := m.El("span", m.Text("b", f.Say(kindNames[kind])), m.Text("small", f.Say("Games: {}", words.Grouped(len(use.Games)))+words.Dot+kilobytes(use.Bytes)))
		list.Add(m.El("div.field", about.Named(id), f.Button(id+"-clear", "Clear", func() { p.clear(use.Games) }).Set("aria-describedby", id)).Named(id + "-row"))
	}
	return body.Add(list,
		f.Note("The game in play, results and settings take {}.", kilobytes(usage.Rest)),
		form.Buttons(
			m.If(len(p.cleared) > 0, f.Primary("unclear", "Bring them back", p.unclear)),
			f.Button("room-backup", "Backup", func() { p.Visit(door.Backup) })))
}

func kilobytes(bytes int) string { return words.Grouped((bytes+999)/1000) + " KB" }

func (p *Room) clear(games []save.Ref) {
	clearing := p.Library.Clear(games)
	p.cleared = append(p.cleared, clearing)
	p.perform("Clearing…", &clearing.Job, "The games are cleared. Your records stay as they are.")
}

func (p *Room) unclear() {
	last := len(p.cleared) - 1
	p.perform("Bringing them back…", p.cleared[last].Undo(), "The games are back.")
	p.cleared = slices.Delete(p.cleared, last, last+1)
}

func (p *Room) perform(label phrase.Phrase, job *save.Job, done phrase.Phrase) {
	p.busy = true
	p.Run(stepwise(label, job, func(error) { // these jobs cannot fail
		p.busy = false
		p.Inform(p.Say(done))
	}))
}

// stepwise is a job of the library as one for the page.
func stepwise(label phrase.Phrase, job *save.Job, done func(error)) work.Job {
	return work.Job{Label: label, Step: func() float64 {
		share, err := job.Step()
		if err == nil && share < 1 {
			return share
		}
		done(err)
		return 1
	}}
}
