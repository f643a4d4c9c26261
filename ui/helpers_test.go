package ui_test

import (
	"strings"
	"time"

	m "game2048/ui/markup"
	"game2048/ui/uitest"
)

type tab = uitest.Tab

var (
	open   = uitest.Open
	text   = uitest.Text
	arrows = [4]string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}
)

func value(p *tab, id string) string {
	value, _ := p.Find(id).Attr(m.Value)
	return value
}

// rows lists the ids of the games in the open History, from the top.
func rows(p *tab) (ids []string) {
	for _, row := range p.Find("games").Children {
		ids = append(ids, strings.TrimSuffix(row.ID, "-row"))
	}
	return ids
}

// backUp makes a backup through the panel.
func backUp(p *tab) []byte {
	p.OpenLink("#open=backup")
	p.Click("backup")
	p.Wait(time.Second)
	p.Back()
	return p.File
}

func restore(p *tab, backup []byte) {
	p.Import(backup)
	p.Wait(time.Second)
}

// figures are what Records shows for the rules on the board.
type figures struct{ games, wins, best, allGames, allBest int }

func records(p *tab) figures {
	p.OpenLink("#open=records")
	p.Wait(time.Second)
	defer p.Back()
	return figures{p.Number("records-games"), p.Number("records-wins"), p.Number("records-best"), p.Number("records-all-games"), p.Number("records-all-best")}
}
