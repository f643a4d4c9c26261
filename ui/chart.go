package ui

import (
	"strconv"

	m "game2048/ui/markup"
)

// chartPoints is the most points that a chart draws.
const chartPoints = 120

// lineChart draws values from 0 to 1 across its width, under a caption and above
// the names of its two ends. A negative value is not known yet. Each mark is a
// place from 0 to 1 across.
func lineChart(caption, from, to string, values []float32, marks []float64) *m.Node {
	const width, height, pad = 300, 90, 4
	number := func(v float64) string { return strconv.FormatFloat(v, 'f', 1, 64) }
	across := func(share float64) string { return number(pad + share*(width-2*pad)) }
	var line, ticks string
	pen := "M"
	for i, value := range values {
		if value < 0 {
			pen = "M"
			continue
		}
		line += pen + across(float64(i)/float64(max(len(values)-1, 1))) + " " + number(height-pad-float64(value)*(height-2*pad)) + "h0"
		pen = "L"
	}
	for _, mark := range marks {
		ticks += "M" + across(mark) + " 0v" + strconv.Itoa(height)
	}
	return m.El("figure",
		m.El("svg", m.El("path.marks").Set("d", ticks), m.El("path").Set("d", line)).
			Set("viewBox", "0 0 300 90").Set("role", "img").Set("aria-label", caption),
		m.El("figcaption", m.Text("span", from), m.Text("span", to)))
}
