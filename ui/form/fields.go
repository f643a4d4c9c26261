package form

import (
	"strconv"

	"game2048/core"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// An Option is one entry of a dropdown.
type Option struct{ Value, Text string }

// Field puts a label before a control.
func (f Form) Field(label phrase.Phrase, control *m.Node) *m.Node {
	return m.El("label.field", m.Text("span", f.Say(label)), control)
}

// Choice is a dropdown with its label.
func (f Form) Choice(id string, label phrase.Phrase, value string, options []Option, change func(string)) *m.Node {
	list := m.El("select").Handle(id, change).Set(m.Value, value)
	for _, o := range options {
		list.Add(m.Text("option", o.Text).Set(m.Value, o.Value))
	}
	return f.Field(label, list)
}

// Number is a Choice among numbers, each shown as text gives it.
func (f Form) Number(id string, label phrase.Phrase, value int, values []int, text func(int) string, change func(int)) *m.Node {
	options := make([]Option, len(values))
	for i, n := range values {
		options[i] = Option{strconv.Itoa(n), text(n)}
	}
	return f.Choice(id, label, strconv.Itoa(value), options, func(chosen string) {
		for i, o := range options {
			if o.Value == chosen {
				change(values[i])
			}
		}
	})
}

// Span lists the numbers from low to high.
func Span(low, high int) (values []int) {
	for n := low; n <= high; n++ {
		values = append(values, n)
	}
	return values
}

// Size is the two dropdowns of a board's size.
func (f Form) Size(prefix string, size core.Size, change func(core.Size)) *m.Node {
	sides := Span(core.MinSide, core.MaxSide)
	return m.El("div.pair",
		f.Number(prefix+"-rows", "Rows", size.Rows, sides, strconv.Itoa, func(n int) { change(core.Size{Rows: n, Cols: size.Cols}) }),
		f.Number(prefix+"-columns", "Columns", size.Cols, sides, strconv.Itoa, func(n int) { change(core.Size{Rows: size.Rows, Cols: n}) }))
}

// Toggle is a switch with its label.
func (f Form) Toggle(id string, label phrase.Phrase, on bool, change func(on bool)) *m.Node {
	value := ""
	if on {
		value = m.Checked
	}
	box := m.El("input").Handle(id, func(value string) { change(value == m.Checked) })
	return f.Field(label, box.Set("type", "checkbox").Set(m.Value, value))
}

// TextBox is a field of several lines, for text that no browser should correct.
func (f Form) TextBox(id string, label phrase.Phrase, value string, rows int, change func(string)) *m.Node {
	return m.El("label.stacked", m.Text("span", f.Say(label)), m.El("textarea").Handle(id, change).
		Set("rows", strconv.Itoa(rows)).Set("spellcheck", "false").Set("autocapitalize", "off").Set(m.Value, value))
}
