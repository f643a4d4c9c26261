package form

import (
	"game2048/core"
	m "game2048/ui/markup"
	"game2048/ui/words"
)

// An Icon is SVG path data on a square of 24, to be stroked with round ends.
type Icon string

// The icons.
const (
	Back     Icon = "M15 5l-7 7 7 7"
	Forward  Icon = "M9 5l7 7-7 7"
	Down     Icon = "M7 10l5 5 5-5"
	Close    Icon = "M6 6l12 12M18 6L6 18"
	Check    Icon = "M5 13l4.5 4.5L19 7"
	Undo     Icon = "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 010 10.5H10"
	Redo     Icon = "M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 000 10.5H14"
	Plus     Icon = "M12 5v14M5 12h14"
	Again    Icon = "M19.5 13a7.6 7.6 0 11-1.7-5.8L20 10M20 4.5V10h-5.5"
	Menu     Icon = "M4 7h16M4 12h16M4 17h16"
	Bulb     Icon = "M10 21h4M9.5 17.5c0-3-3.5-4-3.5-8.3a6 6 0 0112 0c0 4.3-3.5 5.3-3.5 8.3z"
	Play     Icon = "M8 5v14l11-7z"
	Pause    Icon = "M8.5 5.5v13M15.5 5.5v13"
	Fast     Icon = "M5 6l6 6-6 6M13 6l6 6-6 6"
	Cells    Icon = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"
	Graph    Icon = "M4 4v16h16M8 15l4-5 3 3 5-6"
	Lens     Icon = "M17 10.5a6.5 6.5 0 11-13 0 6.5 6.5 0 0113 0M15.5 15.5L20 20"
	Branch   Icon = "M7 4v16M7 16c0-5 10-2 10-10M13.5 8.5L17 5l3.5 3.5"
	Calendar Icon = "M4 6h16v14H4zM4 11h16M8 3.5v4M16 3.5v4"
	Cap      Icon = "M2 9.5l10-5 10 5-10 5zM6 12v5c3.5 3 8.5 3 12 0v-5"
	Clock    Icon = "M21 12a9 9 0 11-18 0 9 9 0 0118 0M12 7v5l3.5 2"
	Trophy   Icon = "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3.5 1.5 5 3.8 5.5M17 6h3.5c0 3.5-1.5 5-3.8 5.5M12 15v5M8 20h8"
	Pencil   Icon = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"
	Tag      Icon = "M4 4h8l9 9-8 8-9-9zM8.5 8.5v0"
	Share    Icon = "M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8"
	Link     Icon = "M9 15l6-6M11 6.5l1.5-1.5a4.6 4.6 0 016.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 015 12.5L6.5 11"
	Download Icon = "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14"
	Sliders  Icon = "M4 7h16M4 17h16M9 4v6M15 14v6"
	Help     Icon = "M21 12a9 9 0 11-18 0 9 9 0 0118 0M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v0"
	Target   Icon = "M21 12a9 9 0 11-18 0 9 9 0 0118 0M16 12a4 4 0 11-8 0 4 4 0 018 0"
	Flip     Icon = "M12 3v18M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z"
	Bin      Icon = "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13"
	Loud     Icon = "M3.5 9.5v5H7l5 4v-13l-5 4zM15.5 9a4.3 4.3 0 010 6M18.5 6.5a8 8 0 010 11"
	Quiet    Icon = "M3.5 9.5v5H7l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5"
)

// Arrow points toward d.
func Arrow(d core.Direction) Icon {
	return [4]Icon{"M12 20V4M6 10l6-6 6 6", "M4 12h16M14 6l6 6-6 6", "M12 4v16M6 14l6 6 6-6", "M20 12H4M10 6l-6 6 6 6"}[d]
}

// Lattice is a dot for each cell of a board.
func Lattice(size core.Size) (icon Icon) {
	pitch := min(20/float64(max(size.Rows, size.Cols)-1), 7)
	at := func(index, count int) Icon {
		return Icon(words.Decimal(12+(float64(index)-float64(count-1)/2)*pitch, 1))
	}
	for cell := range size.Area() {
		icon += "M" + at(cell%size.Cols, size.Cols) + " " + at(cell/size.Cols, size.Rows) + "h.2v.2h-.2z"
	}
	return icon
}

// Node draws the icon, or is nil for the empty one.
func (i Icon) Node() *m.Node {
	if i == "" {
		return nil
	}
	return m.El("svg.icon", m.El("path").Set("d", string(i))).Set("viewBox", "0 0 24 24").Set("aria-hidden", "true")
}
