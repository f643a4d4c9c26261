package form

import (
	"cmp"

	"game2048/core"
	"game2048/ui/input"
	m "game2048/ui/markup"
)

// RowOfDirections is their order from left to right, for arrows and for chances.
var RowOfDirections = [4]core.Direction{core.Left, core.Up, core.Down, core.Right}

// Caption stands under the board and takes up the desk's spare height. It shows
// the first text that is not empty, the last of them more quietly.
func Caption(news, advice, remark string) *m.Node {
	text := m.Text("p", cmp.Or(news, advice, remark)).Named("message")
	return m.El("div.say", text.SetIf(news+advice != "", "class", "strong"))
}

// Toolbar is the desk's bottom row, of what Tool makes.
func Toolbar(tools ...*m.Node) *m.Node { return m.El("div.toolbar", tools...).Named("toolbar") }

// Arrows is a button for each move, for those who cannot swipe.
func (f Form) Arrows(do func(input.Action)) *m.Node {
	row := m.El("div.toolbar").Named("arrows")
	for _, d := range RowOfDirections {
		arrow := Pressable(m.El("button.tool", Arrow(d).Node()), "move-"+d.String(), func() { do(input.Action{Verb: input.Move, Direction: d}) })
		row.Add(arrow.Set("aria-label", f.Say("Slide {}", f.Direction(d))))
	}
	return row
}
