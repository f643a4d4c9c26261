package e2e

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"game2048/core/save"
	"game2048/core/save/savetest"
	"game2048/scripts/internal/browser"
)

var monkeyActions = flag.Int("monkey", 300, "how many random actions the monkey makes")

const notStored = "#close-replay, #close-exercise, .cells, #auto[aria-pressed]"

func TestMonkeyNeverPartsTheMirrorFromTheSave(t *testing.T) {
	p, random := browser.Options{Script: catchSharing + "HTMLAnchorElement.prototype.click = () => {};", ReducedMotion: true}.Open(t, "#seed=7"), rand.New(rand.NewPCG(3, 3))
	for action := range *monkeyActions {
		switch roll := random.IntN(200); {
		case roll < 80:
			control := browser.Eval[struct{ Selector, Tag, Value string }](p, scripts.Call("pickcontrol", random.IntN(1<<20)))
			pokeControl(p, control.Selector, control.Tag, control.Value)
		case roll < 150:
			p.Press(browser.Arrows[roll%4])
		case roll < 165:
			p.Swipe(browser.Point{X: 160, Y: 200}, float64(random.IntN(120)-60), float64(random.IntN(120)-60))
		case roll < 194:
			keys := []string{"Escape", "Escape", "Escape", "Ctrl+z", "Ctrl+y", "n", "t", "p", "m", "c", "b", "3", "Tab"}
			p.Press(keys[random.IntN(len(keys))])
		case roll < 197:
			p.Go([]string{"#board=aa34345645675678", "#seed=1&size=2x2", "#seed=x"}[roll%3])
		case roll < 199:
			p.Resize(320+random.IntN(300), 400+random.IntN(300), 1)
		default:
			p.Reload()
		}
		page := browser.Eval[struct {
			Items  map[string]string
			Aside  bool // the board shows something that is not stored, or not yet
			Mirror browser.Mirror
		}](p, `({Items: {...localStorage}, Aside: !!`+browser.Query(notStored)+`, Mirror: `+browser.MirrorScript+`})`)
		library := save.Open(&savetest.Storage{Items: page.Items}, time.Now, 0)
		saved, shown := library.Latest(save.All), page.Mirror
		if now := saved.Game.Now(); shown.State == "failed" || library.Trouble() != nil ||
			!page.Aside && (shown.Board != now.Board.String() || shown.Score != now.Score || shown.Moves != saved.Game.Cursor()) {
			t.Fatalf("after action %d the page shows %+v, and the save holds %v", action, shown, now.Board)
		}
	}
}

// pokeControl uses a control if it is still there.
func pokeControl(p *browser.Page, selector, tag, value string) {
	box := browser.Eval[browser.Box](p, browser.Query(selector)+"?.getBoundingClientRect().toJSON() ?? {}")
	switch {
	case tag == "SELECT":
		p.Choose(selector, value)
	case tag == "TEXTAREA":
		p.Fill(selector, "1100\n")
	case box.Width > 0:
		p.Drag(box.Centre(), box.Centre())
	}
}
