package scene

import (
	"math"
	"time"

	"game2048/core"
	"game2048/ui/shape"
	"game2048/ui/theme"
)

// grandeur runs from 0 for an 8, through 1 for 2048, and a little further.
func (c *Celebration) grandeur() float64 { return min(max(float64(c.Tile)-3, 0)/8, 1.3) }

// length is how long the celebration lasts after the slide, in milliseconds.
func (c *Celebration) length() float64 {
	if c.Goal {
		return triumphTime
	}
	return popTime + 950*c.grandeur()*c.grandeur()
}

// celebrationAge is the time since the celebrated tile landed, and whether there is
// more of the celebration to come.
func (s *Scene) celebrationAge(now time.Time) (age float64, running bool) {
	p := &s.picture
	age = p.Motion.since(p.Celebration.Start, now) - slideTime
	return age, p.Celebration.Tile != 0 && p.Celebration.Cell < p.Board.Area() && age < p.Celebration.length()
}

// lifted is the cell whose tile the celebration paints in the board's place, or -1.
func (s *Scene) lifted(now time.Time) int {
	c := &s.picture.Celebration
	age, running := s.celebrationAge(now)
	if running && age > 0 && s.playedOnAt.IsZero() && c.Goal && age < returnStart+returnTime {
		return c.Cell
	}
	return -1
}

func (s *Scene) paintCelebration(now time.Time) (running bool) {
	p := &s.picture
	age, running := s.celebrationAge(now)
	switch {
	case p.Motion.Pace == 0 && p.celebrating():
		s.paintLaurel()
	case !running || age <= 0:
	case p.Celebration.Goal:
		s.paintTriumph(age, now)
	default:
		s.paintBurst(age / p.Celebration.length())
	}
	return running
}

// paintLaurel marks the new tile without any movement.
func (s *Scene) paintLaurel() {
	g, c := &s.grid, &s.picture.Celebration
	thickness := math.Ceil(g.Gap * 0.42)
	s.frame.outline(g.centre(c.Cell), g.Side, thickness, thickness, theme.Gold, 1)
	if c.Goal {
		rim := s.frame.box(g.middle(), g.Width, g.Height, g.radius(), theme.Gold, 1)
		rim.Kind, rim.Edge = shape.Ring, float32(thickness)
	}
}

// paintBurst sends a ripple out from the new tile and, for larger ones, sparks.
func (s *Scene) paintBurst(t float64) {
	g, c := &s.grid, &s.picture.Celebration
	grandeur := c.grandeur()
	at, light := g.centre(c.Cell), s.picture.Theme.Tile(c.Tile).Fill.Mix(theme.White, 0.45)
	if s.playedOnAt.IsZero() && s.held.cells == 0 && grandeur > 0.3 { // the tile swells in its own light
		swell := bump(easeOut(progress(t, 0.6)))
		s.frame.glow(at, g.Side*(1+0.9*grandeur*swell), g.Side*0.9, light, 0.8*swell)
		s.paintTile(&sprite{c.Tile, at, g.swollen(min(0.45+0.55*grandeur, 1) * swell), false})
	}
	for ripple := 0.0; ripple <= grandeur*1.6; ripple++ {
		spread := easeOut(progress(t-ripple*0.14, 1-ripple*0.14))
		if spread > 0 {
			distance := g.Side * (0.06 + spread*(0.14+1.1*grandeur*grandeur))
			s.frame.outline(at, g.Side, distance, g.Side*(0.05+0.06*grandeur)*(1-spread), light, 1-spread*spread)
		}
	}
	count := int(44*grandeur) - 8
	for i := range count {
		luck := chance{uint32(i), uint32(c.Tile)}
		angle := (float64(i) + luck.next()*0.8) / float64(count) * 2 * math.Pi
		flown := 1 - (1-t)*(1-t)*(1-t)
		distance := g.Side * (0.55 + flown*(0.2+luck.next()*2*grandeur))
		color := [3]theme.Color{theme.White, theme.Gold, light}[i%3]
		size := g.Side * (0.2 + 0.3*luck.next()) * bump(easeOut(t))
		s.frame.spark(at.plus(toward(angle).times(distance)), size, color, 1).Angle = float32(t * (luck.next() - 0.5) * 2)
	}
}

