package screen

import (
	"strconv"

	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/feel"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/session"
	"game2048/ui/settings"
	"game2048/ui/words"
)

func (s *Screen) head() *m.Node {
	return m.El("header",
		m.El("div.bar", s.title()...).Add(s.soundSwitch(), s.f.Round("menu", form.Menu, "Menu", s.visiting(door.Menu))),
		s.stats())
}

// title says what the screen shows and, away from the player's own game, leads back to it.
func (s *Screen) title() []*m.Node {
	name, detail, back := s.f.Origin(s.game.Origin), s.f.Rules(s.game.Rules), "my-game"
	switch {
	case s.mode == session.Exercising:
		name, detail = s.exercise().Heading(s.f)
		back = "close-exercise"
	case s.mode == session.SideLine:
		name, detail, back = s.f.Say("Side line"), s.f.Say("From move {}", words.Grouped(s.game.Game.Cursor())), "close-replay"
	case s.mode.InReplay() && s.game.Origin == save.Received:
		if !s.game.Game.Seeded() {
			name = s.f.Say("Imported game")
		}
		name, detail, back = name+words.Dot+words.Size(s.game.Rules.Size), s.f.Say("Your own game is safe"), "close-replay"
	case s.mode.InReplay():
		name, detail, back = s.f.Say("Replay"), s.f.Game(s.game.Ref), "close-replay"
	case s.game.Origin == save.Daily:
		detail = s.game.Day().String()
	case s.game.Origin == save.Own:
		rules := form.Pressable(m.El("button", m.Text("span", detail), form.Down.Node()), "rules", s.visiting(door.Rules))
		return []*m.Node{m.Text("h1", "2048"), m.El("p", rules.Set("aria-label", s.f.Say("{}: choose size and rules", detail))).Named("game-name")}
	}
	return []*m.Node{
		s.f.Round(back, form.Back, "Back to my game", s.Games.Leave),
		m.Text("h1.unseen", "2048"),
		m.El("p", m.Text("span", name), m.Text("small", detail)).Named("game-name"),
	}
}

func (s *Screen) soundSwitch() *m.Node {
	on, icon := s.Settings.On(settings.Sound), form.Quiet
	if on {
		icon = form.Loud
	}
	return form.Pressed(s.f.Round("sound", icon, "Sound", func() {
		s.Settings.Turn(settings.Sound, !on)
		if !on {
			s.Host.Sound(feel.Sample())
		}
	}), on)
}

func (s *Screen) stats() *m.Node {
	row, length := m.El("div.stats"), 0
	add := func(id string, label phrase.Phrase, text string) *m.Node {
		length += max(len(text), 4)
		stat := m.El("p", m.Text("span", s.f.Say(label)), m.Text("b", text).Named(id).Set("data-value", text))
		row.Add(stat)
		return stat
	}
	score := add("score", "Score", strconv.FormatUint(s.shown.Position.Score, 10))
	if s.Points.Value > 0 && s.Points.Value <= s.shown.Position.Score { // a new id is a new element, whose animation starts afresh
		score.Add(m.Text("i.points", "+"+strconv.FormatUint(s.Points.Value, 10)).Named("points-"+strconv.Itoa(s.Points.Count)).Set("aria-hidden", "true"))
	}
	if played, timed := s.timer(); timed {
		add("clock", "Time", words.Stopwatch(played))
	}
	add("moves", "Moves", strconv.Itoa(s.shown.Moves))
	add("best", "Best", strconv.FormatUint(s.best(), 10)).SetIf(s.mode == session.Exercising, "hidden", "")
	// The type shrinks as the numbers grow, in steps so that it seldom changes.
	return row.Set("style", "--length:"+strconv.Itoa((length+3)/4*4+4))
}

// best is the player's own under the rules on the board.
func (s *Screen) best() uint64 {
	slot := save.Slot{Origin: save.Own, Rules: s.shown.Rules}
	if s.mode != session.Exercising && s.game.Ranked() {
		slot = s.game.Slot
	}
	return s.Library.Best(slot)
}
