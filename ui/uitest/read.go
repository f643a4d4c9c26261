package uitest

import (
	"strings"

	"game2048/core"
	m "game2048/ui/markup"
	"game2048/ui/session"
)

// Seen is what must survive a reload.
type Seen struct {
	Board              string
	Score, Best, Moves int
	State              session.State
	Won                bool
}

// Seen reads the screen.
func (p *Tab) Seen() Seen {
	return Seen{p.Board().String(), p.Number("score"), p.Number("best"), p.Number("moves"), p.View.State, p.View.Won}
}

// Want ends the test unless the screen shows this.
func (p *Tab) Want(want Seen) {
	p.T.Helper()
	if got := p.Seen(); got != want {
		p.T.Fatalf("the page shows %+v, want %+v", got, want)
	}
}

// Board is the one that shows.
func (p *Tab) Board() core.Board { return p.View.Picture.Board }

// BoardAttr is an attribute of the board's table, or "".
func (p *Tab) BoardAttr(name string) string {
	value, _ := p.View.Grid.Find("board").Attr(name)
	return value
}

// Notice is the text of the notices.
func (p *Tab) Notice() string { return Text(p.View.Notices) }

// Caption is the text under the board.
func (p *Tab) Caption() string { return Text(p.View.Desk.Find("message")) }

// Contains fails the test unless the text holds every part.
func (p *Tab) Contains(text string, parts ...string) {
	p.T.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			p.T.Errorf("%q lacks %q", text, part)
		}
	}
}

// Walk visits a node, which may be nil, and all under it.
func Walk(n *m.Node, visit func(*m.Node)) {
	if n != nil {
		visit(n)
		for _, child := range n.Children {
			Walk(child, visit)
		}
	}
}

// Text joins the texts under a node with spaces.
func Text(n *m.Node) string {
	var texts []string
	Walk(n, func(n *m.Node) { texts = append(texts, strings.Fields(n.Text)...) })
	return strings.Join(texts, " ")
}