// The goal's timetable, in milliseconds after the slide.
const (
	riseTime     = 520
	confettiTime = 260
	returnStart  = 1650
	returnTime   = 380
	triumphTime  = 2600
)

// paintTriumph lifts the goal tile to the middle of the board, in a sunburst and
// confetti, and puts it back. A player who moves on gets the board back at once.
func (s *Scene) paintTriumph(elapsed float64, now time.Time) {
	p, g := &s.picture, &s.grid
	rise := progress(elapsed, riseTime)
	stay := 1 - easeInOut(progress(elapsed-returnStart, returnTime))
	home, homeScale := g.centre(p.Celebration.Cell), 1.0
	if !s.playedOnAt.IsZero() { // its cell may hold another tile by now
		stay *= 1 - progress(p.Motion.since(s.playedOnAt, now), slideTime)
		homeScale = 0
	}
	short := min(g.Width, g.Height)
	shown := easeOut(rise) * stay
	at := home.mix(g.middle(), shown)
	if shown > 0 {
		s.frame.box(g.middle(), g.Width, g.Height, g.radius(), 0x1c1008, 0.78*shown)
		s.frame.add(shape.Rays, at, short*1.16*shown, short*1.16*shown, theme.Gold, 0.75*shown).Angle = float32(elapsed / 2600)
	}
	s.paintConfetti(elapsed - confettiTime)
	if shown == 0 {
		return
	}
	grown := overshoot(rise) * stay
	hero := sprite{p.Celebration.Tile, at, homeScale + (max(short*0.46/g.Side, 1.2)-homeScale)*grown, false}
	s.paintHalo(&hero)
	s.paintTile(&hero)
	for i, corner := range [...]point{{0.44, -0.46}, {-0.5, 0.3}, {-0.36, -0.52}, {0.52, 0.36}} {
		side := g.Side * hero.scale
		twinkle := bump(progress(elapsed-riseTime*0.7-float64(i)*220, 560))
		s.frame.spark(hero.at.plus(corner.times(side)), side*0.36*twinkle*stay, theme.White, 1)
	}
}

// paintConfetti throws paper in the tiles' colours from the middle of the board.
// Air slows it, and it flutters down.
func (s *Scene) paintConfetti(elapsed float64) {
	const pieces = 140
	t := progress(elapsed, triumphTime-confettiTime)
	if t == 0 || t == 1 {
		return
	}
	g := &s.grid
	long, thrown := max(g.Width, g.Height), 1-math.Exp(-t*9)
	for i := range pieces {
		luck := chance{uint32(i), 0}
		throw := toward(luck.next() * 2 * math.Pi).times(0.22 + 0.4*luck.next())
		phase, fall := luck.next()*7+t*(14+14*luck.next()), (0.3+0.5*luck.next())*t*(0.3+t)
		at := g.middle().plus(point{(throw.x*thrown + 0.012*math.Sin(phase)) * g.Width, ((throw.y-0.1)*thrown + fall) * g.Height})
		// It fades toward the board's edge, where it would be cut.
		alpha := progress(min(at.x, at.y, g.Width-at.x, g.Height-at.y), long*0.05) * progress(1-t, 0.2)
		tile := [...]core.Tile{11, 4, 11, 6, 12, 10, 13, 15}[i%8]
		size := long * (0.016 + 0.012*luck.next())
		height := size * (0.3 + 1.2*math.Abs(math.Cos(phase)))
		color := s.picture.Theme.Tile(tile).Fill.Mix(theme.White, 0.12+0.12*math.Sin(phase))
		s.frame.box(at, size, height, size*0.14, color, alpha).Angle = float32(phase * 0.4)
	}
}

func toward(angle float64) point { return point{math.Cos(angle), math.Sin(angle)} }

// A chance gives a particle the same scattered numbers in every frame.
type chance struct{ particle, drawn uint32 }

// next returns a number from 0 to 1.
func (c *chance) next() float64 {
	c.drawn++
	mixed := c.particle*0x9e3779b9 + c.drawn*0x85ebca6b
	for range 2 {
		mixed = (mixed ^ mixed>>15) * 0x2c1b3c6d
	}
	return float64(mixed) / (1 << 32)
}
