package ui

import (
	"strconv"

	"game2048/core"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// The native elements that panels are made of. panel.css styles them.

func (a *App) progress(label phrase.Phrase, share float64) *m.Node {
	return m.El("label.progress", m.Text("span", a.say(label)+" "+percent(share)),
		m.El("progress").Set("max", "100").Set(m.Value, strconv.Itoa(int(share*100))))
}

func pressable(n *m.Node, id string, press func()) *m.Node {
	return n.Handle(id, func(string) { press() })
}

func (a *App) button(id string, label phrase.Phrase, press func()) *m.Node {
	return pressable(m.Text("button", a.say(label)), id, press)
}

func (a *App) primary(id string, label phrase.Phrase, press func()) *m.Node {
	return a.button(id, label, press).Set("class", "primary")
}

// card is a large button with a line of detail.
func card(id, title, detail string, press func()) *m.Node {
	return pressable(m.El("button.card", m.Text("b", title), m.If(detail != "", m.Text("small", detail))), id, press)
}

func (a *App) heading(p phrase.Phrase) *m.Node { return m.Text("h3", a.say(p)) }

func (a *App) note(p phrase.Phrase, args ...any) *m.Node { return m.Text("p.note", a.say(p, args...)) }

type option struct{ value, text string }

func dropdown(id, value string, options []option, change func(string)) *m.Node {
	list := m.El("select").Handle(id, change).Set(m.Value, value)
	for _, o := range options {
		list.Add(m.Text("option", o.text).Set(m.Value, o.value))
	}
	return list
}

func (a *App) field(label phrase.Phrase, control *m.Node) *m.Node {
	return m.El("label.field", m.Text("span", a.say(label)), control)
}

func (a *App) choice(id string, label phrase.Phrase, value string, options []option, change func(string)) *m.Node {
	return a.field(label, dropdown(id, value, options, change))
}

// numberList is a dropdown that sets a number to one of the values.
func numberList[N ~int | ~uint8](id string, number *N, values []N, text func(N) string) *m.Node {
	options := make([]option, len(values))
	for i, value := range values {
		options[i] = option{strconv.Itoa(int(value)), text(value)}
	}
	return dropdown(id, strconv.Itoa(int(*number)), options, func(chosen string) {
		for i, o := range options {
			if o.value == chosen {
				*number = values[i]
			}
		}
	})
}

// span lists the numbers from low to high.
func span[N ~int | ~uint8](low, high N) (values []N) {
	for n := low; n <= high; n++ {
		values = append(values, n)
	}
	return values
}

func (a *App) sizeFields(prefix string, size *core.Size, changed func()) []*m.Node {
	sides := span(core.MinSide, core.MaxSide)
	return []*m.Node{
		a.field("Rows", numberList(prefix+"-rows", &size.Rows, sides, strconv.Itoa).Then(changed)),
		a.field("Columns", numberList(prefix+"-columns", &size.Cols, sides, strconv.Itoa).Then(changed)),
	}
}

func (a *App) toggle(id string, label phrase.Phrase, on bool, change func(string)) *m.Node {
	value := ""
	if on {
		value = m.Checked
	}
	return a.field(label, m.El("input").Handle(id, change).Set("type", "checkbox").Set(m.Value, value))
}

// textBox is a field of several lines, for text that no browser should correct.
func (a *App) textBox(id string, label phrase.Phrase, value string, rows int, change func(string)) *m.Node {
	return m.El("label.stacked", m.Text("span", a.say(label)), m.El("textarea").Handle(id, change).
		Set("rows", strconv.Itoa(rows)).Set("spellcheck", "false").Set("autocapitalize", "off").Set(m.Value, value))
}

// figures lays out pairs of a label and its value.
func figures(pairs ...string) *m.Node {
	list := m.El("dl.figures")
	for i := 0; i < len(pairs); i += 2 {
		list.Add(m.El("div", m.Text("dt", pairs[i]), m.Text("dd", pairs[i+1])))
	}
	return list
}

// table makes a table whose first row is its head.
func table(rows ...[]string) *m.Node {
	body := m.El("tbody")
	for i, row := range rows {
		tr, cell := m.El("tr"), "td"
		if i == 0 {
			cell = "th"
		}
		for _, text := range row {
			tr.Add(m.Text(cell, text))
		}
		body.Add(tr)
	}
	return m.El("table", body)
}

// painted colours an element as a tile, or as an empty cell.
func (a *App) painted(n *m.Node, tile core.Tile) *m.Node {
	fill, ink := a.theme().Cell, a.theme().Page.Ink
	if tile != 0 {
		fill, ink = a.theme().Tile(tile).Fill, a.theme().Tile(tile).Ink
	}
	return n.Set("style", "background-color:"+fill.String()+";color:"+ink.String()+";--digits:"+strconv.Itoa(len(tile.String())))
}
