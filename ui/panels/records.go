package panels

import (
	"slices"

	"game2048/core"
	"game2048/core/save"
	"game2048/ui/door"
	"game2048/ui/form"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
	"game2048/ui/words"
)

// Records shows the figures of one rule set: unaided, and of all that the player played.
type Records struct {
	door.Env
	slot     save.Slot
	unaided  bool // which set the charts show
	progress func(form.Form, save.Slot) *m.Node
}

// NewRecords opens on the rules of the game on the board. progress adds what reviews have found.
func NewRecords(env door.Env, progress func(form.Form, save.Slot) *m.Node) *Records {
	slot := env.Session.Record().Slot
	if !slot.Ranked() {
		slot.Origin = save.Own
	}
	return &Records{Env: env, slot: slot, progress: progress}
}

// Title implements door.Panel.
func (*Records) Title() (string, phrase.Phrase) { return "records", "Records" }

// Body implements door.Panel.
func (p *Records) Body(f form.Form) *m.Node {
	if reading := p.Reading(); reading != nil {
		return reading
	}
	stats := p.Library.Stats(p.slot)
	return m.El("div",
		p.chooser(f),
		f.Heading("All games that you played"),
		figures(f, "records-all", stats.Own),
		f.Heading("Unaided"),
		figures(f, "records", stats.Unaided),
		f.Note("Unaided, a game counts up to its first undo, hint or autoplay. In the other figures it counts up to its first autoplay."),
		p.charts(f, stats),
		p.progress(f, p.slot),
		splitTable(f, stats.Splits))
}

func (p *Records) chooser(f form.Form) *m.Node {
	slots := p.Library.Slots()
	if !slices.Contains(slots, p.slot) {
		slots = append([]save.Slot{p.slot}, slots...)
	}
	var options []form.Option
	for _, slot := range slots {
		options = append(options, form.Option{Value: slot.String(), Text: f.Slot(slot)})
	}
	return f.Choice("records-rules", "Rules", p.slot.String(), options, func(value string) {
		for _, slot := range slots {
			if slot.String() == value {
				p.slot = slot
			}
		}
	})
}

func figures(f form.Form, id string, of save.Figures) *m.Node {
	tile := "–"
	if of.BestTile != 0 {
		tile = of.BestTile.String()
	}
	return form.Figures(
		f.Measure(id+"-best", "Best score", words.Grouped(of.BestScore), of.BestScore),
		f.Measure(id+"-tile", "Best tile", tile, of.BestTile.Value()),
		f.Measure(id+"-games", "Games", words.Grouped(of.Games), uint64(of.Games)),
		f.Measure(id+"-wins", "Wins", words.Grouped(of.Wins), uint64(of.Wins)))
}

func (p *Records) charts(f form.Form, stats save.Stats) *m.Node {
	charts, of := m.El("div").Named("charts"), stats.Own
	if !slices.Equal(stats.Own.Scores, stats.Unaided.Scores) {
		charts.Add(f.Toggle("records-unaided", "Chart unaided results only", p.unaided, func(on bool) { p.unaided = on }))
		if p.unaided {
			of = stats.Unaided
		}
	}
	if of.Games == 0 {
		return charts.Add(f.Note("Finish a game to see your charts."))
	}
	return charts.Add(m.El("section", f.Heading("Top tile"), topTiles(f, of), f.Heading("Score over time"), scoreChart(f, of.Scores)))
}

func topTiles(f form.Form, of save.Figures) *m.Node {
	chart, most := m.El("ul.bars"), 0
	for _, games := range of.TopTiles {
		most = max(most, games)
	}
	for tile := of.BestTile; tile > 0; tile-- {
		if games := of.TopTiles[tile]; games > 0 {
			chart.Add(form.Bar(tile.String(), float64(games)/float64(most), f.Theme.Tile(tile).Fill.String(), words.Grouped(games)))
		}
	}
	return chart
}

// scoreChart draws each game, or the mean of each run of games when there are many.
func scoreChart(f form.Form, scores []uint64) *m.Node {
	chart := form.Chart{Caption: f.Say("Score over time")}
	run, peak := (len(scores)+form.ChartPoints-1)/form.ChartPoints, float32(0)
	for first := 0; first < len(scores); first += run {
		games, mean := scores[first:min(first+run, len(scores))], float32(0)
		for _, score := range games {
			mean += float32(score) / float32(len(games))
		}
		chart.Values, peak = append(chart.Values, mean), max(peak, mean)
	}
	top := roundedUp(uint64(peak) + 1)
	for i := range chart.Values {
		chart.Values[i] /= float32(top)
	}
	chart.Scale = [3]string{"0", words.Grouped(top / 2), words.Grouped(top)}
	if len(scores) > 1 {
		chart.From, chart.To = f.Say("Game {}", 1), f.Say("Game {}", words.Grouped(len(scores)))
	}
	return chart.Node()
}

// roundedUp is the next round number whose half is round too.
func roundedUp(n uint64) uint64 {
	step := uint64(2)
	for step*5 < n {
		step *= 10
	}
	return (n + step - 1) / step * step
}

func splitTable(f form.Form, splits save.Splits) *m.Node {
	rows := [][]string{{f.Say("Tile"), f.Say("Time"), f.Say("Moves")}}
	for i, best := range splits {
		time := "–"
		if best.Time > 0 {
			time = words.Stopwatch(best.Time)
		}
		if best.Moves > 0 {
			rows = append(rows, []string{(save.FirstSplit + core.Tile(i)).String(), time, words.Grouped(best.Moves)})
		}
	}
	return m.If(len(rows) > 1, m.El("section", f.Heading("Fastest to each tile, unaided"), form.Table(rows...)).Named("splits"))
}
