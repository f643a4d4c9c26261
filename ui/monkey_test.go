package ui_test

import (
	"math/rand/v2"
	"testing"
	"time"

	m "game2048/ui/markup"
)

// poke uses a random control of the page as a player could.
func (p *tab) poke(random *rand.Rand) {
	var controls []*m.Node
	ids := map[string]bool{}
	for _, root := range []*m.Node{p.view.Mirror, p.view.Notices, p.view.Dialog} {
		walk(root, func(n *m.Node) {
			if n.ID != "" && ids[n.ID] {
				p.t.Fatalf("two elements are #%s", n.ID)
			}
			if ids[n.ID] = true; n.On != nil && p.view.Find(n.ID) == n {
				controls = append(controls, n)
			}
		})
	}
	control := controls[random.IntN(len(controls))]
	values := []string{"", m.Checked, "3", "1100", "a\nb", p.copied}
	if control.Tag == "select" {
		values[0], _ = control.Children[random.IntN(len(control.Children))].Attr(m.Value)
		values = values[:1]
	}
	p.Edit(control.ID, values[random.IntN(len(values))])
}

func TestMonkeyNeverPartsTheScreenFromTheSave(t *testing.T) {
	random, p := rand.New(rand.NewPCG(5, 5)), open(t, "")
	other := p.reopen()
	for range 20_000 {
		if random.IntN(12) == 0 { // go on in a second tab, which may not have heard from the first
			if p, other = other, p; random.IntN(2) == 0 {
				p.StorageChanged()
			}
		}
		switch roll := random.IntN(100); {
		case roll < 45:
			p.poke(random)
		case roll < 75:
			p.press(arrows[roll%4])
		case roll < 79:
			p.press("Key" + string(rune('A'+random.IntN(26))))
		case roll < 87:
			p.answer()
		case roll < 92:
			p.wait(time.Duration(random.IntN(3000)) * time.Millisecond)
		case roll < 94:
			p.ClosePanels()
		case roll < 95:
			p.OpenLink([]string{p.link(), nearWin, nearLoss, "#seed=1&size=2x2"}[random.IntN(4)])
		case roll < 96 && random.IntN(5) == 0:
			p.Import(p.file)
		case roll == 99:
			p.StorageChanged()
			p.wait(time.Second)
			before := p
			if p = p.reopen(); before.view.Mirror.Find("scrubber") == nil && p.view.Mirror.Find("scrubber") == nil {
				p.want(before.seen())
			}
		}
		p.view.Screen.Paint(&inked{}, p.now)
	}
	p.wait(time.Second)
	if l := p.library(); l.Scan(1<<20) != 1 || l.Trouble() != nil {
		t.Error("the save holds something unreadable")
	}
}
