// Package form makes the buttons, fields, tables, charts and small boards that
// screens and panels are built from. The stylesheets give them their looks.
package form

import (
	"strconv"

	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/theme"
	"game2048/ui/words"
)

// A Form makes elements in the player's language and theme.
type Form struct {
	words.Words
	Theme *theme.Theme
}

// Pressable gives an element its id, and what a press does.
func Pressable(n *m.Node, id string, press func()) *m.Node {
	return n.Handle(id, func(string) { press() })
}

// Button is a plain button.
func (f Form) Button(id string, label phrase.Phrase, press func()) *m.Node {
	return Pressable(m.Text("button", f.Say(label)), id, press)
}

// Primary is the button to press next.
func (f Form) Primary(id string, label phrase.Phrase, press func()) *m.Node {
	return f.Button(id, label, press).Class("primary")
}

// Buttons puts buttons in a row. Nil ones are left out.
func Buttons(buttons ...*m.Node) *m.Node { return m.El("div.buttons", buttons...) }

// Tool is a quiet button with an icon above its label.
func (f Form) Tool(id string, icon Icon, label phrase.Phrase, press func()) *m.Node {
	return Pressable(m.El("button.tool", icon.Node(), m.Text("span", f.Say(label))), id, press)
}

// Round is a button that shows only its icon.
func (f Form) Round(id string, icon Icon, label phrase.Phrase, press func()) *m.Node {
	return Pressable(m.El("button.round", icon.Node()), id, press).Set("aria-label", f.Say(label))
}

// Card is a large button with a title and, unless they are empty, an icon and a line of detail.
func Card(id string, icon Icon, title, detail string, press func()) *m.Node {
	text := m.El("span", m.Text("b", title), m.If(detail != "", m.Text("small", detail)))
	return Pressable(m.El("button.card", icon.Node(), text), id, press)
}

// Enabled dims a button that can do nothing now. One that is really disabled
// would lose the focus, and swallow a swipe that starts on it.
func Enabled(button *m.Node, enabled bool) *m.Node {
	return button.SetIf(!enabled, "aria-disabled", "true")
}

// Pressed makes a button a switch, and shows whether it is on.
func Pressed(button *m.Node, on bool) *m.Node {
	return button.Set("aria-pressed", strconv.FormatBool(on))
}

// Heading begins a section.
func (f Form) Heading(p phrase.Phrase, args ...any) *m.Node { return m.Text("h3", f.Say(p, args...)) }

// Paragraph is running text.
func (f Form) Paragraph(p phrase.Phrase, args ...any) *m.Node { return m.Text("p", f.Say(p, args...)) }

// Note is lesser text.
func (f Form) Note(p phrase.Phrase, args ...any) *m.Node { return m.Text("p.note", f.Say(p, args...)) }

// Progress shows the share of some work that is done.
func (f Form) Progress(label phrase.Phrase, share float64) *m.Node {
	return m.El("label.progress", m.Text("span", f.Say(label)+" "+words.Percent(share)),
		m.El("progress").Set("max", "100").Set(m.Value, strconv.Itoa(int(share*100))))
}

// Figures lays out what Figure makes.
func Figures(figures ...*m.Node) *m.Node { return m.El("dl.figures", figures...) }

// Figure is a value under its label.
func (f Form) Figure(label phrase.Phrase, value string) *m.Node {
	return m.El("div", m.Text("dt", f.Say(label)), m.Text("dd", value))
}

// Measure is a Figure that scripts can find by its id, with its number in data-value.
func (f Form) Measure(id string, label phrase.Phrase, text string, value uint64) *m.Node {
	figure := f.Figure(label, text)
	figure.Children[1].Named(id).Set("data-value", strconv.FormatUint(value, 10))
	return figure
}

// Table makes a table whose first row is its head.
func Table(rows ...[]string) *m.Node {
	body, cell := m.El("tbody"), "th"
	for _, row := range rows {
		tr := m.El("tr")
		for _, text := range row {
			tr.Add(m.Text(cell, text))
		}
		body.Add(tr)
		cell = "td"
	}
	return m.El("table.table", body)
}
