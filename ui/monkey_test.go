package ui_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"game2048/core/save"
	m "game2048/ui/markup"
	"game2048/ui/uitest"
)

// poke uses a random control of the page as a player could.
func poke(p *tab, random *rand.Rand) {
	var controls []*m.Node
	ids := map[string]bool{}
	for _, root := range []*m.Node{p.View.Head, p.View.Grid, p.View.Desk, p.View.Notices, p.View.Dialog} {
		uitest.Walk(root, func(n *m.Node) {
			if n.ID != "" && ids[n.ID] {
				p.T.Fatalf("two elements are #%s", n.ID)
			}
			ids[n.ID] = true
			if n.On != nil && p.View.Find(n.ID) == n {
				controls = append(controls, n)
			}
		})
	}
	control := controls[random.IntN(len(controls))]
	values := []string{"", m.Checked, "3", "1100", "a\nb", p.Shared.Plain()}
	if control.Tag == "select" {
		values[0], _ = control.Children[random.IntN(len(control.Children))].Attr(m.Value)
		values = values[:1]
	}
	p.Edit(control.ID, values[random.IntN(len(values))])
}

func TestMonkeyNeverPartsTheScreenFromTheSave(t *testing.T) {
	random, p := rand.New(rand.NewPCG(5, 5)), open(t, "")
	other := p.Reopen()
	for range 20_000 {
		if random.IntN(12) == 0 { // go on in a second tab, which may not have heard from the first
			p, other = other, p
			if random.IntN(2) == 0 {
				p.StorageChanged()
			}
		}
		switch roll := random.IntN(100); {
		case roll < 45:
			poke(p, random)
		case roll < 75:
			p.Keys(arrows[roll%4])
		case roll < 79:
			p.Keys("Key" + string(rune('A'+random.IntN(26))))
		case roll < 87:
			p.Answer()
		case roll < 92:
			p.Wait(time.Duration(random.IntN(3000)) * time.Millisecond)
		case roll < 94:
			p.Back()
		case roll < 95:
			p.OpenLink([]string{p.Link(), nearWin, nearLoss, "#seed=1&size=2x2"}[random.IntN(4)])
		case roll < 96 && random.IntN(5) == 0:
			p.Import(p.File)
		case roll == 99:
			p.StorageChanged()
			p.Wait(time.Second)
			for p.View.Closable {
				p.Back()
			}
			p.Keys("KeyB") // stops autoplay
			before := p
			p = p.Reload()
			placing := len(before.View.Grid.Children) > 1
			// The other tab may have deleted the game.
			stored := p.Library().LastPlayed(func(r save.Ref) bool { return r.Slot.String()+"/"+r.ID.String() == before.View.Game }) != nil
			if stored && !placing {
				p.Want(before.Seen())
			}
		}
	}
	p.Wait(time.Second)
	if l := p.Library(); l.Scan(1<<20) != 1 || l.Trouble() != nil {
		t.Error("the save holds something unreadable")
	}
}
