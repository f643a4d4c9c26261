package scene

import "game2048/core"

// An Icon is polylines on a grid of 0 to 8: each point is two digits, x and y,
// and a space lifts the pen.
type Icon string

// The icons.
const (
	Undo    Icon = "200224 026284866848"
	Redo    Icon = "608264 822204062848"
	Plus    Icon = "4147 1474"
	Menu    Icon = "0181 0484 0787"
	Cells   Icon = "0080880800 4048 0484"
	Bulb    Icon = "3635131230507273555636 3858"
	Play    Icon = "10841810"
	Pause   Icon = "2127 6167"
	Back    Icon = "612467"
	Forward Icon = "216427"
	Close   Icon = "1177 7117"
	Chart   Icon = "07335581"
	Branch  Icon = "2028 266480"
	Fast    Icon = "014407 418447"
)

// ArrowIcon points toward d.
func ArrowIcon(d core.Direction) Icon {
	return [4]Icon{"4840 134073", "0484 518457", "4048 154875", "8404 310437"}[d]
}

// paint draws the icon centred on a point, in a square of this size.
func (icon Icon) paint(p Painter, x, y, size float64, ink Ink) {
	step := size / 9.5
	at := func(i int) (float64, float64) {
		return x + (float64(icon[i]-'0')-4)*step, y + (float64(icon[i+1]-'0')-4)*step
	}
	for i := 0; i+2 < len(icon); i += 2 {
		if icon[i+2] == ' ' {
			i++
			continue
		}
		x0, y0 := at(i)
		x1, y1 := at(i + 2)
		p.Stroke(x0, y0, x1, y1, step*1.3, ink)
	}
}
