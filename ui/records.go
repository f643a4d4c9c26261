package ui

import (
	"maps"
	"slices"

	"game2048/core"
	"game2048/core/save"
	m "game2048/ui/markup"
)

func (a *App) openRecords() {
	chosen := a.game.String()
	a.openPanel("records", "Records", a.whenScanned(func() *m.Node {
		slots := a.library.Slots()
		if len(slots) == 0 {
			slots = []save.Slot{{Origin: save.Own, Rules: classic}}
		}
		var options []option
		slot := slots[0]
		for _, s := range slots {
			if options = append(options, option{s.String(), a.slotName(s)}); s.String() == chosen {
				slot = s
			}
		}
		stats := a.library.Stats(slot)
		body := m.El("div",
			a.choice("records-rules", "Rules", slot.String(), options, func(value string) { chosen = value }),
			figures(a.say("Best score"), grouped(stats.BestScore), a.say("Best tile"), stats.BestTile.String(),
				a.say("Games"), grouped(stats.Games), a.say("Win rate"), percent(float64(stats.Wins)/float64(max(stats.Games, 1)))))
		if stats.Games == 0 {
			body.Add(a.note("Finish a game to see your charts."))
		} else {
			body.Add(a.heading("Top tile"), a.topTileChart(stats), a.heading("Score over time"), a.scoreChart(stats.Scores))
		}
		if len(stats.Milestones) > 0 {
			body.Add(a.heading("Fastest to each tile"), a.milestoneTable(stats.Milestones))
		}
		return body.Add(a.note("Records count only games without undo, hints or autoplay. Games left out: %d.", stats.Assisted))
	}))
}

func (a *App) topTileChart(stats save.Stats) *m.Node {
	chart, most := m.El("ul.bars"), slices.Max(slices.Collect(maps.Values(stats.TopTiles)))
	for tile := stats.BestTile; tile > 0; tile-- {
		if games := stats.TopTiles[tile]; games > 0 {
			bar := m.El("i").Set("style", "background:"+a.theme().Tile(tile).Fill.String()+";width:"+percent(float64(games)/float64(most)))
			chart.Add(m.El("li", m.Text("b", tile.String()), m.El("span", bar), m.Text("span", grouped(games))))
		}
	}
	return chart
}

// scoreChart draws each game, or the mean of each run of games when there are many.
func (a *App) scoreChart(scores []uint64) *m.Node {
	var means []float32
	for run := range slices.Chunk(scores, (len(scores)+chartPoints-1)/chartPoints) {
		sum := 0.0
		for _, score := range run {
			sum += float64(score)
		}
		means = append(means, float32(sum/float64(len(run))))
	}
	peak := max(slices.Max(means), 1)
	for i := range means {
		means[i] /= peak
	}
	return lineChart(a.say("Score over time"), a.say("First game"), a.say("Latest"), means, nil)
}

func (a *App) milestoneTable(milestones []save.Milestone) *m.Node {
	rows := [][]string{{a.say("Tile"), a.say("Time"), a.say("Moves")}}
	for i, best := range milestones {
		rows = append(rows, []string{(save.FirstMilestone + core.Tile(i)).String(), clockText(best.Played), grouped(best.Moves)})
	}
	return table(rows...)
}
