package font

import "math"

// Reach is the greatest distance, in font pixels, that a field records.
const Reach = 2.5

// Field samples the distance to the nearest stroke on a grid of side by side
// points, row by row. The first lies on the top left corner of the Cell and the
// last on the opposite one. 0 is on a centre line, and 255 is Reach or more away.
func (s Strokes) Field(side int) []uint8 {
	field := make([]uint8, side*side)
	for i := range field {
		field[i] = 255
	}
	scale := float64(side-1) / Cell
	onGrid := func(p point) point { return point{X: (p.X + Cell/2) * scale, Y: (p.Y + Cell/2) * scale} }
	for _, line := range s {
		for i := 1; i < len(line); i++ {
			approach(field, side, onGrid(line[i-1]), onGrid(line[i]), Reach*scale)
		}
	}
	return field
}

// approach lowers the field round the line from a to b.
func approach(field []uint8, side int, a, b point, reach float64) {
	bounds := func(p, q float64) (first, last int) {
		return max(0, int(min(p, q)-reach)), min(side-1, int(max(p, q)+reach))
	}
	left, right := bounds(a.X, b.X)
	top, bottom := bounds(a.Y, b.Y)
	dx, dy := b.X-a.X, b.Y-a.Y
	lengthSquared := max(dx*dx+dy*dy, 1e-9)
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			px, py := float64(x)-a.X, float64(y)-a.Y
			along := min(max((px*dx+py*dy)/lengthSquared, 0), 1)
			px, py = px-along*dx, py-along*dy
			distance := int(math.Sqrt(px*px+py*py)/reach*255 + 0.5)
			field[y*side+x] = uint8(min(distance, int(field[y*side+x])))
		}
	}
}
