package form

import (
	"strconv"

	m "game2048/ui/markup"
	"game2048/ui/words"
)

// ChartPoints is the most values that a chart needs.
const ChartPoints = 120

// A Chart is a line of values across its width.
type Chart struct {
	Caption  string    // for screen readers
	From, To string    // the names of its two ends
	Scale    [3]string // the names of the bottom, the middle and the top
	Values   []float32 // from 0 to 1; a negative one is not known
	Marks    []float64 // places from 0 to 1 across
}

// Node draws the chart with its scales.
func (c Chart) Node() *m.Node {
	return m.El("figure.chart",
		m.El("div.scale", m.Text("span", c.Scale[2]), m.Text("span", c.Scale[1]), m.Text("span", c.Scale[0])),
		c.Plot().Set("role", "img").Set("aria-label", c.Caption),
		m.El("figcaption", m.Text("span", c.From), m.Text("span", c.To)))
}

// Plot draws the line and the marks alone, stretched over whatever holds it.
// A few values get a dot each, so that even one can be seen.
func (c Chart) Plot() *m.Node {
	const side, few = 1000, 30
	number := func(share float64) string { return strconv.Itoa(int(share*side + 0.5)) }
	var line, dots, marks string
	pen := "M"
	for i, value := range c.Values {
		if value < 0 {
			pen = "M"
			continue
		}
		across := 0.5
		if len(c.Values) > 1 {
			across = float64(i) / float64(len(c.Values)-1)
		}
		point := number(across) + " " + number(1-float64(value))
		line += pen + point
		if len(c.Values) <= few {
			dots += "M" + point + "h.1"
		}
		pen = "L"
	}
	for _, mark := range c.Marks {
		marks += "M" + number(mark) + " 0v1000"
	}
	return m.El("svg.plot", m.El("path.rules").Set("d", "M0 0h1000M0 500h1000M0 1000h1000"),
		m.El("path.marks").Set("d", marks), m.El("path").Set("d", line), m.El("path.dots").Set("d", dots)).
		Set("viewBox", "0 0 1000 1000").Set("preserveAspectRatio", "none")
}

// Bar is one row of a list of class "bars": a name, a bar of a share of the width, and a value.
func Bar(name string, share float64, colour, value string) *m.Node {
	bar := m.El("i").Set("style", "background:"+colour+";width:"+words.Percent(share))
	return m.El("li", m.Text("b", name), m.El("span", bar), m.Text("span", value))
}
