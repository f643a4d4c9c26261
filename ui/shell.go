package ui

import (
	"game2048/ui/coachlink"
	"game2048/ui/door"
	"game2048/ui/form"
	"game2048/ui/host"
	"game2048/ui/labels"
	m "game2048/ui/markup"
	"game2048/ui/session"
	"game2048/ui/settings"
	"game2048/ui/voice"
	"game2048/ui/words"
	"game2048/ui/work"
)

// A shell is the App's side of door.Door: the open panels, the voice and the jobs.
type shell struct {
	host     host.Host
	device   host.Device
	settings settings.Settings
	session  *session.Session
	coach    *coachlink.Link
	visit    func(door.Place)

	panels []door.Panel // the last is showing
	voice  voice.Voice
	work   work.Queue
}

func (s *shell) Form() form.Form {
	language := s.settings.Language(s.device)
	set := s.settings.LabelSet(s.settings.Chosen(settings.Labels), language)
	return form.Form{Words: words.Words{Language: language, Labels: labels.Drawable(set.Labels)}, Theme: s.settings.Theme(s.device)}
}

func (s *shell) Device() host.Device            { return s.device }
func (s *shell) Visit(place door.Place)         { s.visit(place) }
func (s *shell) Announce(text string)           { s.voice.Announce(text) }
func (s *shell) Inform(text string)             { s.voice.Inform(text) }
func (s *shell) Complain(text string)           { s.voice.Complain(voice.Complaint{Text: text}) }
func (s *shell) Run(job work.Job)               { s.work.Add(job, s.host.Now()) }
func (s *shell) CoachProgress() (float64, bool) { return s.coach.Loading() }

func (s *shell) Open(panel door.Panel) {
	s.session.Rest()
	s.panels = append(s.panels, panel)
}

func (s *shell) Close() { s.closeTo(0) }

// closeTo leaves so many panels open. A complaint goes with the panel that it was made in.
func (s *shell) closeTo(open int) {
	s.panels = s.panels[:open]
	s.Complain("")
}

// top is the showing panel, or nil.
func (s *shell) top() door.Panel {
	if len(s.panels) == 0 {
		return nil
	}
	return s.panels[len(s.panels)-1]
}

// dialog is the showing panel, or nil. The rest of the page is out of reach
// behind it, so it carries the notices and the caption itself.
func (s *shell) dialog(f form.Form, notices *m.Node) *m.Node {
	name, heading := s.top().Title()
	return m.El("dialog", m.El("div.sheet",
		m.El("div.head",
			m.If(len(s.panels) > 1, f.Round("panel-back", form.Back, "Back", func() { s.closeTo(len(s.panels) - 1) })),
			m.Text("h2", f.Say(heading)).Named("panel-title").Set("tabindex", "-1"),
			f.Round("panel-close", form.Close, "Close", s.Close)),
		notices.Set("role", "alert"),
		s.progress(f),
		m.El("div.body", s.top().Body(f)).Set("tabindex", "0").Set("role", "group").Set("aria-labelledby", "panel-title"),
		m.Text("p.said", s.voice.Caption()).Named("panel-status").Set("role", "status"),
	).Named("panel-"+name))
}

// progress shows the job that is running, or is nil. One that has not got anywhere yet shows only that it is busy.
func (s *shell) progress(f form.Form) *m.Node {
	label, share := s.work.Current()
	switch {
	case label == "":
		return nil
	case share == 0:
		return m.El("label.progress", m.Text("span", f.Say(label)), m.El("progress")).Named("busy")
	}
	return f.Progress(label, share).Named("progress")
}
