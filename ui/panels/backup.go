package panels

import (
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/words"
)

// Backup saves everything as a file or as text, and takes anything to import.
type Backup struct {
	door.Env
	Import func([]byte)
	pasted string
}

// Title implements door.Panel.
func (*Backup) Title() (string, phrase.Phrase) { return "backup", "Backup, import" }

// Body implements door.Panel.
func (p *Backup) Body(f form.Form) *m.Node {
	asFile, asText := f.Button("backup", "Save a backup file", p.download), f.Button("backup-text", "Copy as text", p.copy)
	first, second := asFile, asText
	if p.Device().InApp {
		first, second = asText, asFile
	}
	return m.El("div",
		f.Heading("Backup"),
		f.Paragraph("One backup holds all your games, records, progress and settings. Importing it merges it with what is here and loses nothing."),
		form.Buttons(first.Class("primary"), second),
		m.If(p.Device().InApp, f.Note("This page is open inside another app, which may not save files. Copy the text, and paste it here in any browser.")),
		f.Heading("Import"),
		f.Paragraph("A backup, a link, a position, or a game from 2048verse, 2048-next, andstatus or the original 2048. You can also drop or paste one onto the board."),
		form.Buttons(f.Button("pick-file", "Choose a file", p.Host.PickFile)),
		f.TextBox("import-text", "Or paste text here", p.pasted, 3, func(text string) { p.pasted = text }),
		form.Buttons(f.Button("import", "Import", func() { p.Import([]byte(p.pasted)) })))
}

func (p *Backup) make(use func(file []byte)) {
	backup := p.Library.Backup()
	p.Run(stepwise("Making the backup…", &backup.Job, func(error) { use(backup.File) })) // it cannot fail
}

func (p *Backup) download() {
	p.make(func(file []byte) {
		download(p.Env, "2048-backup-"+p.Today().String()+".json", file, "If no file appears, copy the backup as text.")
	})
}

func (p *Backup) copy() { p.make(func(file []byte) { p.Host.Copy(string(file)) }) }

// Restore merges a backup, after asking if some of it will not fit.
func Restore(env door.Env, file []byte) {
	p := restoring{env, env.Library.Restore(file)}
	env.Run(stepwise("Reading the backup…", &p.restore.Check, func(err error) {
		switch {
		case err != nil:
			p.refuse(err)
		case p.restore.Plan.Complete():
			p.store()
		default:
			env.Open(p)
		}
	}))
}

// restoring is the question about a backup that is too large.
type restoring struct {
	door.Env
	restore *save.Restore
}

func (restoring) Title() (string, phrase.Phrase) { return "restore", "Not all of it fits" }

func (p restoring) Body(f form.Form) *m.Node {
	plan := p.restore.Plan
	return m.El("div",
		f.Paragraph("The browser’s storage has too little room for this backup. Your game in play comes first, and the backup itself stays whole."),
		form.Figures(
			f.Figure("Games that fit", words.Grouped(plan.Whole)),
			f.Figure("Result only", words.Grouped(plan.ResultOnly)),
			f.Figure("Left out", words.Grouped(plan.LeftOut))),
		m.If(plan.OtherLeftOut > 0, f.Note("Other items left out: {}.", words.Grouped(plan.OtherLeftOut))),
		form.Buttons(
			f.Button("restore-no", "Cancel", p.Close),
			f.Button("restore-room", "Make room…", func() {
				p.Close()
				p.Visit(door.Room)
			}),
			f.Primary("restore-yes", "Restore what fits", func() {
				p.Close()
				p.store()
			})))
}

func (p restoring) refuse(err error) {
	p.Complain(p.Say("Nothing was imported. {}", p.Form().Explain(err)))
}

func (p restoring) store() {
	p.Run(stepwise("Restoring…", &p.restore.Store, func(err error) {
		if err != nil {
			p.refuse(err)
			return
		}
		p.Games.Restored()
		stored := p.restore.Stored
		if stored.Complete() {
			p.Inform(p.Say("Backup restored and merged. Games in it: {}.", words.Grouped(stored.Games)))
			return
		}
		p.Complain(p.Say("The backup was restored in part. Whole games: {}. Results only: {}. Games left out: {}. Other items left out: {}. Keep the backup.",
			words.Grouped(stored.Whole), words.Grouped(stored.ResultOnly), words.Grouped(stored.LeftOut), words.Grouped(stored.OtherLeftOut)))
	}))
}
